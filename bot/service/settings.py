"""Use cases: what a player chooses for themselves."""

from typing import Any

from bot.engine.games import Key
from bot.service import play
from bot.service.core.boards import Board
from bot.service.core.players import Player, Style
from bot.service.core.state import State
from bot.service.home import Menu, menu


def current(state: State) -> Player:
    return state.player


def choose_style(state: State, style: Style) -> Player:
    state.update(chosen_style=style)
    if style.pictured:
        state.update(colorblind=style is Style.COLORBLIND)
    return state.player


def switch_colorblind(state: State, on: bool) -> Player:
    """The web board's switch. A chat style without pictures stays as it is."""
    state.update(colorblind=on)
    if state.player.style.pictured:
        state.update(chosen_style=state.player.picture_style)
    return state.player


def switch_words(state: State, key: Key, on: bool) -> Board | Menu:
    state.update(chosen_style=Style.WORDS if on else state.player.picture_style)
    return play.reopen(state, key) if key else menu(state)


def choose_aid(state: State, name: str, value: Any) -> Player:
    state.update(aids=state.player.aids._replace(**{name: value}))
    return state.player
