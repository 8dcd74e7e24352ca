"""Use cases: which game gets a typed guess. None gets one that the player may not have meant."""

import hashlib
from typing import NamedTuple, cast

from bot.engine.days import HOUR
from bot.engine.games import Game, Key, daily_key, puzzle_of
from bot.engine.reading import Misread, named_pegs, read_guess, resemblance
from bot.engine.variants import DAILIES, Code, Variant
from bot.service import play
from bot.service.boards import Board, Note, Standing, board_of, standing
from bot.service.players import KeptGuess, Style
from bot.service.state import Refusal, State

KEPT_GUESSES = 5


class Unreadable(Refusal):
    def __init__(self, misread: Misread) -> None:
        self.misread = misread


class SmallTalk(Refusal):
    """A bare message that is not even trying to be a guess."""


class NothingOpen(Refusal):
    """Every daily that the guess could be for is finished."""


class Choice(NamedTuple):
    key: Key
    variant: Variant
    guess: Code
    older: Game | None  # set unless it is one of today's dailies


class WhichGame(NamedTuple):
    id: str
    choices: list[Choice]
    style: Style
    open_board: Game | None = None  # the last one, if the guess has the wrong length for it


def guess_typed(state: State, text: str, named: Variant | None) -> Board | WhichGame:
    state.visit()
    current = _current_game(state)
    if named:
        today = state.today
        older = current and current.variant is named and current.day != today
        if not (current and older and standing(state, current, state.now) is Standing.GRACE):
            current = play.daily(state, named, today)
        return play.guess(state, current, read(named, text), state.now)
    if current and isinstance(guess := read_guess(current.variant, text), str):
        return play.guess(state, current, guess, state.now)

    readings = {v: guess for v in DAILIES if isinstance(guess := read_guess(v, text), str)}
    meant, last = _only_daily_named(text), _last_game(state)
    # Colours typed beside an open game of colours may be a slip in that game.
    rival = last and meant and last.variant.palette is meant.palette and last.day != state.today
    if meant and meant in readings and not rival:
        return play.guess(state, play.daily(state, meant, state.today), readings[meant], state.now)
    keys = {daily_key(variant, state.today): guess for variant, guess in readings.items()}
    if last and not last.draft and isinstance(guess := read_guess(last.variant, text), str):
        keys[last.key] = guess
    if not keys:
        raise _refusal(state, text, last)
    misfit = last and all(len(guess) != last.variant.length for guess in keys.values())
    return _ask(state, keys)._replace(open_board=last if misfit else None)


def guess_on(state: State, key: Key, text: str) -> Board:
    game = play.own_game(state, key)
    return play.guess(state, game, read(game.variant, text, maybe_chatter=True), state.now)


def guess_kept(state: State, kept_id: str, key: Key) -> Board:
    state.visit()
    kept = next((kept for kept in state.player.kept if kept.id == kept_id), None)
    if not kept or key not in kept.readings or state.now >= kept.sent_at + HOUR:
        raise play.Gone
    state.update(kept=tuple(other for other in state.player.kept if other is not kept))
    game = state.game(key) or play.daily(state, *puzzle_of(key))
    return play.guess(state, game, kept.readings[key], kept.sent_at)


def replay(state: State) -> Board | WhichGame | None:
    """What to show for an event that comes again, since its first answer may have been lost."""
    for kept in state.player.kept:
        if kept.id == _kept_id(state):
            return _question(state, kept)
    game = _last_shown(state)
    return board_of(state, game, Note.SEEN) if game else None


def _last_shown(state: State) -> Game | None:
    return state.game(state.player.current) if state.player.current else None


def _last_game(state: State) -> Game | None:
    """A guess that comes late was not meant for a puzzle that opened after it was sent."""
    game = _last_shown(state)
    return game if game and not game.over and (game.day or 0) <= state.today else None


def _current_game(state: State) -> Game | None:
    game = _last_game(state)
    if game and game.draft and state.request.command:
        return None  # /guess never sets a code
    return game if game and state.now < game.touched_at + HOUR else None


def read(variant: Variant, text: str, maybe_chatter: bool = False) -> Code:
    guess = read_guess(variant, text)
    if isinstance(guess, Misread):
        raise _slip(guess, text, maybe_chatter)
    return guess


def _slip(misread: Misread, text: str, maybe_chatter: bool) -> Refusal:
    chatter = maybe_chatter and resemblance(misread.variant, text) <= 0.5
    return SmallTalk() if chatter else Unreadable(misread)


def _only_daily_named(text: str) -> Variant | None:
    named = {variant: named_pegs(variant, text) for variant in DAILIES}
    alone = [
        variant
        for variant, names in named.items()
        if names.difference(*(named[other] for other in DAILIES if other is not variant))
    ]
    return alone[0] if len(alone) == 1 else None


def _refusal(state: State, text: str, current: Game | None) -> Refusal:
    """Explain the slip for the game that the text looks most like, the current one on a tie."""
    candidates = [current.variant, *DAILIES] if current else DAILIES
    likeliest = max(candidates, key=lambda variant: resemblance(variant, text))
    return _slip(cast(Misread, read_guess(likeliest, text)), text, not state.request.command)


def _ask(state: State, keys: dict[Key, Code]) -> WhichGame:
    keys = {key: guess for key, guess in keys.items() if not ((g := state.game(key)) and g.over)}
    if not keys:
        raise NothingOpen
    kept = KeptGuess(_kept_id(state), state.now, keys)
    fresh = [older for older in state.player.kept if state.now < older.sent_at + HOUR]
    state.update(kept=(*fresh, kept)[-KEPT_GUESSES:])
    return _question(state, kept)


def _question(state: State, kept: KeptGuess) -> WhichGame:
    choices = []
    for key, guess in kept.readings.items():
        game = state.game(key)
        variant = game.variant if game else puzzle_of(key)[0]
        choices.append(
            Choice(key, variant, guess, game if game and game.day != state.today else None)
        )
    return WhichGame(kept.id, choices, state.player.style)


def _kept_id(state: State) -> str:
    return hashlib.sha256(state.request.event.encode()).hexdigest()[:8]
