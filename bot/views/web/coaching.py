"""The coach's review, whole: a page has room for every guess."""

from math import log

from bot.chat import Button, Reply
from bot.coach.findings import Review, Step
from bot.engine.visible import VisibleGame
from bot.languages import tr
from bot.service.core.players import Player
from bot.spans import bold
from bot.views import routes
from bot.views.chat import coaching
from bot.views.parts import lessons, verdicts
from bot.views.parts.phrases import lines, paragraphs
from bot.views.parts.styles import in_style
from bot.views.web import scenes, text
from bot.views.web.spotlight import spotlight


def review_view(game: VisibleGame, review: Review, player: Player) -> Reply:
    scene = scenes.Review(
        kind="review",
        opening=verdicts.opening(game, review),
        positional=game.variant.positional,
        colorblind=player.colorblind,
        pegs=text.pegs(game.variant),
        steps=[_step(review, number, step, player) for number, step in enumerate(review.steps, 1)],
    )
    back = Button(tr("See the board"), routes.OPEN(game.key))
    comparison = in_style(verdicts.comparison(game, review, player.picture_style), player.style)
    said = paragraphs(comparison, bold(lessons.habit_text(review)) if review.steps else None)
    return Reply(said, [[back]], title=coaching.title_of(game), scene=scene)


def _step(review: Review, number: int, step: Step, player: Player) -> scenes.Step:
    style, alike = player.picture_style, lessons.same_reason(review, step)
    reason, lesson = (
        lessons.misfit(review, number, step, style),
        lessons.lesson(review, step, style),
    )
    # With one code left, a verdict adds nothing to the reason.
    judged = step.fits or step.before > 1
    remark = lines(lesson, verdicts.remark(review, number, step, style) if judged else None)
    return scenes.Step(
        **text.guess(review.variant, step.guess, step.marks),
        left=verdicts.codes_left(review, step),
        bar=log(step.left, review.steps[0].before),  # each clue divides the field
        remark=text.rich(in_style(remark, player.style)),
        reason=text.rich(in_style(reason, player.style)),
        reason_at=alike[0] if alike else 0,
        spotlight=spotlight(step.reason, [one.guess for one in review.steps], step.guess),
    )
