"""What a chat learns of a day. Many chats are read at once.

It is made from two things that cannot be joined: who played any daily, and each game's solves.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import GRACE, Calendar, Day, Moment, live_days, moment_of
from bot.engine.games import daily_key
from bot.engine.streaks import solved_in
from bot.engine.variants import DAILIES, Variant
from bot.languages.formats import alphabetically
from bot.service.chat_weeks import LastWeek, last_weeks, opens_a_week
from bot.service.core.outages import load_outages
from bot.service.core.players import Chat
from bot.service.service import GameService
from storage import attendance

FEWEST_SOLVES = 3  # of a game, for them to be shown
MOST_NAMES = 12  # so that a post fits under its picture
MILESTONES = (7, 30, 100, 365)  # of a chat's streak
_ZONES_SAMPLED = 200  # members

Spreads = Mapping[str, Sequence[int]]  # by variant: the solves in one guess, two and so on


class Turnout(NamedTuple):
    """Who played any daily on one day."""

    players: int = 0
    names: tuple[str, ...] = ()  # of some who asked to be named, in alphabetical order
    streak: int = 0  # of days on which someone played
    milestone: int = 0  # of the streak, for a recap to celebrate


class Solves(NamedTuple):
    variant: Variant
    spread: Sequence[int]


class Recap(NamedTuple):
    turnout: Turnout
    solves: Sequence[Solves] = ()
    solves_to_come: bool = False  # in a preview of a day that is still being played
    last_week: LastWeek | None = None  # in a Sunday's, if anyone played


async def recaps(service: GameService, chats: Sequence[Chat], day: Day) -> dict[str, Recap]:
    found = await service.query(_recapped, chats, day, service.install.zone, service.clock())
    solves = await _solves(service, found, day)
    weeks = await _last_weeks(service, found, day)  # after the solves, which it adds up
    return {i: Recap(found[i], solves.get(i, ()), last_week=weeks.get(i)) for i in found}


async def preview(service: GameService, chat: Chat, day: Day) -> Recap:
    """It leaves the counting of solves to the post, for as long as more can come."""
    zone, now = service.install.zone, service.clock()
    if not await service.query(_solves_to_come, chat, day, zone, now):
        return (await recaps(service, [chat], day))[chat.id]
    found = await service.query(_recapped, [chat], day, zone, now)
    weeks = await _last_weeks(service, found, day)
    return Recap(found[chat.id], solves_to_come=True, last_week=weeks.get(chat.id))


async def _last_weeks(service: GameService, ids: Collection[str], day: Day) -> dict[str, LastWeek]:
    return await service.query(last_weeks, ids, day + 1) if opens_a_week(day + 1) else {}


async def turnouts(
    connection: AsyncConnection, chats: Sequence[Chat], day: Day, usual_zone: str, now: Moment
) -> dict[str, Turnout]:
    ids = [chat.id for chat in chats]
    players = {row.chat_id: row.players for row in await attendance.on_day(connection, ids, day)}
    names = await _names(connection, players, day)
    streaks = await _streaks(connection, chats, day, usual_zone, now)
    return {
        i: Turnout(players.get(i, 0), tuple(sorted(names[i], key=alphabetically)), streaks[i])
        for i in ids
    }


async def _recapped(
    connection: AsyncConnection, chats: Sequence[Chat], day: Day, usual_zone: str, now: Moment
) -> dict[str, Turnout]:
    """A milestone comes a day late if no recap told of its own day, as after a missed post."""
    found = await turnouts(connection, chats, day, usual_zone, now)
    reached = {i: one.streak for i, one in found.items() if one.streak in MILESTONES}
    if past := [i for i, one in found.items() if one.streak - 1 in MILESTONES]:
        before = await attendance.on_day(connection, past, day - 1)
        reached |= {row.chat_id: found[row.chat_id].streak - 1 for row in before if not row.told}
    return {i: one._replace(milestone=reached.get(i, 0)) for i, one in found.items()}


async def _names(
    connection: AsyncConnection, ids: Collection[str], day: Day
) -> Mapping[str, list[str]]:
    """Where there are too many, each day's begin where the day before's ended."""
    counts, names = await attendance.count_names(connection, ids, day), defaultdict(list)
    few = {chat_id for chat_id, count in counts.items() if count <= MOST_NAMES}
    for row in await attendance.names(connection, few, day):
        names[row.chat_id].append(row.name)
    for chat_id in counts.keys() - few:
        skipped = day * MOST_NAMES % counts[chat_id]
        names[chat_id] = await attendance.some_names(connection, chat_id, day, skipped, MOST_NAMES)
        if room := MOST_NAMES - len(names[chat_id]):
            names[chat_id] += await attendance.some_names(connection, chat_id, day, 0, room)
    return names


async def _streaks(
    connection: AsyncConnection, chats: Sequence[Chat], day: Day, usual_zone: str, now: Moment
) -> dict[str, int]:
    runs, streaks = defaultdict(list), {}
    for run in await attendance.runs(connection, [chat.id for chat in chats], day):
        runs[run.chat_id].append(range(run.first, run.last + 1))
    outages = await load_outages(connection)
    for chat in chats:
        cut_short = Calendar(usual_zone).following(chat.zones, now).excused
        excused = outages.spared(chat.platform, chat.zone or usual_zone, now).union(cut_short)
        streak = _streak(runs[chat.id], day, excused)
        if streak != _streak(runs[chat.id], day, {*excused, *live_days(now)}):
            still_open = await _open_days(connection, chat, usual_zone, now)
            streak = _streak(runs[chat.id], day, {*excused, *still_open})
        streaks[chat.id] = streak
    return streaks


def _streak(newest_first: Iterable[range], day: Day, spared: Collection[Day]) -> int:
    length = 0
    for run in newest_first:
        if any(missed not in spared for missed in range(run.stop, day + 1)):
            break
        length, day = length + len(run), run.start - 1
    return length


async def _open_days(
    connection: AsyncConnection, chat: Chat, usual_zone: str, now: Moment
) -> set[Day]:
    """The dates that some member may still play."""
    zones = {chat.zone or usual_zone, *await attendance.zones(connection, chat.id, _ZONES_SAMPLED)}
    return {d for d in live_days(now) for zone in zones if now < moment_of(d + 1, zone) + GRACE}


async def _solves_to_come(
    connection: AsyncConnection, chat: Chat, day: Day, usual_zone: str, now: Moment
) -> bool:
    untold = any(not row.told for row in await attendance.on_day(connection, [chat.id], day))
    return untold and day in await _open_days(connection, chat, usual_zone, now)


async def _solves(service: GameService, ids: Collection[str], day: Day) -> dict[str, list[Solves]]:
    """Counted once and kept. Two counts would differ by the result of whoever came between."""
    told, counted = await service.query(_told_or_counted, ids, day)
    if counted:
        kept = await service.transact(attendance.keep_solves, day, counted)
        told |= {row.chat_id: row.solves for row in kept}
    return {
        chat_id: [Solves(v, spreads[v.key]) for v in DAILIES if v.key in spreads]
        for chat_id, spreads in told.items()
    }


async def _told_or_counted(
    connection: AsyncConnection, ids: Collection[str], day: Day
) -> tuple[dict[str, Spreads], dict[str, Spreads]]:
    rows = await attendance.on_day(connection, ids, day)
    told = {row.chat_id: row.solves for row in rows if row.told}
    untold = [row.chat_id for row in rows if not row.told]
    return told, await _count_solves(connection, untold, day) if untold else {}


async def _count_solves(
    connection: AsyncConnection, ids: Collection[str], day: Day
) -> dict[str, Spreads]:
    rows = await attendance.outcomes(connection, ids, day, [daily_key(v, day) for v in DAILIES])
    players = {(row.chat_id, row.variant, row.outcome): row.players for row in rows}

    def spread(chat_id: str, variant: Variant) -> list[int]:
        turns = range(1, variant.turns + 1)
        return [players.get((chat_id, variant.key, solved_in(turn)), 0) for turn in turns]

    return {
        chat_id: {v.key: s for v in DAILIES if sum(s := spread(chat_id, v)) >= FEWEST_SOLVES}
        for chat_id in ids
    }
