"""Looking after the database: a heartbeat, and clearing out what is stale."""

import logging

from sqlalchemy import ColumnElement, Table, exists

from bot.engine.days import DAY, HOUR, Day, Moment, local_day
from bot.engine.games import DRAFT, PRACTICE
from bot.service import challenges, linking, share_lists, together, web
from bot.service.core.outages import DOUBTFUL_JUMP, clock_in_doubt, note_alive
from bot.service.service import GameService
from storage import tables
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
        self._tried_at: Moment = 0

    async def run(self) -> None:
        service, now = self._service, self._service.clock()
        today = local_day(now, service.install.zone)
        try:
            await service.transact(note_alive, now)
            # At most once an hour, so that a full disk is not hammered.
            if today != self._done and abs(now - self._tried_at) >= HOUR:
                self._tried_at = now
                await self._prune(now)
                self._done = today
        except (Outage, OSError) as error:
            log.warning("The daily clean-up will be tried again: %s", error)

    async def _prune(self, now: Moment) -> None:
        if await self._service.query(clock_in_doubt, now):
            log.warning("The date has jumped, so nothing old is deleted for a week. Is it right?")
            return
        for table, old in _stale(now):
            await prune(self._service.database, table, old)


def _stale(now: Moment) -> list[tuple[Table, ColumnElement[bool]]]:
    def outside(moment: ColumnElement[float], life: float) -> ColumnElement[bool]:
        """Too old, or stamped by a clock that was far ahead."""
        return (moment < now - life) | (moment > now + DOUBTFUL_JUMP)

    games, schedules = tables.games.c, tables.schedules.c
    week_ago, month_ago = now - DRAFT_DAYS * DAY, now - IDLE_DAYS * DAY
    never_guessed = (games.guesses == "") & (games.touched_at < week_ago)
    player = tables.players.c
    reopened = exists().where(
        player.id == games.player_id, player.current_game == games.key, player.shown_at >= month_ago
    )
    abandoned = games.key.startswith(PRACTICE) & (games.touched_at < month_ago) & ~reopened
    given_up = games.key.startswith(PRACTICE) & never_guessed
    spent = games.key.startswith(DRAFT) & (games.touched_at < month_ago)
    return [
        (tables.events, outside(tables.events.c.seen_at, EVENT_DAYS * DAY)),
        (
            tables.games,
            (games.finished_at.is_(None) & (never_guessed | abandoned)) | given_up | spent,
        ),
        (tables.challenges, tables.challenges.c.made_at < now - challenges.CHALLENGE_TTL),
        (tables.group_games, outside(tables.group_games.c.touched_at, together.SHARED_BOARD_TTL)),
        (tables.link_codes, outside(tables.link_codes.c.made_at, linking.LINK_CODE_TTL)),
        (tables.deliveries, outside(tables.deliveries.c.at, IDLE_DAYS * DAY)),
        (tables.schedules, schedules.minute.is_(None) & (schedules.set_at < week_ago)),
        (tables.shares, tables.shares.c.shared_at < month_ago),
        (tables.share_lists, outside(tables.share_lists.c.made_at, share_lists.SHARE_LIST_TTL)),
        (tables.live_messages, tables.live_messages.c.at < month_ago),
        (tables.web_sessions, tables.web_sessions.c.expires_at < now),
        (tables.web_sign_outs, outside(tables.web_sign_outs.c.at, web.LAUNCH_TTL)),
        (tables.departures, tables.departures.c.at < week_ago),
    ]
