"""The daily post, with its recap."""

from collections.abc import Sequence
from functools import partial

from bot.chat import Picture, Reply
from bot.engine.days import Day
from bot.engine.variants import DAILIES
from bot.service.recap import GameRecap, Recap
from bot.spans import Span, bold, mention
from bot.views.parts import buttons
from bot.views.parts.phrases import count, icon, lines, long_date, paragraphs, puzzle_name, spread


def post_view(
    day: Day, yesterday: Recap | None, role: str, chat_token: str = "", preview: bool = False
) -> Reply:
    today = lines(
        "(A preview)" if preview else None,
        mention(Span.ROLE, role) if role else None,
        bold(f"{long_date(day)}: new puzzles are here"),
        *(f"{icon(variant)} {puzzle_name(variant, day)}" for variant in DAILIES),
    )
    played = [game for game in yesterday.games if game.played] if yesterday else []
    recap = lines(bold("Yesterday here"), *map(_game, played)) if played else None
    text, rows = paragraphs(today, recap), buttons.from_chat(buttons.PLAY_DAILIES, chat_token)
    charted = [game for game in played if any(game.spread)]
    alt = "A bar chart of how many players solved yesterday's puzzles in each number of guesses."
    return Reply(
        text, rows, picture=Picture(partial(_draw, charted), alt, text) if charted else None
    )


def _game(game: GameRecap) -> str:
    played = f"{icon(game.variant)} {game.variant.name}: {game.played:,} played"
    if not game.spread:
        return f"{played}."
    solved = sum(game.spread)
    streak = f"Our streak: {count(game.streak, 'day')}" if game.streak else None
    if not solved:
        return lines(
            f"{played}, 0 solved so far. A tough one!",
            streak and f"{streak}, and there is still time.",
        )
    return lines(
        f"{played}, {solved:,} solved.", f"{spread(game.spread)}.", streak and f"{streak}."
    )


def _draw(games: Sequence[GameRecap]) -> bytes:
    from bot.views.pictures.charts import draw_spread  # Pillow is loaded on first use

    return draw_spread([(game.variant, game.spread) for game in games])
