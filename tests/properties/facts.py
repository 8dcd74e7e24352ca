"""What the database holds: who is who, what they chose and what they guessed."""

import json
from typing import NamedTuple


class Player(NamedTuple):
    id: int
    own_zone: str | None
    home: tuple[str, str] | None


class Guess(NamedTuple):
    player: int | None  # None on a shared board
    key: str
    turn: int
    pegs: str
    right: bool


class Facts(NamedTuple):
    players: dict  # by (platform, user)
    chat_zones: dict  # by (platform, chat)
    guesses: set
    shared_rows: dict  # by (board, fingerprint)


def read_facts(connection):
    query = connection.execute
    players = {
        (platform, user): Player(player, zone if chosen else None, (*home,) if home[0] else None)
        for platform, user, player, zone, chosen, *home in query(
            "SELECT i.platform, i.id, p.id, p.zone, p.zone_chosen, c.platform, c.external_id"
            " FROM identities i JOIN players p ON p.id = i.player_id"
            " LEFT JOIN chats c ON c.id = p.home_chat_id"
        )
    }
    chat_zones = {
        (platform, chat): changes[-1][1]
        for platform, chat, zones in query("SELECT platform, external_id, zones FROM chats")
        if (changes := json.loads(zones))
    }
    guesses = {
        Guess(player, key, turn, pegs, pegs == code)
        for player, key, made, code in query("SELECT player_id, key, guesses, code FROM games")
        for turn, pegs in enumerate(made.split(), 1)
    }
    guesses |= {
        Guess(None, *row, False) for row in query("SELECT game_id, turn, guess FROM group_guesses")
    }
    rows = query("SELECT game_id, who, pegs FROM group_rows")
    return Facts(players, chat_zones, guesses, {(game, who): pegs for game, who, pegs in rows})
