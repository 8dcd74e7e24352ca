"""Guided games: choosing the code as the first guesses come, and who is offered one."""

import secrets

from bot.engine.games import Game
from bot.engine.tutorials import TUTORIALS, teaching_codes
from bot.engine.variants import Code, Variant
from bot.service import dealing
from bot.service.core.players import Player
from bot.service.core.state import State

NEW_FOR = 3  # dailies played; after that, Help is the way to a guided game


def redealt(state: State, game: Game, guess: Code) -> Game:
    """With a code that makes a good lesson of this guess."""
    live = dealing.live_now(state)
    codes = teaching_codes(game.variant, game.code, game.guesses, guess)
    free = [code for code in codes if code not in live]
    return game._replace(code=secrets.choice(free)) if free else game


def to_learn(player: Player) -> list[Variant]:
    """The games that a newcomer has not tried in any way."""
    if sum(record.played for record in player.records.values()) >= NEW_FOR:
        return []
    tried = {*player.records, *player.practice}
    return [v for v, tutorial in TUTORIALS.items() if tried.isdisjoint((v.key, tutorial.key))]
