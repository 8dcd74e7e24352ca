"""Looking after the database: a heartbeat, a daily backup, and clearing out what is stale."""

import asyncio
import logging

from sqlalchemy import ColumnElement, Table

from bot.engine.days import DAY, HOUR, Day, Moment, date_of, local_day
from bot.engine.games import DRAFT, PRACTICE
from bot.service import challenges, linking, together
from bot.service.outages import note_alive
from bot.service.service import GameService
from storage import files, tables
from storage.database import Outage
from storage.pruning import prune

log = logging.getLogger(__name__)

EVENT_DAYS = 3  # Telegram keeps an update for one
DRAFT_DAYS = 7
IDLE_DAYS = 30


class Upkeep:
    def __init__(self, service: GameService) -> None:
        self._service = service
        self._done: Day | None = None
        self._not_before: Moment = 0

    async def run(self) -> None:
        service, now = self._service, self._service.clock()
        today = local_day(now, service.install.zone)
        try:
            await service.transact(note_alive, now)
            if today != self._done and now >= self._not_before:
                self._not_before = now + HOUR  # a full disk must not be hammered
                for table, old in _stale(now):
                    await prune(service.database, table, old)
                if file := service.database.file:
                    await asyncio.to_thread(files.back_up_daily, file, date_of(today))
                self._done = today
        except (Outage, OSError) as error:
            log.warning("The daily clean-up and backup will be tried again: %s", error)


def _stale(now: Moment) -> list[tuple[Table, ColumnElement[bool]]]:
    games, schedules = tables.games.c, tables.schedules.c
    week_ago, month_ago = now - DRAFT_DAYS * DAY, now - IDLE_DAYS * DAY
    never_guessed = (games.guesses == "") & (games.touched_at < week_ago)
    abandoned = games.key.startswith(PRACTICE) & (games.touched_at < month_ago)
    spent = games.key.startswith(DRAFT) & (games.touched_at < month_ago)
    return [
        (tables.events, tables.events.c.seen_at < now - EVENT_DAYS * DAY),
        (tables.games, (games.finished_at.is_(None) & (never_guessed | abandoned)) | spent),
        (tables.challenges, tables.challenges.c.made_at < now - challenges.LIFE),
        (tables.group_games, tables.group_games.c.touched_at < now - together.LIFE),
        (tables.link_codes, tables.link_codes.c.made_at < now - linking.LIFE),
        (tables.deliveries, tables.deliveries.c.at < month_ago),
        (tables.schedules, schedules.minute.is_(None) & (schedules.set_at < week_ago)),
        (tables.departures, tables.departures.c.at < week_ago),
    ]
