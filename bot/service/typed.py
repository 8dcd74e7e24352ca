"""Use cases: which game gets a typed guess. None gets one that the player may not have meant."""

import hashlib
from typing import NamedTuple

from bot.chat import Request
from bot.engine.days import HOUR, is_recent
from bot.engine.games import Game, Key, daily_key, puzzle_of
from bot.engine.variants import DAILIES, VARIANTS, Code, Variant
from bot.engine.visible import VisibleGame
from bot.languages.catalogues import ENGLISH
from bot.reading.counts import spell_out
from bot.reading.pegs import Fault, Misread, named_pegs, resemblance
from bot.reading.talk import could_be_talk, has_counts, is_one_word, read_message
from bot.service import play
from bot.service.core.boards import Board, board_of, standing
from bot.service.core.players import KeptGuess, Style
from bot.service.core.state import Refusal, State
from bot.service.core.visible import Note, Standing
from storage import events, together

KEPT_GUESSES = 5
SHARED = "g."  # begins the key of a shared board among a kept guess's readings


class Unreadable(Refusal):
    def __init__(self, misread: Misread) -> None:
        self.misread = misread


class SmallTalk(Refusal):
    """A bare message that is not even trying to be a guess."""

    def __init__(self, variant: Variant | None = None) -> None:
        self.variant = variant  # of the board that is open


class SettingACode(Refusal):
    """The text suits only the challenge whose code is being set, and did not go there."""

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


def guess_typed(
    state: State, text: str, named: Variant | None, doubtful: bool = False
) -> Board | WhichGame:
    state.visit()
    current, language = _current_game(state), state.request.language
    if named:
        today = state.today
        older = current and current.variant is named and current.day != today
        if not (current and older and standing(state, current, state.now) is Standing.GRACE):
            current = play.daily(state, named, today)
        return enter(state, current, text, doubtful)
    shared = _shared_reading(state, text)
    if current and not shared and isinstance(read_message(current.variant, text, language), str):
        return enter(state, current, text, doubtful)

    readings = {
        v: guess for v in DAILIES if isinstance(guess := read_message(v, text, language), str)
    }
    meant, last = _only_daily_named(text, language), open_game(state)
    # Colours typed beside an open game of colours may be a slip in that game.
    rival = last and meant and last.variant.palette == meant.palette and last.day != state.today
    may_be_a_code = current and current.draft
    clear = meant in readings and not (rival or shared or doubtful or may_be_a_code)
    if (
        meant
        and clear
        and (has_counts(meant, text, language) or not in_doubt(state.request, meant, text))
    ):
        return enter(state, play.daily(state, meant, state.today), text)
    keys = shared | {daily_key(v, state.today): guess for v, guess in readings.items()}
    if (
        last
        and not last.draft
        and isinstance(guess := read_message(last.variant, text, language), str)
    ):
        keys[last.key] = guess
    if not keys:
        raise _refusal(state, text, last)
    misfit = last and all(len(guess) != last.variant.length for guess in keys.values())
    return _ask(state, keys)._replace(open_board=last.visible() if last and misfit else None)


def guess_on(state: State, key: Key, text: str) -> Board:
    game = play.own_game(state, key)
    read(game.variant, text, maybe_chatter=True, language=state.request.language)
    return enter(state, game, text)


def enter(state: State, game: Game, text: str, doubtful: bool = False) -> Board:
    """Play the text or, if it could be something else, leave it in the row."""
    guess = read(game.variant, text, language=state.request.language)
    if doubtful or in_doubt(state.request, game.variant, text):
        return play.fill_row(state, game, guess)
    return play.guess(state, game, guess, state.now)


def in_doubt(request: Request, variant: Variant, text: str) -> bool:
    """Counts are in doubt even after /guess, since their numbers could be pegs."""
    bare, language = not request.command, request.language
    return (
        request.forwarded
        or has_counts(variant, text, language)
        or (bare and could_be_talk(variant, text, language))
    )


def guess_kept(state: State, kept_id: str, key: Key) -> Board:
    state.visit()
    kept = find_kept(state, kept_id, key)
    forget_kept(state, kept_id)
    game = play.own_game(state, key) if state.game(key) else play.daily(state, *puzzle_of(key))
    return play.guess(state, game, kept.readings[key], kept.sent_at)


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
    return game if game and not game.over and (game.day or 0) <= state.today else None


def visible_game(state: State) -> VisibleGame | None:
    game = open_game(state)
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
        return play.check_row(state, game.key, game.turn)
    return play.show(state, game) if (game := open_game(state)) else None


def _current_game(state: State) -> Game | None:
    game = open_game(state)
    if game and game.draft and state.request.command:
        return None  # /guess never sets a code
    return game if game and is_recent(game.touched_at, state.now, HOUR) else None


def read(variant: Variant, text: str, maybe_chatter: bool = False, language: str = ENGLISH) -> Code:
    guess = read_message(variant, text, language)
    if isinstance(guess, Misread):
        raise _slip(guess, text, maybe_chatter, language)
    return guess


def _slip(misread: Misread, text: str, maybe_chatter: bool, language: str) -> Refusal:
    variant = misread.variant
    unlike = resemblance(variant, text, language) <= 0.5 or is_one_word(variant, text, language)
    understood = misread.fault is Fault.CLOCK_TIME or has_counts(variant, text, language)
    chatter = maybe_chatter and unlike and not understood
    return SmallTalk(variant) if chatter else Unreadable(misread)


def _shared_reading(state: State, text: str) -> dict[Key, Code]:
    """The guess for this channel's shared board, if the player's last one went there."""
    request = state.request
    if state.player.guessed_alone or not request.room:
        return {}
    board = state.look_up(together.guessed_on, request.platform, *request.room, request.who)
    if not board:
        return {}
    guess = read_message(VARIANTS[board.variant], text, request.language)
    return {SHARED + board.id: guess} if isinstance(guess, str) else {}


def _only_daily_named(text: str, language: str) -> Variant | None:
    named = {v: named_pegs(v, spell_out(v, text, language) or text, language) for v in DAILIES}
    alone = [
        variant
        for variant, names in named.items()
        if names.difference(*(named[other] for other in DAILIES if other is not variant))
    ]
    return alone[0] if len(alone) == 1 else None


def _refusal(state: State, text: str, current: Game | None) -> Refusal:
    """Explain the slip for the game that the text looks most like, the current one on a tie."""
    language = state.request.language
    candidates = [current.variant, *DAILIES] if current else DAILIES
    likeliest = max(
        candidates, key=lambda v: (has_counts(v, text, language), resemblance(v, text, language))
    )
    misread = read_message(likeliest, text, language)
    if isinstance(misread, str):
        return SettingACode(current.key if current else "")
    slip = _slip(misread, text, not state.request.command, language)
    return SmallTalk(current and current.variant) if isinstance(slip, SmallTalk) else slip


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
