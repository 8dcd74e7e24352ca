"""Who has played in a chat today."""

from bot.chat import Placement, Reply
from bot.languages import tr
from bot.service.today import Today
from bot.spans import heading
from bot.views.chat.recap import chat_streak, naming_button, who_played
from bot.views.parts import buttons
from bot.views.parts.phrases import capital, lines, long_date, paragraphs


def no_room() -> Reply:
    return Reply(
        tr("/today shows how a chat with me in it is doing. Your own day is in /play."),
        [[buttons.menu()]],
    )


def today_view(today: Today, named: bool | None) -> Reply:
    """`named` is about its reader, and None if it is for everyone's eyes."""
    turnout = today.turnout
    day = lines(
        heading(capital(tr("{date}, so far", date=long_date(today.day)))),
        who_played(turnout) if turnout.players else tr("Be the first here to play a daily today!"),
        tr("The shared board has been busy today: /together") if today.shared_board else None,
        chat_streak(turnout),
    )
    invitation = tr("Tap Name me here to be on this list, wherever you play. It shows no results.")
    naming = [naming_button(choice) for choice in (True, False) if choice is not named]
    return Reply(
        paragraphs(day, None if named else invitation), [[buttons.go(tr("Play"), "play")], naming]
    )


def counted_view() -> Reply:
    return Reply(tr("Your dailies now count here, as totals."), place=Placement.NOTICE)


def named_view(named: bool) -> Reply:
    text = tr(
        "When you play a daily, this chat will see your name, and no more. /today can stop that."
    )
    return Reply(
        text if named else tr("This chat no longer sees your name."), place=Placement.NOTICE
    )
