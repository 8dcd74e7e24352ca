"""Which of a player's dates an outage excuses.

Each player is judged when they next come, so an outage costs no write. The verdict is then
stored with them, and no later change of zone or link of accounts can undo it.
"""

from bot.engine.days import DAY, Calendar, Day, Moment, moment_of
from bot.engine.streaks import UNFINISHED
from bot.engine.uptime import excused_days
from bot.engine.variants import DAILIES
from bot.service.core.outages import Outages, load_outages
from bot.service.core.players import Excuses, Player
from bot.service.core.state import State
from storage import linking


def judge(state: State, before: Calendar) -> None:
    """`before` is the calendar that the player had at their last visit."""
    player, now = state.player, state.arrived
    if not player.records:
        return
    outages, today = state.look_up(load_outages), player.calendar.today(now)
    days, judged, told = player.excuses
    first = min(record.first for record in player.records.values())
    # Only a wrong clock leaves any of these beyond today.
    kept = {day for day in days if day <= today}
    since, told = max(first, min(judged + 1, today)), min(told, today)
    platforms = [state.request.platform]
    if state.request.platform not in outages.uptimes:
        # The terminal needs no bot, so a silence is an outage only once `cluepeg run` says so.
        platforms, outages = list(outages.uptimes), _as_recorded(outages, now)
    alone = (_excused(outages, [one], before, player, since, now) for one in platforms)
    if any(excused - kept - outages.withdrawn for excused in alone):
        used = [row.platform for row in state.look_up(linking.identities_of, player.id)]
        kept |= _excused(outages, used, before, player, since, now)
    excuses = Excuses(tuple(sorted(kept - outages.withdrawn)), today - 1, told)
    if excuses != player.excuses:
        state.update(excuses=excuses)


def saved_a_streak(state: State) -> bool:
    """Whether an outage that the player has not been told of would have cost them one."""
    player = state.player
    known = tuple(day for day in player.excuses.days if day <= player.excuses.told)
    if known == player.excuses.days:
        return False
    unexcused = player._replace(excuses=Excuses(known))
    return _streaks(state, player) != _streaks(state, unexcused)


def note_told(state: State) -> None:
    if (excuses := state.player.excuses).days:
        state.update(excuses=excuses._replace(told=excuses.days[-1]))


def _streaks(state: State, player: Player) -> list[int]:
    pardoned = state.look_up(load_outages).pardoned
    return [player.streak(variant, state.arrived, pardoned).current for variant in DAILIES]


def _as_recorded(outages: Outages, now: Moment) -> Outages:
    uptimes = {key: uptime._replace(furthest=now) for key, uptime in outages.uptimes.items()}
    return outages._replace(uptimes=uptimes)


def _excused(
    outages: Outages,
    platforms: list[str],
    before: Calendar,
    player: Player,
    since: Day,
    now: Moment,
) -> set[Day]:
    """From the date `since`, each in the zone that the player had on it."""

    def begun(day: Day) -> bool:
        return any(record.on(day) == UNFINISHED for record in player.records.values())

    after = player.calendar
    if not (gaps := outages.gaps(platforms, moment_of(since, after.zone) - 2 * DAY, now)):
        return set()
    moved_on = after.previous if after.zone != before.zone else 0
    days = {day for day in excused_days(gaps, before.zone, begun) if day <= moved_on}
    days |= {day for day in excused_days(gaps, after.zone, begun) if day >= moved_on}
    return {day for day in days if day >= since}
