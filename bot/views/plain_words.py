"""Answers to plain words such as hello, stop and give up."""

from dataclasses import replace

from bot.chat import Button, Reply
from bot.engine.visible import VisibleGame
from bot.views.parts import buttons
from bot.views.parts.buttons import route

HELLO = "Hello!"
WELCOME = Reply("You're welcome!")
NEVER_MIND = Reply("Never mind. Nothing was changed.", [[buttons.MENU]])
NO_HINT = Reply(
    "Hints are for practice and archive games. The tips help in any game.",
    [[Button("Tips", route("help", "tips")), buttons.go("Practise", "practice")]],
)


def with_way_out(question: Reply) -> Reply:
    """For a question that is asked again, so that nobody is held by it."""
    return replace(question, buttons=[*question.buttons, [Button("Cancel", route("cancel"))]])


def cannot_give_up(game: VisibleGame | None) -> Reply:
    text = "Only a practice game can be given up. You can just leave this one."
    return Reply(text if game else "You have no game open.", [[buttons.MENU]])


def give_up_first(game: VisibleGame) -> Reply:
    return Reply(
        "Give up this game for a new code, or try another mode?",
        [[_give_up(game), buttons.go("Other modes", "practice")]],
    )


def stop_view(had_asked: bool, game: VisibleGame | None, reminding: bool) -> Reply:
    offers = [Button("Stop reminders", route("unremind"))] if reminding else []
    if had_asked:
        text = NEVER_MIND.text
    elif game:
        text = "Take a break: your game is saved."
        offers += [_give_up(game)] if game.practice else []
    else:
        text = "Your reminder is on." if reminding else "All quiet: I write only when you do."
    return Reply(text, [[*offers, buttons.MENU]])


def _give_up(game: VisibleGame) -> Button:
    return Button("Give up", route("resign", game.key))
