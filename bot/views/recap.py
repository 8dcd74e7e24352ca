"""How a day went in a chat. A name stands only for having solved."""

from bot.chat import Button
from bot.languages import tr, tr_plural
from bot.service.recap import GameRecap
from bot.spans import literal
from bot.views.parts.buttons import route
from bot.views.parts.phrases import icon, lines, listed, number, spread

_SMALL_CIRCLE = 10
_NAMES_SHOWN = 12  # so that both games fit under a picture


def name_me_button() -> Button:
    return Button(tr("Name me here"), route("named", 1))


def game_recap(game: GameRecap) -> str:
    totals = _totals(game)
    return lines(
        f"{icon(game.variant)} {game.variant.name}" + (totals and f": {totals}"),
        _names(game),
        f"{spread(game.spread)}." if any(game.spread) else None,
        _streak(game) if game.streak else None,
    )


def _streak(game: GameRecap) -> str:
    if game.solved == 0:
        return tr_plural(
            "Our streak: {count} day, and there is still time.",
            "Our streak: {count} days, and there is still time.",
            game.streak,
        )
    return tr_plural("Our streak: {count} day.", "Our streak: {count} days.", game.streak)


def _totals(game: GameRecap) -> str:
    solved = tr_plural("{count} solved", "{count} solved", game.solved or 0)
    if game.names and game.played < _SMALL_CIRCLE:  # "3 played" beside two names points at a loss
        return f"{solved}." if game.solved else ""
    played = (
        tr_plural("{count} played", "{count} played", game.played)
        if game.played
        else tr("nobody yet")
    )
    if game.solved is None:
        return f"{played}."
    if game.solved:
        return f"{played}, {solved}."
    # Translators: {played} is like "5 played".
    return tr("{played}, 0 solved so far. A tough one!", played=played)


def _names(game: GameRecap) -> str | None:
    shown = [literal(name) for name in game.names[:_NAMES_SHOWN]]
    if others := len(game.names) - len(shown):
        shown.append(tr("{number} more", number=number(others)))
    return tr("Well done, {names}!", names=listed(shown)) if shown else None
