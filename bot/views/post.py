"""What the bot says to a whole room unasked: the daily post, and its hello."""

from bot.chat import Reply, Span, bold, mention
from bot.engine.days import Day
from bot.engine.variants import DAILIES
from bot.service.recap import GameRecap, Recap
from bot.views import buttons
from bot.views.phrases import (
    count,
    icon,
    lines,
    listed,
    long_date,
    paragraphs,
    plural,
    puzzle_name,
    spelled,
)

HELLO = Reply(
    lines(
        "Hello! I bring two small code-breaking puzzles every day. "
        "Tap below or send /play; only you see your board.",
        "Admins: /announce 9:00 gives this chat a daily post.",
    ),
    buttons.PLAY_DAILIES,
)


def post_view(day: Day, yesterday: Recap | None, role: str, chat_token: str = "") -> Reply:
    today = lines(
        mention(Span.ROLE, role) if role else None,
        bold(f"{long_date(day)}: new puzzles are here"),
        *(f"{icon(variant)} {puzzle_name(variant, day)}" for variant in DAILIES),
    )
    played = [game for game in yesterday.games if game.played] if yesterday else []
    recap = lines(bold("Yesterday here"), *map(_game, played)) if played else None
    return Reply(paragraphs(today, recap), buttons.from_chat(buttons.PLAY_DAILIES, chat_token))


def _game(game: GameRecap) -> str:
    played = f"{icon(game.variant)} {game.variant.name}: {game.played:,} played"
    if not game.spread:
        return f"{played}."
    solved = sum(game.spread)
    streak = f"Our streak: {count(game.streak, 'day')}" if game.streak else None
    if not solved:
        return lines(f"{played}. A tough one!", streak and f"{streak}, and there is still time.")
    return lines(f"{played}, {solved:,} solved.", _spread(game.spread), streak and f"{streak}.")


def _spread(spread: tuple[int, ...]) -> str:
    used = [(guesses, times) for guesses, times in enumerate(spread, 1) if times]
    parts = [f"{times:,} in {spelled(guesses)}" for guesses, times in used]
    parts[0] += f" {plural(used[0][0], 'guess')}"
    return f"{listed(parts)}."
