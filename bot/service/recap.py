"""A day in a chat, as totals and the names of those who asked. Many chats are read at once."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import GRACE, Day, Moment, moment_of
from bot.engine.games import Key, daily_key
from bot.engine.streaks import UNPLAYED, Outcome, is_solved, solved_in
from bot.engine.variants import DAILIES, Variant
from bot.service.core.outages import outage_days
from storage import chats
from storage.statements import Found

CROWD = 3  # with fewer players, a total would show who lost
SETTLED_AFTER = 4  # days after which no zone and no late guess can change a date

Tallies = Mapping[Key, Counter[Outcome]]
Streaks = dict[str, tuple[Day, int]]  # by variant: a day, and the chat's streak on it


class GameRecap(NamedTuple):
    """With no crowd, how many solved is left out."""

    variant: Variant
    played: int
    spread: tuple[int, ...] = ()  # solves in one guess, two guesses and so on
    streak: int = 0
    solved: int | None = None
    names: tuple[str, ...] = ()  # of solvers only, in alphabetical order


class Recap(NamedTuple):
    games: list[GameRecap]
    streaks: Streaks  # to store, so that the next recap need not look so far back


async def recap(connection: AsyncConnection, chat_id: str, today: Day, now: Moment) -> Recap | None:
    found = await chats.with_first_days(connection, [chat_id])
    return (await recaps(connection, found, today, now)).get(chat_id)


async def recaps(
    connection: AsyncConnection, found: Sequence[Found], today: Day, now: Moment
) -> dict[str, Recap]:
    known = {chat.id: _known_streaks(chat, today) for chat in found}
    tallies = await _tallies(connection, known, today)
    outages = await outage_days(connection)
    names, answers = await _solvers(connection, known, today - 1), {}
    for chat in found:
        spared = outages
        if _hangs_on_open_days(tallies[chat.id], today):
            spared = outages.union(await _open_days(connection, chat, today, now))
        answers[chat.id] = _recap(
            known[chat.id], tallies[chat.id], today, outages, spared, names[chat.id]
        )
    return answers


def _known_streaks(chat: Found, today: Day) -> Streaks:
    before_anyone = min(chat.first_day or today, today - 1) - 1
    # One that is known for a day still to come was worked out while the clock was wrong.
    sound = {key: known for key, known in chat.streaks.items() if known[0] < today}
    return {v.key: sound.get(v.key) or (before_anyone, 0) for v in DAILIES}


async def _tallies(
    connection: AsyncConnection, known: Mapping[str, Streaks], today: Day
) -> Mapping[str, Tallies]:
    """The outcomes since each chat's streaks were last known. Most chats share that day."""
    alike = defaultdict(list)
    for chat_id, streaks in known.items():
        alike[min(day for day, _ in streaks.values())].append(chat_id)
    tallies: dict[str, Tallies] = {chat_id: defaultdict(Counter) for chat_id in known}
    for since, chat_ids in alike.items():
        keys = [daily_key(variant, day) for variant in DAILIES for day in range(since + 1, today)]
        for row in await chats.outcomes(connection, chat_ids, keys):
            if row.outcome != UNPLAYED:
                tallies[row.chat_id][row.key][row.outcome] = row.players
    return tallies


async def _solvers(
    connection: AsyncConnection, chat_ids: Collection[str], day: Day
) -> Mapping[str, Mapping[Key, list[str]]]:
    names: dict[str, dict[Key, list[str]]] = defaultdict(lambda: defaultdict(list))
    keys = [daily_key(variant, day) for variant in DAILIES]
    for row in await chats.named_outcomes(connection, list(chat_ids), keys):
        if is_solved(row.outcome):
            names[row.chat_id][row.key].append(row.name)
    return names


def _recap(
    known: Streaks,
    tallies: Tallies,
    today: Day,
    outages: Collection[Day],
    spared: Collection[Day],
    names: Mapping[Key, list[str]],
) -> Recap:
    settled, games, streaks = today - SETTLED_AFTER, [], {}
    for variant in DAILIES:
        day, length = known[variant.key]
        if day < settled:
            length = _run(variant, tallies, length, range(day + 1, settled + 1), outages)
            day = settled
        streaks[variant.key] = day, length
        key = daily_key(variant, today - 1)
        streak = _run(variant, tallies, length, range(day + 1, today), spared)
        games.append(_game(variant, tallies[key], names[key])._replace(streak=streak))
    return Recap(games, streaks)


def _game(variant: Variant, outcomes: Counter[Outcome], names: list[str]) -> GameRecap:
    ordered = sorted(names, key=lambda name: unicodedata.normalize("NFKD", name).casefold())
    game = GameRecap(variant, outcomes.total(), names=tuple(ordered))
    if game.played < CROWD:
        return game
    spread = tuple(outcomes[solved_in(n)] for n in range(1, variant.turns + 1))
    # Among few solves, or with all alike, the spread would give a named player's guesses away.
    telling = names and (sum(spread) < CROWD or max(spread) == sum(spread))
    return game._replace(solved=sum(spread), spread=() if telling else spread)


def _solved(variant: Variant, tallies: Tallies, day: Day) -> bool:
    return any(map(is_solved, tallies[daily_key(variant, day)]))


def _run(
    variant: Variant, tallies: Tallies, length: int, days: range, spared: Collection[Day]
) -> int:
    for day in days:
        if _solved(variant, tallies, day):
            length += 1
        elif day not in spared:
            length = 0
    return length


def _unsettled(today: Day) -> range:
    return range(today - SETTLED_AFTER + 1, today)


def _hangs_on_open_days(tallies: Tallies, today: Day) -> bool:
    recent = [[_solved(variant, tallies, day) for day in _unsettled(today)] for variant in DAILIES]
    return any(any(days) and not all(days) for days in recent)


async def _open_days(connection: AsyncConnection, chat: Found, today: Day, now: Moment) -> set[Day]:
    """The dates that some member may still solve."""
    zones = {*await chats.member_zones(connection, chat.id), *(zone for _, zone in chat.zones[-1:])}
    return {d for d in _unsettled(today) for zone in zones if now < moment_of(d + 1, zone) + GRACE}
