"""Use cases: what a player chooses for themselves."""

from bot.service import reminders
from bot.service.overview import Overview, overview
from bot.service.state import State


def choose_zone(state: State, zone: str) -> Overview:
    state.update(calendar=state.player.calendar.moved(zone, state.now), zone_chosen=True)
    state.then(reminders.follow, state.player.id, zone, state.arrived)
    return overview(state)
