"""How a day went in a chat. A name stands only for having played."""

from bot.chat import Button
from bot.engine.spreads import typical_guesses
from bot.languages import tr, tr_plural, translatable
from bot.service.recap import Solves, Turnout
from bot.spans import literal
from bot.views import routes
from bot.views.parts.phrases import lines, listed, number, spelled, spread
from bot.views.parts.symbols import with_icon

_CHEERS = {
    7: translatable("A whole week together!"),
    30: translatable("A whole month together. Well played!"),
    100: translatable("A hundred days together. What a run!"),
    365: translatable("A whole year together. Thank you, everyone!"),
}


def naming_button(named: bool) -> Button:
    """It joins the recap by name, or leaves it."""
    return Button(tr("Name me here") if named else tr("Stop naming me"), routes.NAMED(named))


def who_played(turnout: Turnout) -> str:
    played = tr_plural("{count} person played.", "{count} people played.", turnout.players)
    shown = [literal(name) for name in turnout.names]
    if not shown:
        return played
    if (others := turnout.players - len(shown)) > 0:
        shown.append(tr("{number} more", number=number(others)))
    return lines(played, tr("Thank you, {names}!", names=listed(shown)))


def chat_streak(turnout: Turnout) -> str | None:
    days = turnout.streak
    if not days:
        return None
    if not turnout.players:
        return tr_plural(
            "Our streak: {count} day, and there is still time.",
            "Our streak: {count} days, and there is still time.",
            days,
        )
    streak = tr_plural("Our streak: {count} day.", "Our streak: {count} days.", days)
    return f"{streak} 🎉 {tr(_CHEERS[turnout.milestone])}" if turnout.milestone else streak


def solves_in_full(solves: Solves) -> str:
    return f"{_solved(solves)} {spread(solves.spread)}."


def solves_in_brief(solves: Solves) -> str:
    """To go under the chart, which has the rest."""
    median = typical_guesses(solves.spread)
    typical = tr_plural(
        "It typically took {count} guess.",
        "It typically took {count} guesses.",
        median,
        count=spelled(median),
    )
    return f"{_solved(solves)} {typical}"


def _solved(solves: Solves) -> str:
    game = with_icon(solves.variant, solves.variant.name)
    return tr_plural(
        "{game}: {count} solved it.",
        "{game}: {count} solved it.",
        sum(solves.spread),
        game=game,
    )
