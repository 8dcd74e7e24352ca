"""How much the install is used, in totals."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from bot.chat import fingerprint
from bot.engine.days import Day, Moment, local_day, moment_of
from bot.service import usage_rules as rules
from bot.service.languages import Languages
from storage import usage
from storage.database import Database
from storage.statements import StoredRow

WEEKS = 8  # a bit for each day must fit the database's integers
PERIODS = {"today": 1, "week": 7, "month": 30}  # in days, ending with today
RETURNS = {"next_day": 1, "week_later": 7}  # in days after the first
SLICE = 10_000  # players in one transaction

_TODAY = WEEKS * 7  # as `storage.usage` numbers the days

Periods = dict[str, int]


class CameBack(NamedTuple):
    players: int
    of: int


class Week(NamedTuple):
    last_day: Day
    players: int
    new: int


class Usage(NamedTuple):
    day: Day
    zone: str
    players: Periods
    new: Periods
    came_back: dict[str, CameBack]
    games: dict[str, Periods]  # by kind
    platforms: dict[str, int]  # of the month's players, most first
    languages: dict[str, int]
    weeks: list[Week]  # oldest first
    shared_boards: int = 0  # today's; they are not kept for longer
    chats: int = 0
    chats_with_post: int = 0


async def measure(database: Database, now: Moment, zone: str, languages: Languages) -> Usage:
    """In many short reads, so that none keeps a connection or an old snapshot for long."""
    today = local_day(now, zone)
    midnights = [moment_of(day, zone) for day in range(today + 1 - _TODAY, today + 2)]
    totals = _Totals()
    async with database.read() as connection:
        has_guests, has_drills = await connection.run_sync(usage.has_guests_and_drills)
        shared = await usage.shared_guesses(connection, midnights)
        guests = await usage.guests(connection, midnights) if has_guests else []
        chats, chats_with_post = await usage.chat_counts(connection)
        part = await usage.slice_after(connection, None, SLICE)
    totals.add_games([("challenge", day, count) for day, count in guests])
    sharers = _Sharers(shared)
    while part:
        elsewhere = {}
        if sharers.days:
            async with database.read() as connection:
                accounts = await usage.accounts(connection, part)
            elsewhere = await asyncio.to_thread(sharers.claim, accounts)
        async with database.read() as connection:
            if zones := await usage.zones(connection, part):
                times, kind = rules.GuessTimes(zones, now), partial(rules.kind, has_drills)
                moments = times.last, times.in_time
                active = await usage.activity(connection, part, midnights, moments, elsewhere)
                played = await usage.games_played(connection, part, midnights, times.last, kind)
            else:
                active = played = []
            part = await usage.slice_after(connection, part, SLICE)
        await asyncio.to_thread(totals.add_players, active, languages)
        totals.add_games(played)
    totals.add_players(sharers.unclaimed(), languages)
    return totals.usage(today, zone)._replace(
        shared_boards=len({guess.id for guess in shared if guess.day == _TODAY}),
        chats=chats,
        chats_with_post=chats_with_post,
    )


def nothing(now: Moment, zone: str) -> Usage:
    return _Totals().usage(local_day(now, zone), zone)


class _Sharers:
    """Those who guessed on a shared board, which knows them by a fingerprint only."""

    def __init__(self, guesses: Sequence[StoredRow]) -> None:
        self.days: dict[str, set[int]] = defaultdict(set)
        self._platforms = {guess.who: guess.platform for guess in guesses}
        for guess in guesses:
            if guess.who:  # or they have deleted their data
                self.days[guess.who].add(guess.day)

    def claim(self, accounts: Sequence[StoredRow]) -> dict[int, list[int]]:
        """The players among these who guessed there, by day."""
        found = defaultdict(list)
        for platform, user, player_id in accounts:
            for day in self.days.pop(fingerprint(platform, user), ()):
                found[day].append(player_id)
        return found

    def unclaimed(self) -> list[tuple[int, str, None, None, int]]:
        """Nothing else is stored of the rest, so they are never taken for new."""
        return [
            (sum(1 << day for day in {0, *days}), self._platforms[who], None, None, 1)
            for who, days in self.days.items()
        ]


class _Totals:
    def __init__(self) -> None:
        self.first_days: Counter[int] = Counter()
        self.last_days: Counter[int] = Counter()
        self.platforms: Counter[str] = Counter()
        self.languages: Counter[str] = Counter()
        self.games: dict[str, Counter[int]] = defaultdict(Counter)
        self._returns: Counter[tuple[int, int]] = Counter()  # by first day, and days after it
        self._weeks = [0] * WEEKS

    def add_players(self, groups: Sequence[Sequence[Any]], languages: Languages) -> None:
        for days, platforms, chosen, app, count in groups:
            first, last = (days & -days).bit_length() - 1, days.bit_length() - 1
            self.first_days[first] += count
            self.last_days[last] += count
            for after in RETURNS.values():
                if days & (1 << (first + after)):
                    self._returns[first, after] += count
            for week in range(WEEKS):
                if days & (0b1111111 << (1 + 7 * week)):
                    self._weeks[week] += count
            if last > _TODAY - PERIODS["month"]:
                self.languages[languages.first_of(chosen, app)] += count
                for platform in set((platforms or "").split()):
                    self.platforms[platform] += count

    def add_games(self, groups: Sequence[Sequence[Any]]) -> None:
        for kind, day, count in groups:
            self.games[kind][day] += count

    def usage(self, today: Day, zone: str) -> Usage:
        return Usage(
            day=today,
            zone=zone,
            players=_periods(self.last_days),
            new=_periods(self.first_days),
            came_back={name: self._came_back(after) for name, after in RETURNS.items()},
            games={kind: _periods(self.games[kind]) for kind in rules.KINDS},
            platforms=_most_first(self.platforms),
            languages=_most_first(self.languages),
            weeks=[self._week(number, today) for number in range(WEEKS)],
        )

    def _came_back(self, after: int) -> CameBack:
        """Of a month of newcomers: the latest for whom that day is over."""
        firsts = range(_TODAY - after - PERIODS["month"], _TODAY - after)
        back = sum(self._returns[first, after] for first in firsts)
        return CameBack(back, sum(self.first_days[first] for first in firsts))

    def _week(self, number: int, today: Day) -> Week:
        last = 7 * (number + 1)
        return Week(today - _TODAY + last, self._weeks[number], _sum(self.first_days, last, 7))


def _periods(by_day: Counter[int]) -> Periods:
    return {name: _sum(by_day, _TODAY, days) for name, days in PERIODS.items()}


def _sum(by_day: Counter[int], last: int, days: int) -> int:
    return sum(by_day[last - back] for back in range(days))


def _most_first(counts: Mapping[str, int]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
