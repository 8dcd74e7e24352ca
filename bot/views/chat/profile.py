"""What a stranger reads about the bot before saying anything to it."""

from bot.engine.variants import DAILIES
from bot.languages import tr
from bot.views.parts.phrases import paragraphs, tr_spelled


def tagline() -> str:
    return tr_spelled(
        "{count} small code-breaking puzzle, new every day.",
        "{count} small code-breaking puzzles, new every day.",
        len(DAILIES),
    )


def short_description() -> str:
    return tagline() + " " + tr("No points, no ranking.")


def description() -> str:
    how_many = tr_spelled(
        "There is {count} new puzzle every day:",
        "There are {count} new puzzles every day:",
        len(DAILIES),
    )
    which = tr(
        "Fruit Code is quick, and Code Breaker takes more thought. No points and no ranking, "
        "only your streak."
    )
    return paragraphs(
        tr("Crack a hidden code from the clues that each guess earns."),
        f"{how_many} {which}",
        tr("Play here, or add me to a group."),
    )
