"""Use cases: practice games, which have no date and touch no streak."""

import secrets

from bot.engine.games import PRACTICE, Game, Key
from bot.engine.rows import Row
from bot.engine.variants import Variant
from bot.service import dealing
from bot.service.core.boards import Board
from bot.service.core.state import State
from bot.service.core.visible import Note
from bot.service.home import open_games
from bot.service.play import StaleButton, count_practice, own_game, show


def practise(state: State, variant: Variant) -> Board:
    """Deal a game, unless one of this variant is still unfinished."""
    state.visit()
    for game in open_games(state):
        if game.practice and game.variant is variant:
            return show(state, game, Note.RESUMED if game.guesses else None)
    key = PRACTICE + secrets.token_hex(5)
    code = dealing.deal(state.look_up(dealing.live_codes, state.install, state.arrived), variant)
    return show(state, Game(key, variant, code, Row.blank(variant.length), state.now))


def ask_to_give_up(state: State, key: Key) -> Board:
    game = own_game(state, key)
    if not game.practice:
        raise StaleButton
    return show(state, game, None if game.over else Note.GIVING_UP)


def give_up(state: State, key: Key) -> Board:
    game = own_game(state, key)
    if not game.practice:
        raise StaleButton
    if not game.over:
        game = game._replace(finished_at=state.now)
        if game.guesses:
            count_practice(state, game)
    return show(state, game)
