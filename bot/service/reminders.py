"""Use cases: a player's reminder."""

from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import Day, Moment, local_day
from bot.engine.streaks import UNPLAYED
from bot.posting import Obstacle
from bot.service.core.schedules import Schedule, save
from bot.service.core.state import Refusal, State
from bot.service.home import Daily, Overview, overview
from storage import schedules

IDLE_DAYS = 14  # days without play after which reminders rest


class NoLeaveToRemind(Refusal):
    pass


class Reminder(NamedTuple):
    overview: Overview
    schedule: Schedule | None  # None when off

    @property
    def paused(self) -> bool:
        schedule = self.schedule
        return bool(schedule and not schedule.obstacle and self.overview.player.reminder_paused)

    @property
    def resting(self) -> bool:
        """Never while a streak stands, as it does after an outage of any length."""
        standing = any(daily.streak.current for daily in self.overview.dailies)
        return bool(self.schedule) and not (standing or _recent_days(self.overview) or self._new)

    @property
    def unfinished(self) -> list[Daily]:
        """The dailies that the player usually plays and has not finished today."""
        if not self.schedule or self.paused or self.resting:
            return []
        # Someone new who has yet to play hears of every daily.
        days = max(len(_recent_days(self.overview)), 0 if self._new else 1)
        return [
            daily
            for daily in self.overview.dailies
            if not (daily.game and daily.game.over)
            and (daily.streak.current or 2 * len(_played(daily, self.overview)) >= days)
        ]

    @property
    def _new(self) -> bool:
        schedule, today = self.schedule, self.overview.today
        return bool(schedule and today - local_day(schedule.set_at, schedule.zone) <= IDLE_DAYS)


def reminder(state: State) -> Reminder:
    schedule = state.look_up(_find, state.player.id)
    return Reminder(overview(state), schedule if schedule and schedule.minute is not None else None)


def set_reminder(state: State, minute: int, zone: str) -> Reminder:
    """On the clock of this zone, which need not be the player's and does not become it."""
    request = state.request
    if request.page and not request.page.has_leave:
        raise NoLeaveToRemind
    wanted = Schedule.new(request.platform)._replace(
        player_id=state.player.id, user_id=request.user
    )
    state.update(reminder_paused=False)
    state.then(_set, wanted, minute, zone, state.arrived)
    return Reminder(overview(state), wanted.setting(minute, zone, state.arrived))


def stop_reminder(state: State) -> Reminder:
    state.update(reminder_paused=False)  # or a link would pass the pause on to another reminder
    state.then(_stop, state.player.id, state.arrived)
    return Reminder(overview(state), None)


def pause_reminder(state: State, pausing: bool) -> Reminder:
    """It keeps its time, and says nothing until the player's next guess."""
    if reminder(state).schedule:
        state.update(reminder_paused=pausing)
    return reminder(state)


def note_block(state: State) -> None:
    schedule = reminder(state).schedule
    if schedule and schedule.platform == state.request.platform:
        state.then(save, (schedule._replace(obstacle=Obstacle.BLOCKED.value, due_at=None),))


async def follow(connection: AsyncConnection, player_id: int, zone: str, now: Moment) -> None:
    """Keep the reminder at its clock time in the player's new zone."""
    schedule = await _find(connection, player_id, lock=True)
    if schedule and schedule.zone != zone:
        await save(connection, [schedule._replace(zone=zone).retimed(now)])


async def _set(
    connection: AsyncConnection, wanted: Schedule, minute: int, zone: str, now: Moment
) -> None:
    schedule = await _find(connection, wanted.player_id or 0, lock=True) or wanted
    if (schedule.platform, schedule.user_id) != (wanted.platform, wanted.user_id):
        schedule = schedule._replace(platform=wanted.platform, user_id=wanted.user_id, channel="")
    await save(connection, [schedule.setting(minute, zone, now)])


async def _stop(connection: AsyncConnection, player_id: int, now: Moment) -> None:
    if schedule := await _find(connection, player_id, lock=True):
        await save(connection, [schedule.setting(None, schedule.zone, now)])


async def _find(connection: AsyncConnection, player_id: int, lock: bool = False) -> Schedule | None:
    row = await schedules.of_player(connection, player_id, lock)
    return Schedule(**row._mapping) if row else None


def _played(daily: Daily, today: Overview) -> set[Day]:
    days = range(today.today - IDLE_DAYS, today.today + 1)
    return {day for day in days if daily.record.on(day) != UNPLAYED}


def _recent_days(today: Overview) -> set[Day]:
    return {day for daily in today.dailies for day in _played(daily, today)}
