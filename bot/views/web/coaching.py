"""The coach's review, whole: a page has room for every guess."""

from math import log

from bot.chat import Button, Reply
from bot.coach.findings import Review, Step
from bot.engine.visible import VisibleGame
from bot.languages import tr
from bot.service.core.players import Player
from bot.views import routes
from bot.views.chat import coaching
from bot.views.parts.styles import in_style
from bot.views.web import scenes, text
from bot.views.web.spotlight import spotlight


def review_view(game: VisibleGame, review: Review, player: Player) -> Reply:
    scene = scenes.Review(
        kind="review",
        opening=coaching.opening(game, review),
        positional=game.variant.positional,
        colorblind=player.colorblind,
        pegs=text.pegs(game.variant),
        steps=[_step(review, number, step, player) for number, step in enumerate(review.steps, 1)],
    )
    back = Button(tr("See the board"), routes.OPEN(game.key))
    comparison = in_style(coaching.comparison(game, review, player.picture_style), player.style)
    return Reply(comparison, [[back]], title=coaching.title_of(game), scene=scene)


def _step(review: Review, number: int, step: Step, player: Player) -> scenes.Step:
    remark = coaching.remark(review, number, step, player.picture_style)
    return scenes.Step(
        **text.guess(review.variant, step.guess, step.marks),
        left=coaching.codes_left(review, step),
        bar=log(step.left, review.steps[0].before),  # each clue divides the field
        remark=text.rich(in_style(remark, player.style)),
        spotlight=spotlight(step.reason, [one.guess for one in review.steps], step.guess),
    )
