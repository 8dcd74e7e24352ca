"""What a stranger reads about the bot before saying anything to it."""

from bot.languages import tr
from bot.views.parts.phrases import paragraphs


def short_description() -> str:
    return tr("Two small code-breaking puzzles, new every day. No points, no ranking.")


def description() -> str:
    return paragraphs(
        tr("Crack a hidden code from the clues that each guess earns."),
        tr(
            "There are two new puzzles every day: Fruit Code is quick, and Code Breaker takes "
            "more thought. No points and no ranking, only your streak."
        ),
        tr("Play here, or add me to a group."),
    )
