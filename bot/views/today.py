"""How today is going in a chat."""

from bot.chat import Button, Place, Reply
from bot.languages import tr
from bot.service.today import Membership, Today
from bot.spans import bold
from bot.views.parts import buttons
from bot.views.parts.buttons import route
from bot.views.parts.phrases import lines, long_date, paragraphs
from bot.views.recap import game_recap, name_me_button


def no_room() -> Reply:
    return Reply(
        tr("/today shows how a chat with me in it is doing. Your own day is in /play."),
        [[buttons.menu()]],
    )


def _stop_naming() -> Button:
    return Button(tr("Stop naming me"), route("named", 0))


def today_view(today: Today, own: Membership | None) -> Reply:
    """With no membership, it is for everyone's eyes."""
    shown = [game for game in today.games if game.played or game.streak]
    counted = bool(own and own.counted)
    text = paragraphs(
        lines(bold(tr("{date}, so far", date=long_date(today.day))), *map(game_recap, shown)),
        None if shown else tr("Nobody has played here today."),
        None if counted else tr("Playing in private? Tap Count me in, once."),
    )
    naming = (
        [_stop_naming() if own.named else name_me_button()]
        if own
        else [name_me_button(), _stop_naming()]
    )
    return Reply(
        text,
        [
            [
                buttons.go(tr("Play"), "play"),
                *([] if counted else [Button(tr("Count me in"), route("counted"))]),
            ],
            naming,
        ],
    )


def counted_view() -> Reply:
    return Reply(tr("Your dailies now count here, as totals."), place=Place.NOTICE)


def named_view(named: bool) -> Reply:
    text = tr(
        "When you solve a daily, this chat will see your name, and no more. /today can stop that."
    )
    return Reply(text if named else tr("This chat no longer sees your name."), place=Place.NOTICE)
