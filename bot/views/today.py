"""How today is going in a chat."""

from bot.chat import Button, Place, Reply
from bot.service.today import Membership, Today
from bot.spans import bold
from bot.views.parts import buttons
from bot.views.parts.buttons import route
from bot.views.parts.phrases import lines, long_date, paragraphs
from bot.views.recap import NAME_ME, game_recap

NO_ROOM = Reply(
    "/today shows how a chat with me in it is doing. Your own day is in /play.", [[buttons.MENU]]
)
_STOP_NAMING = Button("Stop naming me", route("named", 0))
_COUNT_ME = Button("Count me in", route("counted"))


def today_view(today: Today, own: Membership | None) -> Reply:
    """With no membership, it is for everyone's eyes."""
    shown = [game for game in today.games if game.played or game.streak]
    counted = bool(own and own.counted)
    text = paragraphs(
        lines(bold(f"{long_date(today.day)}, so far"), *map(game_recap, shown)),
        None if shown else "Nobody has played here today.",
        None if counted else "Playing in private? Tap Count me in, once.",
    )
    naming = [_STOP_NAMING if own.named else NAME_ME] if own else [NAME_ME, _STOP_NAMING]
    return Reply(text, [[buttons.go("Play", "play"), *([] if counted else [_COUNT_ME])], naming])


def counted_view() -> Reply:
    return Reply("Your dailies now count here, as totals.", place=Place.NOTICE)


def named_view(named: bool) -> Reply:
    text = (
        "When you solve a daily, this chat will see your name, and no more. /today can stop that."
    )
    return Reply(text if named else "This chat no longer sees your name.", place=Place.NOTICE)
