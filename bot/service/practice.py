"""Use cases: practice games, which have no date and touch no streak."""

import secrets

from bot.engine.games import PRACTICE, TUTORIAL, Game, Key
from bot.engine.rows import Row
from bot.engine.variants import Code, Variant
from bot.service import dealing
from bot.service.core.boards import Board
from bot.service.core.state import State
from bot.service.core.visible import Note
from bot.service.home import open_games
from bot.service.play import StaleButton, count_practice, own_game, show

_KEY_LENGTH = 12


def practise(state: State, variant: Variant) -> Board:
    return begin(state, variant, dealing.deal(dealing.live_now(state), variant))


def learn(state: State, variant: Variant) -> Board:
    return begin(state, variant, dealing.deal(dealing.live_now(state), variant), kind=TUTORIAL)


def begin(
    state: State, variant: Variant, code: Code, given: tuple[Code, ...] = (), kind: str = PRACTICE
) -> Board:
    """Start this game, unless one of its mode is still unfinished."""
    state.visit()
    key = (kind + secrets.token_hex(5))[:_KEY_LENGTH]
    new = Game(key, variant, code, Row.blank(variant.length), state.now, given=given)
    for game in open_games(state):
        if game.practice and game.mode is new.mode:
            return show(state, game, Note.RESUMED if game.guesses else None)
    return show(state, new)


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
