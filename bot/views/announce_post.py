"""The daily post, with its recap."""

from collections.abc import Sequence
from functools import partial

from bot.chat import Picture, Reply
from bot.engine.days import Day
from bot.engine.variants import DAILIES
from bot.languages import tr
from bot.service.recap import GameRecap, Recap
from bot.spans import Span, bold, mention
from bot.views.parts import buttons
from bot.views.parts.phrases import icon, lines, long_date, paragraphs, puzzle_name
from bot.views.recap import game_recap, name_me_button


def post_view(
    day: Day, yesterday: Recap | None, role: str, chat_token: str = "", preview: bool = False
) -> Reply:
    today = lines(
        tr("(A preview)") if preview else None,
        mention(Span.ROLE, role) if role else None,
        bold(tr("{date}: new puzzles are here", date=long_date(day))),
        *(f"{icon(variant)} {puzzle_name(variant, day)}" for variant in DAILIES),
    )
    played = [game for game in yesterday.games if game.played] if yesterday else []
    recap = lines(bold(tr("Yesterday here")), *map(game_recap, played)) if played else None
    asides = [buttons.go(tr("Remind me"), "remind"), *([name_me_button()] if yesterday else [])]
    text, rows = (
        paragraphs(today, recap),
        buttons.from_chat([*buttons.play_dailies(), [buttons.open_board()], asides], chat_token),
    )
    charted = [game for game in played if any(game.spread)]
    alt = tr(
        "A bar chart of how many players solved yesterday's puzzles in each number of guesses."
    )
    return Reply(
        text, rows, picture=Picture(partial(_draw, charted), alt, text) if charted else None
    )


def _draw(games: Sequence[GameRecap]) -> bytes:
    from bot.views.pictures.charts import draw_spread  # Pillow is loaded on first use

    return draw_spread([(game.variant, game.spread) for game in games])
