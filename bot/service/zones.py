"""Use case: a player chooses their time zone."""

from bot.service import reminders
from bot.service.core.state import State
from bot.service.home import Overview, overview


def choose_zone(state: State, zone: str) -> Overview:
    state.choose_zone(zone)
    state.then(reminders.follow, state.player.id, zone, state.arrived)
    return overview(state)
