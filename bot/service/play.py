"""Use cases: opening a board, filling its row and guessing."""

from bot.engine.days import Day, Moment, local_day
from bot.engine.deduction import fits
from bot.engine.games import TUTORIAL, Game, Key, daily_key
from bot.engine.rows import EMPTY, Pressed, Row
from bot.engine.streaks import LOST, UNFINISHED
from bot.engine.tutorials import TUTORIALS
from bot.engine.variants import Code, Variant
from bot.engine.weeks import WEEKLY, Series, Week, days_of, week_of, weekly_key
from bot.service import absences, tutorials
from bot.service.core.boards import Board, board_of, deadline, standing
from bot.service.core.mapping import chat_from
from bot.service.core.players import Logic, Tally
from bot.service.core.state import Refusal, State
from bot.service.core.visible import Note, Standing
from bot.spans import clean
from storage import challenges, chats, games, install, schedules

_SHOWN_WITHIN = 60  # seconds that count as the same showing, so that few taps rewrite their player

REGULAR_AFTER = 3  # days of play


class StaleButton(Refusal):
    """A button leads to something that is not there, or never was."""


class NotYet(Refusal):
    """A newcomer looked at a puzzle, and then moved to a zone that it has not reached."""


def open_puzzle(state: State, series: Series) -> Board:
    state.visit()
    board = show(state, current_puzzle(state, series))
    if state.request.via and (chat := state.look_up(chats.get, state.request.via)):
        there = local_day(state.now, chat_from(chat).zone or state.install.zone)
        return board._replace(chats_day=None if there in board.game.dates else there)
    return board


def reopen(state: State, key: Key) -> Board:
    return show(state, own_game(state, key))


def drop_peg(state: State, key: Key, peg: str, pressed: Pressed) -> Board:
    game = own_game(state, key)
    if peg not in game.variant.digits:
        raise StaleButton
    if game.row.slot is None:
        return show(state, game, Note.FULL)
    return show(state, _with_row(game, game.row.dropping(peg), pressed))


def tap_slot(state: State, key: Key, slot: int, pressed: Pressed) -> Board:
    game = own_game(state, key)
    if slot >= game.variant.length:
        raise StaleButton
    return show(state, _with_row(game, game.row.tapping(slot), pressed))


def delete_peg(state: State, key: Key, pressed: Pressed) -> Board:
    game = own_game(state, key)
    return show(state, _with_row(game, game.row.deleting(), pressed))


def check_row(
    state: State, key: Key, turn: int, pressed: Pressed | None, insisting: bool = False
) -> Board:
    """Only a row that the player was shown, or tapped in on that same board, is played."""
    game = own_game(state, key)
    known = not pressed or game.row_log.known_to(pressed)
    if pressed and known and turn == game.turn - 1 and game.row.untouched:
        return _as_first_shown(state, game)
    if game.over:
        return show(state, game)
    if turn != game.turn:
        return show(state, game, Note.STALE)
    if not known:
        return show(state, game, Note.UNSEEN_ROW)
    if not game.row.full:
        return show(state, game, Note.UNFILLED)
    return guess(state, game, game.row.pegs, state.now - state.request.overdue, pressed, insisting)


def submit_row(
    state: State, key: Key, turn: int, code: Code, in_time: bool, insisting: bool
) -> Board:
    """A row that was filled elsewhere, on a board that showed this turn and this standing."""
    game = own_game(state, key)
    if len(code) != game.variant.length or code.strip(game.variant.digits + EMPTY):
        raise StaleButton
    if game.over:
        return show(state, game, Note.OVER)
    if in_time and standing(state, game, state.now) is Standing.ARCHIVE:
        return show(state, game, Note.TOO_LATE)
    if turn != game.turn:
        return show(state, game, Note.STALE)
    if EMPTY in code:
        return show(state, game, Note.UNFILLED)
    return guess(state, game, code, state.now, None, insisting)


def fill_row(state: State, game: Game, code: Code) -> Board:
    """Leave a guess in the row, for Check to play."""
    if game.over or code in game.on_board:
        return show(state, game, Note.OVER if game.over else Note.REPEATED)
    return show(state, _with_row(game, Row(code, None), None), Note.TYPED)


def guess(
    state: State,
    game: Game,
    code: Code,
    sent_at: Moment,
    pressed: Pressed | None,
    insisting: bool = False,
) -> Board:
    """Only a new guess on an unfinished game costs a turn."""
    if game.over:
        return show(state, game, Note.OVER)
    if game.draft:
        return issue(state, game, code)
    if code in game.on_board:
        return show(state, game, Note.REPEATED)
    # Only a drill's code fits its clues, so the check would let nobody give a wrong answer.
    logic = Logic.OFF if game.given else state.player.aids.logic
    checked = logic is Logic.STRICT or (logic is Logic.WARN and not insisting)
    game = game._replace(row_log=game.row_log.changing(pressed))
    if checked and not fits(game.variant, game.clues, code):
        return show(state, game._replace(row=Row(code, None)), Note.ILLOGICAL)
    if game.tutorial:
        game = tutorials.redealt(state, game, code)
    before = game.outcome
    game = game.guessing(code, sent_at, sent_at < deadline(state, game) and not game.hinted)
    if game.outcome != before:
        _note_outcome(state, game)
    state.update(guessed_alone=True)
    absences.note_guess(state)
    if game.practice and game.over:
        count_practice(state, game)
    if game.counted and not (state.player.zone_chosen or state.player.zone_offered):
        state.update(zone_offered=True)
        return _with_firsts(state, show(state, game))._replace(offer_zone=True)
    board = _with_firsts(state, show(state, game))
    return board._replace(offer_reminder=_offers_reminder(state, board))


def issue(state: State, draft: Game, code: Code, dealt: bool = False) -> Board:
    """End a draft, and make its code a challenge. A dealt code is kept from its setter."""
    if not draft.variant.allows(code):
        return show(state, _with_row(draft, Row(code, None), None), Note.ILLOGICAL)
    setter = {"player_id": state.player.id, "name": clean(state.request.name)}
    made = {"variant": draft.variant.key, "code": code, "dealt": dealt, "made_at": state.now}
    state.then(challenges.add, {"id": draft.serial, **setter, **made})
    return show(state, draft._replace(code="" if dealt else code, finished_at=state.now))


def board_to_hint(state: State, key: Key) -> Board:
    board = board_of(state, _existing(state, key))
    if not board.may_hint:
        raise StaleButton
    return board


def ask_for_hint(state: State, key: Key) -> Board:
    state.visit()
    game = board_to_hint(state, key).game
    return show(state, game if game.over else game._replace(hinted=True))


def count_practice(state: State, game: Game) -> None:
    played, solved, guesses = state.player.practice.get(game.mode.key, Tally())
    tally = Tally(played + 1, solved + game.won, guesses + game.turn * game.won)
    state.update(practice={**state.player.practice, game.mode.key: tally})


def daily(state: State, variant: Variant, day: Day) -> Game:
    """The player's one attempt at this puzzle, begun if need be."""
    _require_open(state, day)
    key = daily_key(variant, day)
    if game := state.game(key):
        return game
    code = _code(state, variant, day)
    return Game(key, variant, code, Row.blank(variant.length), state.now, day)


def weekly(state: State, week: Week) -> Game:
    """As `daily`. Its game has no `day`, so nothing that counts dailies can take it for one."""
    _require_open(state, days_of(week).start)
    key, variant = weekly_key(week), WEEKLY.variant
    if game := state.game(key):
        return game
    return Game(key, variant, _code(state, WEEKLY, week), Row.blank(variant.length), state.now)


def current_puzzle(state: State, series: Series) -> Game:
    """Today's, or this week's."""
    if isinstance(series, Variant):
        return daily(state, series, state.today)
    return weekly(state, week_of(state.today))


def show(state: State, game: Game, note: Note | None = None) -> Board:
    """Make this the current board."""
    touched_at = game.touched_at if game.guesses else max(game.touched_at, state.now)
    game = game._replace(touched_at=min(touched_at, state.arrived), row_log=game.row_log.showing())
    state.put(game)
    if game.key != state.player.current or state.player.shown_at > state.arrived:
        state.update(shown_at=0)
    state.update(current=game.key)
    if game.guesses and state.now - state.player.last_saw(game) >= _SHOWN_WITHIN:
        state.update(shown_at=min(state.now, state.arrived))
    return board_of(state, game, note)


def own_game(state: State, key: Key) -> Game:
    state.visit()
    return _existing(state, key)


def _existing(state: State, key: Key) -> Game:
    game = state.game(key)
    if not game:
        raise StaleButton
    _require_open(state, game.dates.start)
    return game


def _code(state: State, series: Series, number: int) -> Code:
    code, stored = state.look_up(state.install.find_code, series, number)
    if not stored:
        state.then(install.add_code, series.key, number, code)
    return code


def _note_outcome(state: State, game: Game) -> None:
    player = state.player
    if game.week is not None:
        state.update(weeks=player.weeks.noting(game.week, game.outcome))
    elif game.day is not None:
        record = player.record(game.variant).noting(game.day, game.outcome)
        state.update(records={**player.records, game.variant.key: record})


def _require_open(state: State, day: Day) -> None:
    if day > state.player.calendar.today(state.arrived):
        raise NotYet


def _with_row(game: Game, row: Row, pressed: Pressed | None) -> Game:
    if game.over:
        return game
    return game._replace(row=row, row_log=game.row_log.changing(pressed, game.row.untouched))


def _with_firsts(state: State, board: Board) -> Board:
    """For the guess that has just brought a first win of all, or a daily's first win or loss."""
    game, records = board.game, board.player.records.values()
    if not game.counted or game.day is None:
        return board._replace(first_win=game.won and not _won_another(state, game))
    if game.won:
        return board._replace(first_win=sum(record.solved for record in records) == 1)
    first = sum(record.outcomes.count(LOST) for record in records) == 1
    return board._replace(offer_tutorial=first and game.variant in TUTORIALS)


def _won_another(state: State, game: Game) -> bool:
    """Guided games aside. The tallies spare nearly everyone the query."""
    player, guided = state.player, {tutorial.key for tutorial in TUTORIALS.values()}
    solved = sum(tally.solved for mode, tally in player.practice.items() if mode not in guided)
    solved += sum(record.solved for record in player.records.values())
    this_one = 1 if game.practice else 0
    return solved > this_one or state.look_up(games.won_other, player.id, game.key, TUTORIAL)


def _offers_reminder(state: State, board: Board) -> bool:
    """Once, to a regular who has none, on a finished daily that has room for it."""
    game = board.game
    if not game.counted or board.first_win or board.offer_tutorial:
        return False
    player, regular = state.player, state.player.record(game.variant).played >= REGULAR_AFTER
    if player.reminder_offered or not (regular and state.request.abilities.can_message):
        return False
    state.update(reminder_offered=True)
    return not state.look_up(schedules.of_player, player.id)


def _as_first_shown(state: State, game: Game) -> Board:
    """With the offer of a zone, if this is the player's first puzzle finished in time."""
    records = *state.player.records.values(), state.player.weeks
    finished = sum(record.played - record.outcomes.count(UNFINISHED) for record in records)
    first = game.counted and finished == 1 and not state.player.zone_chosen
    return _with_firsts(state, show(state, game, Note.CHECKED_TWICE))._replace(offer_zone=first)
