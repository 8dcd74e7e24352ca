"""Use cases: practice games, which have no date and touch no streak."""

import secrets

from bot.engine.days import live_days
from bot.engine.games import Game, Key, practice_key
from bot.engine.rows import Row
from bot.engine.variants import DAILIES, Code, Variant
from bot.service.boards import Board, Note
from bot.service.overview import open_games
from bot.service.play import Gone, count_practice, own_game, show
from bot.service.state import State


def practise(state: State, variant: Variant) -> Board:
    """Deal a game, unless one of this variant is still unfinished."""
    state.visit()
    for game in open_games(state):
        if game.practice and game.variant is variant:
            return show(state, game, Note.RESUMED if game.guesses else None)
    key = practice_key(secrets.token_hex(5))
    return show(
        state, Game(key, variant, deal(state, variant), Row.blank(variant.length), state.now)
    )


def give_up(state: State, key: Key) -> Board:
    game = own_game(state, key)
    if not game.practice:
        raise Gone
    if not game.over:
        game = game._replace(finished_at=state.now)
        count_practice(state, game)
    return show(state, game)


def deal(state: State, variant: Variant) -> Code:
    """A random code that is no live daily's, anywhere on earth."""
    live = {
        state.look_up(state.install.code, daily, day)
        for daily in DAILIES
        for day in live_days(state.arrived)
    }
    while True:
        code = "".join(secrets.choice(variant.digits) for _ in range(variant.length))
        if code not in live and variant.allows(code):
            return code
