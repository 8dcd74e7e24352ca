"""A game and how it stands for its player. Views get only its `visible` part."""

from typing import NamedTuple

from bot.engine.days import Day, Moment
from bot.engine.games import Game
from bot.engine.progress import fitting_guesses
from bot.engine.streaks import UNFINISHED, UNPLAYED
from bot.engine.variants import DAILIES, Variant
from bot.service.core.players import Player
from bot.service.core.state import State
from bot.service.core.visible import Ending, Note, SharedResult, Standing, VisibleBoard


class Board(NamedTuple):
    game: Game
    player: Player
    now: Moment
    standing: Standing
    note: Note | None = None
    ending: Ending | None = None
    offer_zone: bool = False
    chats_day: Day | None = None  # the date in the chat whose post led here, if it is another
    offer_reminder: bool = False
    shares_back: str = ""  # the id of the group that the player came from
    first_win: bool = False
    offer_tutorial: bool = False

    @property
    def may_hint(self) -> bool:
        """The coach goes by the clues alone, so it knows less than a tutorial has told."""
        return (self.game.practice and not self.game.tutorial) or self.standing is Standing.ARCHIVE

    @property
    def all_fitted(self) -> bool:
        """Whether this puzzle, won or lost in time, had no guess that the clues ruled out."""
        return self.game.counted and fitting_guesses(self.game.visible()) == self.game.turn

    def visible(self) -> VisibleBoard:
        game, yesterday = self.game, self.player.calendar.today(self.now) - 1
        recent = game.outcome == UNFINISHED or yesterday in game.dates
        return VisibleBoard(
            game=game.visible(),
            player=self.player,
            now=self.now,
            standing=self.standing,
            note=self.note,
            ending=self.ending,
            offer_zone=self.offer_zone,
            chats_day=self.chats_day,
            offer_reminder=self.offer_reminder,
            shares_back=self.shares_back,
            may_hint=self.may_hint,
            too_late=self.standing is Standing.ARCHIVE and recent,
            first_win=self.first_win,
            offer_tutorial=self.offer_tutorial,
            dealt=game.draft and game.over and not game.code,
            all_fitted=self.all_fitted,
        )

    def result(self) -> SharedResult:
        game, counted = self.game, self.standing is Standing.DAILY
        return SharedResult(
            key=game.key,
            variant=game.variant,
            mode=game.mode,
            day=game.day,
            marks=tuple(marks for _, marks in game.clues[len(game.given) :]),
            won=game.won,
            hinted=game.hinted,
            practice=game.practice,
            challenge=game.challenge,
            from_archive=self.standing is Standing.ARCHIVE,
            streak=self.ending.streak.current if self.ending and counted else 0,
            all_fitted=self.all_fitted,
        )


def deadline(state: State, game: Game) -> Moment:
    """Before when a guess counts. For a game with no date, that is never."""
    if not game.dates:
        return 0
    return state.player.calendar.deadline(game.dates[-1], game.outcome == UNFINISHED)


def standing(state: State, game: Game, now: Moment) -> Standing:
    if not game.dates:
        return Standing.UNDATED
    if game.counted:
        return Standing.DAILY
    if game.over:
        return Standing.ARCHIVE
    if now < state.player.calendar.ends(game.dates[-1]):
        return Standing.DAILY
    return Standing.GRACE if now < deadline(state, game) else Standing.ARCHIVE


def board_of(state: State, game: Game, note: Note | None = None) -> Board:
    leads_on = game.over and (game.dates or game.tutorial)
    ending = _ending(state, game.variant) if leads_on else None
    now = state.arrived
    return Board(
        game,
        state.player,
        now,
        standing(state, game, now),
        note,
        ending,
        shares_back=state.came_from,
    )


def _ending(state: State, variant: Variant) -> Ending:
    player = state.player
    today = player.calendar.today(state.arrived)
    still_open = [v for v in DAILIES if player.record(v).on(today) in (UNPLAYED, UNFINISHED)]
    return Ending(state.streak(variant), player.calendar.ends(today), tuple(still_open))
