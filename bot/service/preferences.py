"""Use cases: what a player chooses for themselves."""

from typing import Any

from bot.engine.games import Key
from bot.service import play, reminders
from bot.service.boards import Board
from bot.service.overview import Menu, Overview, menu, overview
from bot.service.players import Player, Style
from bot.service.state import State


def choose_zone(state: State, zone: str) -> Overview:
    state.choose_zone(zone)
    state.then(reminders.follow, state.player.id, zone, state.arrived)
    return overview(state)


def current(state: State) -> Player:
    return state.player


def choose_style(state: State, style: Style) -> Player:
    state.update(chosen_style=style)
    return state.player


def switch_to_words(state: State, key: Key) -> Board | Menu:
    choose_style(state, Style.WORDS)
    return play.reopen(state, key) if key else menu(state)


def choose_aid(state: State, name: str, value: Any) -> Player:
    state.update(aids=state.player.aids._replace(**{name: value}))
    return state.player
