"""How a day went in a chat. A name stands only for having solved."""

from bot.chat import Button
from bot.service.recap import GameRecap
from bot.spans import literal
from bot.views.parts.buttons import route
from bot.views.parts.phrases import count, icon, lines, listed, spread

NAME_ME = Button("Name me here", route("named", ""))
_NAMES_SHOWN = 12  # so that both games fit under a picture


def game_recap(game: GameRecap) -> str:
    played = f"{game.played:,} played" if game.played else "nobody yet"
    solved = "" if game.solved is None else f", {game.solved:,} solved"
    tough, hope = (
        (" so far. A tough one!", ", and there is still time") if game.solved == 0 else (".", "")
    )
    return lines(
        f"{icon(game.variant)} {game.variant.name}: {played}{solved}{tough}",
        _names(game),
        f"{spread(game.spread)}." if any(game.spread) else None,
        f"Our streak: {count(game.streak, 'day')}{hope}." if game.streak else None,
    )


def _names(game: GameRecap) -> str | None:
    shown = [literal(name) for name in game.names[:_NAMES_SHOWN]]
    if others := len(game.names) - len(shown):
        shown.append(f"{others:,} more")
    return f"Well done, {listed(shown)}!" if shown else None
