"""Use cases: opening a board, filling its row and guessing."""

from collections.abc import Callable

from bot.engine.days import Day, Moment
from bot.engine.games import Game, Key, daily_key
from bot.engine.rows import Row
from bot.engine.variants import Code, Variant
from bot.service.boards import Board, Note, board_of, deadline
from bot.service.players import Logic, Tally
from bot.service.state import Refusal, State
from bot.spans import clean
from storage import challenges


class Gone(Refusal):
    """A button leads to something that is not there, or never was."""


def open_daily(state: State, variant: Variant) -> Board:
    state.visit()
    return show(state, daily(state, variant, state.today))


def reopen(state: State, key: Key) -> Board:
    return show(state, own_game(state, key))


def drop_peg(state: State, key: Key, peg: str) -> Board:
    game = own_game(state, key)
    if peg not in game.variant.digits:
        raise Gone
    if game.row.slot is None:
        return show(state, game, Note.FULL)
    return _edit_row(state, game, lambda row: row.dropping(peg))


def tap_slot(state: State, key: Key, slot: int) -> Board:
    game = own_game(state, key)
    if slot >= game.variant.length:
        raise Gone
    return _edit_row(state, game, lambda row: row.tapping(slot))


def delete_peg(state: State, key: Key) -> Board:
    return _edit_row(state, own_game(state, key), Row.deleting)


def check_row(state: State, key: Key, turn: int, insisting: bool = False) -> Board:
    game = own_game(state, key)
    if game.over:
        return show(state, game)
    if turn != game.turn:
        return show(state, game, Note.STALE)
    if not game.row.full:
        return show(state, game, Note.UNFILLED)
    return guess(state, game, game.row.pegs, state.now - state.request.overdue, insisting)


def guess(state: State, game: Game, code: Code, sent_at: Moment, insisting: bool = False) -> Board:
    """Only a new guess on an unfinished game costs a turn."""
    if game.over:
        return show(state, game, Note.OVER)
    if game.draft:
        return issue(state, game, code)
    if code in game.guesses:
        return show(state, game, Note.REPEATED)
    logic = state.player.aids.logic
    checked = logic is Logic.STRICT or (logic is Logic.WARN and not insisting)
    if checked and not game.could_be(code):
        return show(state, game._replace(row=Row(code, None)), Note.ILLOGICAL)
    before = game.outcome
    game = game.guessing(code, sent_at, sent_at < deadline(state, game) and not game.hinted)
    if game.day is not None and game.outcome != before:
        record = state.player.record(game.variant).noting(game.day, game.outcome)
        state.update(records={**state.player.records, game.variant.key: record})
    if game.practice and game.over:
        count_practice(state, game)
    if game.counted and not (state.player.zone_chosen or state.player.zone_offered):
        state.update(zone_offered=True)
        return show(state, game)._replace(offer_zone=True)
    return show(state, game)


def issue(state: State, draft: Game, code: Code, dealt: bool = False) -> Board:
    """End a draft, and make its code a challenge. A dealt code is kept from its setter."""
    if not draft.variant.allows(code):
        return show(state, draft._replace(row=Row(code, None)), Note.ILLOGICAL)
    setter = state.player.id, clean(state.request.name)
    state.then(challenges.add, (draft.serial, *setter, draft.variant.key, code, dealt, state.now))
    return show(state, draft._replace(code="" if dealt else code, finished_at=state.now))


def ask_for_hint(state: State, key: Key) -> Board:
    game = own_game(state, key)
    if not board_of(state, game).may_hint:
        raise Gone
    return show(state, game if game.over else game._replace(hinted=True))


def count_practice(state: State, game: Game) -> None:
    played, solved, guesses = state.player.practice.get(game.variant.key, Tally())
    tally = Tally(played + 1, solved + game.won, guesses + game.turn * game.won)
    state.update(practice={**state.player.practice, game.variant.key: tally})


def daily(state: State, variant: Variant, day: Day) -> Game:
    """The player's one attempt at this puzzle, begun if need be."""
    key = daily_key(variant, day)
    if game := state.game(key):
        return game
    code = state.look_up(state.install.code, variant, day)
    return Game(key, variant, code, Row.blank(variant.length), state.now, day)


def show(state: State, game: Game, note: Note | None = None) -> Board:
    """Make this the current board."""
    if game.touched_at < state.now:
        game = game._replace(touched_at=state.now)
    state.put(game)
    if state.player.current != game.key:
        state.update(current=game.key)
    return board_of(state, game, note)


def own_game(state: State, key: Key) -> Game:
    state.visit()
    game = state.game(key)
    if not game:
        raise Gone
    return game


def _edit_row(state: State, game: Game, edit: Callable[[Row], Row]) -> Board:
    return show(state, game if game.over else game._replace(row=edit(game.row)))
