"""How a day went in a chat. A name stands only for having solved."""

from bot.chat import Button
from bot.service.recap import GameRecap
from bot.spans import literal
from bot.views.parts.buttons import route
from bot.views.parts.phrases import count, icon, lines, listed, spread

NAME_ME = Button("Name me here", route("named", 1))
_SMALL_CIRCLE = 10
_NAMES_SHOWN = 12  # so that both games fit under a picture


def game_recap(game: GameRecap) -> str:
    hope = ", and there is still time" if game.solved == 0 else ""
    return lines(
        f"{icon(game.variant)} {game.variant.name}{_totals(game)}",
        _names(game),
        f"{spread(game.spread)}." if any(game.spread) else None,
        f"Our streak: {count(game.streak, 'day')}{hope}." if game.streak else None,
    )


def _totals(game: GameRecap) -> str:
    if game.names and game.played < _SMALL_CIRCLE:  # "3 played" beside two names points at a loss
        return f": {game.solved:,} solved." if game.solved else ""
    played = f": {game.played:,} played" if game.played else ": nobody yet"
    if game.solved is None:
        return f"{played}."
    return f"{played}, {game.solved:,} solved{'.' if game.solved else ' so far. A tough one!'}"


def _names(game: GameRecap) -> str | None:
    shown = [literal(name) for name in game.names[:_NAMES_SHOWN]]
    if others := len(game.names) - len(shown):
        shown.append(f"{others:,} more")
    return f"Well done, {listed(shown)}!" if shown else None
