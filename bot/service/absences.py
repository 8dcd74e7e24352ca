"""Use case: noticing that a player has come back."""

from typing import NamedTuple

from bot.engine.days import Day, Moment
from bot.engine.streaks import UNPLAYED
from bot.engine.variants import DAILIES, Variant
from bot.service.core.outages import load_outages
from bot.service.core.players import Player
from bot.service.core.state import State

FEWEST_MISSED = 2  # dates in a row, for a player to have been away


class Absence(NamedTuple):
    missed: list[Day]  # without those that are excused
    best_streak: int
    best_at: Variant
    usual: Variant  # the daily that they last played, or the likelier of several


def may_be_back(player: Player, now: Moment) -> bool:
    """It reads nothing, so everyone who has not been away pays nothing for it."""
    today = player.calendar.today(now)
    last = max(player.guessed_day, *(_last_played(player, one, today) for one in DAILIES))
    unwelcomed = not last < player.welcomed_day <= today
    return bool(last) and today - last > FEWEST_MISSED and unwelcomed


def come_back(state: State) -> Absence | None:
    """Once for each absence, however many visits pass before they play again."""
    player = state.player
    if not may_be_back(player, state.arrived):
        return None
    today = player.calendar.today(state.arrived)
    last = {variant: _last_played(player, variant, today) for variant in DAILIES}
    usual = max(DAILIES, key=lambda variant: (last[variant], player.record(variant).played))
    spared = state.look_up(load_outages).pardoned.union(player.excused)
    missed = [day for day in range(last[usual] + 1, today) if day not in spared]
    if len(missed) < FEWEST_MISSED:
        return None
    best_at = max(DAILIES, key=lambda variant: state.streak(variant).best)
    return Absence(missed, state.streak(best_at).best, best_at, usual)


def note_guess(state: State) -> None:
    """At any game, a shared board's too. It ends a reminder's pause, and shows they are here."""
    player = state.player
    if player.reminder_paused:
        state.update(reminder_paused=False)
    # The way back may be a guess, which must not take away its own welcome.
    if player.records and not may_be_back(player, state.arrived):
        state.update(guessed_day=player.calendar.today(state.arrived))


def note_welcome(state: State) -> None:
    state.update(welcomed_day=state.player.calendar.today(state.arrived))


def _last_played(player: Player, variant: Variant, today: Day) -> Day:
    """Before today, since the way back may be a guess. 0 if there is no such date."""
    first, outcomes = player.record(variant).until(today - 1)
    played = outcomes.rstrip(UNPLAYED)
    return first + len(played) - 1 if played else 0
