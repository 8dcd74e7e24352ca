"""Yesterday in one chat, as totals only."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import GRACE, Day, Moment, moment_of
from bot.engine.games import Key, daily_key
from bot.engine.streaks import UNPLAYED, Outcome, is_solved, solved_in
from bot.engine.variants import DAILIES, Variant
from bot.service.outages import excused_days
from storage import chats
from storage.statements import Found

CROWD = 3  # with fewer players, a total would show who lost
SETTLED_AFTER = 4  # days after which no zone and no late guess can change a date

Tallies = Mapping[Key, Counter[Outcome]]


class GameRecap(NamedTuple):
    """With no crowd, all but `played` are left empty."""

    variant: Variant
    played: int
    spread: tuple[int, ...] = ()  # solves in one guess, two guesses and so on
    streak: int = 0


class Recap(NamedTuple):
    games: list[GameRecap]
    streaks: dict[
        str, tuple[Day, int]
    ]  # to store, so that the next recap need not look so far back


async def recap(connection: AsyncConnection, chat_id: str, today: Day, now: Moment) -> Recap | None:
    chat = await chats.get(connection, chat_id)
    return await recap_of(connection, chat, today, now) if chat else None


async def recap_of(connection: AsyncConnection, chat: Found, today: Day, now: Moment) -> Recap:
    settled = today - SETTLED_AFTER
    known = {v: tuple(chat.streaks.get(v.key, ())) for v in DAILIES}
    if not all(known.values()):
        before = min(await chats.first_day(connection, chat.id) or today, today - 1) - 1
        known = {variant: cached or (before, 0) for variant, cached in known.items()}
    keys = [daily_key(v, day) for v in DAILIES for day in range(known[v][0] + 1, today)]
    tallies: Tallies = defaultdict(Counter)
    for row in await chats.outcomes(connection, chat.id, keys):
        if row.outcome != UNPLAYED:
            tallies[row.key][row.outcome] = row.players

    crowds = [v for v in DAILIES if tallies[daily_key(v, today - 1)].total() >= CROWD]
    still_open = await _open_days(connection, chat, range(settled, today), now) if crowds else ()
    excused = await excused_days(connection)
    games, streaks = [], {}
    for variant, (day, length) in known.items():
        if day < settled:
            day, length = (
                settled,
                _run(variant, tallies, length, range(day + 1, settled + 1), excused),
            )
        streaks[variant.key] = day, length
        yesterday = tallies[daily_key(variant, today - 1)]
        game = GameRecap(variant, yesterday.total())
        if variant in crowds:
            game = game._replace(
                spread=tuple(yesterday[solved_in(n)] for n in range(1, variant.turns + 1)),
                streak=_run(
                    variant, tallies, length, range(day + 1, today), excused.union(still_open)
                ),
            )
        games.append(game)
    return Recap(games, streaks)


def _run(
    variant: Variant, tallies: Tallies, length: int, days: range, spared: Collection[Day]
) -> int:
    for day in days:
        if any(map(is_solved, tallies[daily_key(variant, day)])):
            length += 1
        elif day not in spared:
            length = 0
    return length


async def _open_days(
    connection: AsyncConnection, chat: Found, days: range, now: Moment
) -> set[Day]:
    """The dates that some member may still solve."""
    zones = {*await chats.member_zones(connection, chat.id), *(zone for _, zone in chat.zones[-1:])}
    return {day for day in days for zone in zones if now < moment_of(day + 1, zone) + GRACE}
