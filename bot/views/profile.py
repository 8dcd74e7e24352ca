"""What a stranger reads about the bot before saying anything to it."""

from bot.views.parts.phrases import paragraphs

SHORT_DESCRIPTION = "Two small code-breaking puzzles, new every day. No points, no ranking."
DESCRIPTION = paragraphs(
    "Crack a hidden code from the clues that each guess earns.",
    "There are two new puzzles every day: Fruit Code is quick, and Code Breaker takes more "
    "thought. No points and no ranking, only your streak.",
    "Play here, or add me to a group.",
)
