"""Use cases: a player chooses their time zone."""

from bot.engine.days import Day
from bot.service import reminders
from bot.service.core.day_jump import DayJump, day_jump
from bot.service.core.state import State
from bot.service.home import Overview, overview


def choose_zone(state: State, zone: str, agreed: Day = 0) -> Overview | DayJump:
    """If it would end their day, nothing changes unless they have agreed to that very date."""
    calendar = state.player.calendar.moved(zone, state.now, by_choice=True)
    moved = state.player.keeping(calendar)._replace(zone_chosen=True)
    jump = day_jump(state.player, moved, state.arrived)
    if jump and jump.to != agreed:
        return jump
    if zone != state.player.calendar.zone:  # just confirming it leaves a reminder on its own clock
        state.then(reminders.follow, moved.id, zone, state.arrived)
    state.player = moved
    return overview(state)


def choose_with_reminder(
    state: State, minute: int, zone: str
) -> tuple[reminders.Reminder, Overview | DayJump]:
    """The reminder is saved even if the zone must wait for an answer."""
    chosen = choose_zone(state, zone)
    return reminders.set_reminder(state, minute, zone), chosen
