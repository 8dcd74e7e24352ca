"""The main figures of `cluepeg stats`, for Prometheus. A scrape gets those last taken."""

import asyncio
import logging
import math
import time
from collections.abc import Iterator

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.service import usage
from bot.service.service import GameService
from storage.database import Outage

log = logging.getLogger(__name__)

FRESH_FOR = 60  # seconds at least
REST = 100  # times as long as the counting took, so a large install spends 1% of its time on it
FIRST_WAIT = 1  # seconds, which is enough for a small install's scrape to get new figures


class UsageMetrics(Collector):
    def __init__(self, service: GameService) -> None:
        self._service = service
        self._usage: usage.Usage | None = None
        self._counting: asyncio.Task[None] | None = None
        self._due = -math.inf

    async def refresh(self) -> None:
        """Count again if that is due. An install that nobody scrapes never counts."""
        if time.monotonic() >= self._due:
            self._due = math.inf
            self._counting = asyncio.create_task(self._count())
            await asyncio.wait([self._counting], timeout=FIRST_WAIT)

    async def close(self) -> None:
        if self._counting:
            self._counting.cancel()
            await asyncio.wait([self._counting])

    async def _count(self) -> None:
        service, began, rest = self._service, time.monotonic(), 0.0
        try:
            self._usage = await usage.measure(
                service.database, service.clock(), service.install.zone, service.languages
            )
        except Exception as error:
            self._usage = None  # a gap is truer than old figures
            bug = not isinstance(error, Outage)
            log.warning("The players could not be counted: %s", error, exc_info=bug)
        else:
            rest = REST * (time.monotonic() - began)
        self._due = time.monotonic() + max(FRESH_FOR, rest)

    def collect(self) -> Iterator[GaugeMetricFamily]:
        if not (figures := self._usage):
            return
        players = GaugeMetricFamily(
            "cluepeg_players", "Players who made a guess", labels=["period"]
        )
        new = GaugeMetricFamily(
            "cluepeg_new_players", "Players who made their first guess", labels=["period"]
        )
        games = GaugeMetricFamily("cluepeg_games", "Games with a guess", labels=["kind", "period"])
        for period in usage.PERIODS:
            players.add_metric([period], figures.players[period])
            new.add_metric([period], figures.new[period])
            for kind, periods in figures.games.items():
                games.add_metric([kind, period], periods[period])
        came_back = GaugeMetricFamily(
            "cluepeg_came_back_ratio", "Share of new players who came back, or NaN", labels=["when"]
        )
        for when, (back, of) in figures.came_back.items():
            came_back.add_metric([when], back / of if of else math.nan)
        yield from (players, new, games, came_back)
        yield GaugeMetricFamily(
            "cluepeg_chats_with_post", "Chats whose daily post is on", figures.chats_with_post
        )
