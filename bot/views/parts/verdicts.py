"""How a game and its guesses went, beside the coach's: warm, exact, and never a grade."""

from bot.coach.findings import Luck, Quality, Review, Step
from bot.coach.habits import too_late
from bot.engine.visible import VisibleGame
from bot.languages import tr, tr_plural, translatable
from bot.service.core.players import Style
from bot.spans import worded
from bot.views.parts.clues import code_text
from bot.views.parts.phrases import capital, lines, number, spelled

_VERDICTS = {
    Quality.BEST: translatable("a perfect guess"),
    Quality.STRONG: translatable("a strong guess"),
    Quality.FAIR: translatable("a useful guess"),
    Quality.WEAK: translatable("a small step"),
    Quality.EMPTY: translatable("nothing new"),
}
_LUCK = {Luck.LUCKY: translatable("A lucky clue!"), Luck.UNLUCKY: translatable("An unlucky clue.")}


def opening(game: VisibleGame, review: Review) -> str:
    if not review.steps:
        return tr("No guesses this time.")
    codes, left = review.steps[0].before, review.steps[-1].left
    if game.won and game.hinted:
        return tr("You found one code in {codes}, with a hint. Nicely done!", codes=number(codes))
    if game.won:
        return tr("You found one code in {codes}. Nicely done!", codes=number(codes))
    if left == 1:
        return tr_plural(
            "So close! You narrowed {count} code down to one.",
            "So close! You narrowed {count} codes down to one.",
            codes,
        )
    return tr_plural(
        "You narrowed {count} code down to {left}.",
        "You narrowed {count} codes down to {left}.",
        codes,
        left=number(left),
    )


def codes_left(review: Review, step: Step) -> str:
    return (
        ""
        if step.guess == review.code
        else tr_plural("{count} code left", "{count} codes left", step.left)
    )


def remark(review: Review, turn: int, step: Step, style: Style) -> str:
    """How strong the guess was, its luck, and a stronger one if it was not strong."""
    if step.guess == review.code:
        return _win(step)
    late = too_late(review, turn, step)
    verdict = tr("couldn't win") if late else tr(_VERDICTS[step.quality])
    strong = step.quality in (Quality.BEST, Quality.STRONG) and not late
    # Once one code is left, the lesson of the clue that did it has named it.
    advised = not strong and step.strongest != step.guess and step.before > 1
    other = code_text(review.variant, step.strongest, style)
    said = (
        f"{capital(verdict)}.",
        tr(_LUCK[step.luck]) if step.luck in _LUCK else "",
        tr("The coach would try {pegs}.", pegs=other) if advised else "",
    )
    return " ".join(filter(None, said))


def _win(step: Step) -> str:
    if step.before == 1:
        return tr("The only code left, and you found it.")
    return tr_plural(
        "You picked the right one of {count} code!",
        "You picked the right one of {count} codes!",
        step.before,
    )


def coachs_way(review: Review, style: Style) -> str:
    joiner = worded("\n" if style is Style.COLORBLIND else " → ", "; " + tr("then") + " ")
    finds = tr_plural(
        "The coach finds it in {count} guess:",
        "The coach finds it in {count} guesses:",
        len(review.coach),
    )
    return lines(finds, joiner.join(code_text(review.variant, g, style) for g in review.coach))


def comparison(game: VisibleGame, review: Review, style: Style) -> str:
    lead = len(review.coach) - game.turn
    verdict = tr("You matched the coach!") if game.won and not lead else ""
    if game.won and lead > 0:
        verdict = tr_plural(
            "You beat the coach by {count}!",
            "You beat the coach by {count}!",
            lead,
            count=spelled(lead),
        )
    return lines(coachs_way(review, style), verdict)
