"""Answers to plain words such as hello, stop and give up."""

from dataclasses import replace

from bot.chat import Button, Reply
from bot.engine.visible import VisibleGame
from bot.languages import tr
from bot.views import routes
from bot.views.parts import buttons


def hello() -> str:
    return tr("Hello!")


def welcome() -> Reply:
    return Reply(tr("You're welcome!"))


def never_mind() -> Reply:
    return Reply(tr("Never mind. Nothing was changed."), [[buttons.menu()]])


def no_hint(guided: bool) -> Reply:
    if guided:
        return Reply(tr("Here I explain every clue instead. Make a guess, and see what I say."))
    return Reply(
        tr("Hints are for practice and archive games. The tips help in any game."),
        [[Button(tr("Tips"), routes.HELP("tips", None)), buttons.go(tr("Practice"), "practice")]],
    )


def with_way_out(question: Reply) -> Reply:
    """For a question that is asked again, so that nobody is held by it."""
    return replace(question, buttons=[*question.buttons, [Button(tr("Cancel"), routes.CANCEL())]])


def cannot_give_up(game: VisibleGame | None) -> Reply:
    text = tr("Only a practice game can be given up. You can just leave this one.")
    return Reply(text if game else tr("You have no game open."), [[buttons.menu()]])


def give_up_first(game: VisibleGame) -> Reply:
    return Reply(
        tr("Give up this game for a new code, or try another mode?"),
        [[_give_up(game), buttons.go(tr("Other modes"), "practice")]],
    )


def stop_view(had_asked: bool, game: VisibleGame | None, reminding: bool) -> Reply:
    offers = [Button(tr("Stop reminders"), routes.UNREMIND())] if reminding else []
    if had_asked:
        text = never_mind().text
    elif game:
        text = tr("Take a break: your game is saved.")
        offers += [_give_up(game)] if game.practice else []
    else:
        text = (
            tr("Your reminder is on.") if reminding else tr("All quiet: I write only when you do.")
        )
    return Reply(text, [[*offers, buttons.menu()]])


def _give_up(game: VisibleGame) -> Button:
    return Button(tr("Give up"), routes.RESIGN(game.key))
