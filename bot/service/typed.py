"""Use cases: which game gets a typed guess. None gets one that the player may not have meant."""

import hashlib
from typing import NamedTuple

from bot.engine.days import HOUR, is_recent
from bot.engine.games import Game, Key, daily_key, puzzle_of
from bot.engine.variants import DAILIES, VARIANTS, Code, Variant
from bot.engine.visible import VisibleGame
from bot.engine.weeks import WEEKLY, Series, week_of, weekly_key
from bot.service import play
from bot.service.core.boards import Board, board_of, standing
from bot.service.core.players import KeptGuess, Style
from bot.service.core.state import Refusal, State
from bot.service.core.visible import Note, Standing
from bot.service.guesses import Doubt, Slip, Talk, TypedGuess, TypedMessage
from storage import events, together

KEPT_GUESSES = 5
SHARED = "g."  # begins the key of a shared board among a kept guess's readings


class Unreadable(Refusal):
    def __init__(self, slip: Slip, open_board: Variant | None = None) -> None:
        self.slip = slip
        self.variant = open_board or slip.variant  # whose rules the player may be after


class SmallTalk(Refusal):
    """A bare message that is not even trying to be a guess."""

    def __init__(self, variant: Variant | None = None) -> None:
        self.variant = variant  # of the board that is open


class SettingACode(Refusal):
    """The guess suits only the challenge whose code is being set, and did not go there."""

    def __init__(self, draft: Key) -> None:
        self.draft = draft


class NothingOpen(Refusal):
    """Every daily that the guess could be for is finished."""


class Choice(NamedTuple):
    key: Key
    variant: Variant
    guess: Code
    older: VisibleGame | None  # set unless it is one of today's dailies

    @property
    def shared(self) -> bool:
        return self.key.startswith(SHARED)


class WhichGame(NamedTuple):
    id: str
    choices: list[Choice]
    style: Style
    open_board: VisibleGame | None = None  # the last one, if the guess has the wrong length for it


def guess_typed(state: State, message: TypedMessage, named: Series | None) -> Board | WhichGame:
    """The puzzle that is named, else the current board, else the daily whose pegs are, else ask."""
    state.visit()
    current, last, guesses = _current_game(state), open_game(state), message.guesses
    if named:
        older = current and current.series is named and state.today not in current.dates
        if not (current and older and standing(state, current, state.now) is Standing.GRACE):
            current = play.current_puzzle(state, named)
        return enter(state, current, message)
    codes = _for_shared_board(state, guesses)
    if not codes and current and current.variant in guesses:
        return enter(state, current, message)
    if not codes and (daily := _daily_meant(state, message)):
        return enter(state, play.daily(state, daily, state.today), message)
    codes |= {daily_key(v, state.today): guesses[v].code for v in DAILIES if v in guesses}
    if last and not last.draft and last.variant in guesses:
        codes[last.key] = guesses[last.variant].code
    if not current and (weekly := _weekly_under_way(state, guesses)):
        codes[weekly.key] = guesses[weekly.variant].code
    if not codes:
        raise _refusal(message, last)
    misfit = last and all(len(code) != last.variant.length for code in codes.values())
    return _ask(state, codes)._replace(open_board=last.visible() if last and misfit else None)


def guess_on(state: State, key: Key, message: TypedMessage) -> Board:
    return enter(state, play.own_game(state, key), message)


def enter(state: State, game: Game, message: TypedMessage) -> Board:
    """Play the guess or, if it is in doubt, leave it in the row."""
    guess = guess_for(game.variant, message)
    if guess.doubt:
        return play.fill_row(state, game, guess.code)
    return play.guess(state, game, guess.code, state.now, None)


def guess_for(variant: Variant, message: TypedMessage) -> TypedGuess:
    """Raises the refusal for a slip or for talk."""
    reading = message.readings[variant]
    if isinstance(reading, Slip):
        raise Unreadable(reading)
    if isinstance(reading, Talk):
        raise SmallTalk(variant)
    return reading


def guess_kept(state: State, kept_id: str, key: Key) -> Board:
    state.visit()
    kept = find_kept(state, kept_id, key)
    forget_kept(state, kept_id)
    daily = key.partition(".")[0] in VARIANTS  # the only kind that a guess can begin
    game = play.daily(state, *puzzle_of(key)) if daily else play.own_game(state, key)
    return play.guess(state, game, kept.readings[key], kept.sent_at, None)


def find_kept(state: State, kept_id: str, key: Key) -> KeptGuess:
    kept = next((kept for kept in state.player.kept if kept.id == kept_id), None)
    if not kept or key not in kept.readings or not is_recent(kept.sent_at, state.now, HOUR):
        raise play.StaleButton
    return kept


def forget_kept(state: State, kept_id: str) -> None:
    state.update(kept=tuple(kept for kept in state.player.kept if kept.id != kept_id))


def note_shared_guess(state: State, kept_id: str) -> None:
    if state.player.kept or state.player.guessed_alone:
        forget_kept(state, kept_id)
        state.update(guessed_alone=False)


def replay(state: State) -> Board | WhichGame | None:
    """What to show for an event that comes again, since its first answer may have been lost."""
    for kept in state.player.kept:
        if kept.id == _kept_id(state):
            return _question(state, kept)
    key = state.look_up(events.game_of, state.request.platform, state.request.event)
    game = state.game(key) if key else None
    return board_of(state, game, Note.SEEN) if game else None


def open_game(state: State) -> Game | None:
    """The last board, if unfinished. A late guess was not meant for a puzzle that opened since."""
    game = state.game(state.player.current) if state.player.current else None
    return game if game and not game.over and game.dates.start <= state.today else None


def visible_game(state: State) -> VisibleGame | None:
    game = open_game(state)
    return game.visible() if game else None


def game_by_key(state: State, key: Key | None = None) -> VisibleGame | None:
    """Finished or not. With no key, it is that of the last board."""
    key = key or state.player.current
    game = state.game(key) if key else None
    return game.visible() if game else None


def open_board(state: State) -> Board | None:
    game = open_game(state)
    return board_of(state, game) if game else None


def leave_board(state: State) -> None:
    """Typed text no longer goes to it."""
    state.update(current=None)


def check_typed(state: State) -> Board | None:
    """The word in place of the button. A board that has lain for a while is only shown."""
    if game := _current_game(state):
        return play.check_row(state, game.key, game.turn, None)
    return play.show(state, game) if (game := open_game(state)) else None


def _current_game(state: State) -> Game | None:
    game = open_game(state)
    if game and game.draft and state.request.command:
        return None  # /guess never sets a code
    return game if game and is_recent(state.player.last_saw(game), state.now, HOUR) else None


def _for_shared_board(state: State, guesses: dict[Variant, TypedGuess]) -> dict[Key, Code]:
    """The guess for this channel's shared board, if the player's last one went there."""
    request = state.request
    if state.player.guessed_alone or not request.room:
        return {}
    board = state.look_up(together.guessed_on, request.platform, *request.room, request.who)
    guess = guesses.get(VARIANTS[board.variant]) if board else None
    return {SHARED + board.id: guess.code} if board and guess else {}


def _weekly_under_way(state: State, guesses: dict[Variant, TypedGuess]) -> Game | None:
    """This week's code, if the guess suits it. It may take days, with other games in between."""
    game = state.game(weekly_key(week_of(state.today))) if WEEKLY.variant in guesses else None
    return game if game and game.guesses and not game.over else None


def _daily_meant(state: State, message: TypedMessage) -> Variant | None:
    """The daily whose pegs the guess names, unless it may be talk or for something else."""
    daily, last, current = message.daily, open_game(state), _current_game(state)
    if daily not in message.guesses or message.guesses[daily].doubt is Doubt.TALK:
        return None
    # Colours typed beside an open game of colours may be a slip in that game.
    rival = last and last.variant.palette == daily.palette and last.day != state.today
    return None if rival or (current and current.draft) else daily


def _refusal(message: TypedMessage, last: Game | None) -> Refusal:
    """Explain the slip for the game that the message looks most like, the open one on a tie."""
    reading = message.readings[message.likeliest([last.variant, *DAILIES] if last else DAILIES)]
    if isinstance(reading, Slip):
        return Unreadable(reading, last.variant if last else None)
    if isinstance(reading, Talk):
        return SmallTalk(last.variant if last else None)
    return SettingACode(last.key if last else "")


def _ask(state: State, keys: dict[Key, Code]) -> WhichGame:
    keys = {key: guess for key, guess in keys.items() if not _has_ended(state, key)}
    if not keys:
        raise NothingOpen
    kept = KeptGuess(_kept_id(state), state.now, keys)
    fresh = [older for older in state.player.kept if is_recent(older.sent_at, state.now, HOUR)]
    state.update(kept=(*fresh, kept)[-KEPT_GUESSES:])
    return _question(state, kept)


def _has_ended(state: State, key: Key) -> bool:
    if not key.startswith(SHARED):
        return bool((game := state.game(key)) and game.over)
    board = state.look_up(together.get, key.removeprefix(SHARED))
    made = [row.guess for row in state.look_up(together.guesses, key.removeprefix(SHARED))]
    return (
        not board or board.ended or board.code in made or len(made) == VARIANTS[board.variant].turns
    )


def _question(state: State, kept: KeptGuess) -> WhichGame:
    choices = []
    for key, guess in kept.readings.items():
        if not key.startswith(SHARED):
            game = state.game(key)
            older = game.visible() if game and game.day != state.today else None
            choices.append(Choice(key, game.variant if game else puzzle_of(key)[0], guess, older))
        elif board := state.look_up(together.get, key.removeprefix(SHARED)):
            choices.append(Choice(key, VARIANTS[board.variant], guess, None))
    return WhichGame(kept.id, choices, state.player.style)


def _kept_id(state: State) -> str:
    return hashlib.sha256(state.request.event.encode()).hexdigest()[:8]
