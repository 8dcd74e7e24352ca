"""What is remembered about a player."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple, Self

from bot.engine.days import GRACE, Calendar, Day, Moment, ZoneChanges
from bot.engine.games import Game, Key
from bot.engine.streaks import UNFINISHED, Record, Streak
from bot.engine.variants import Code, Variant

_NO_RECORD = Record()


class Style(StrEnum):
    PICTURE = auto()
    COLORBLIND = auto()
    EMOJI = auto()
    WORDS = auto()

    @property
    def pictured(self) -> bool:
        return self in (Style.PICTURE, Style.COLORBLIND)

    @property
    def notices_edits(self) -> bool:
        """A screen reader announces a new message, but not an edit."""
        return self is not Style.WORDS


class Logic(StrEnum):
    """What happens to a guess that cannot be the code."""

    OFF = auto()
    WARN = auto()
    STRICT = auto()


class Aids(NamedTuple):
    logic: Logic = Logic.OFF
    notes: bool = False

    @property
    def must_fit(self) -> bool:
        """Whether the logic check would object if the coach suggested a mere test."""
        return self.logic is not Logic.OFF


class Tally(NamedTuple):
    """Finished practice games of one variant."""

    played: int = 0
    solved: int = 0
    guesses: int = 0  # over all the solved ones


class Chat(NamedTuple):
    """A server or group."""

    id: str
    platform: str
    external_id: str
    zones: ZoneChanges

    @property
    def zone(self) -> str | None:
        return self.zones[-1][1] if self.zones else None


class KeptGuess(NamedTuple):
    """A typed guess that waits for its player to say which game it is for."""

    id: str
    sent_at: Moment
    readings: Mapping[Key, Code]


class Question(NamedTuple):
    """What the bot has just asked, so that the next bare message is the answer."""

    platform: str
    about: str  # as in Reply.asks
    asked_at: Moment


class Excuses(NamedTuple):
    """What outages have meant for one player."""

    days: tuple[Day, ...] = ()  # in order
    judged: Day = 0  # the last date whose verdict is final
    told: Day = 0  # the last excused date that they have been told of


class Player(NamedTuple):
    id: int
    calendar: Calendar
    zone_chosen: bool = False
    zone_offered: bool = False
    home: Chat | None = None  # where they first played
    current: Key | None = None  # the game last opened or played
    shown_at: Moment = 0  # when that was, if its own `touched_at` does not tell
    kept: tuple[KeptGuess, ...] = ()
    records: Mapping[str, Record] = {}
    weeks: Record = _NO_RECORD  # of weekly codes, by their numbers
    practice: Mapping[str, Tally] = {}
    chosen_style: Style | None = None
    colorblind: bool = False  # for every board that is drawn; it outlasts a spell of a text style
    aids: Aids = Aids()
    # By variant: losses through a link, or a grace cut short.
    pardoned: Mapping[str, Sequence[Day]] = {}
    excuses: Excuses = Excuses()
    link_tries: tuple[Moment, ...] = ()
    question: Question | None = None
    kept_zones: ZoneChanges = ()  # those of a home chat that is gone
    came_from: str | None = None  # "platform:id" of the chat whose link they last opened
    reminder_offered: bool = False
    reminder_paused: bool = False  # until their next guess
    welcomed_day: Day = 0  # on which they last came back after an absence
    guessed_day: Day = 0  # of their last guess at any game, once any welcome has been said
    guessed_alone: bool = False  # whether their last guess went to a game of their own
    chosen_language: str | None = None
    app_language: str = ""  # the last one seen; empty if it is unknown or not offered
    language_told: bool = False  # whether they know how to change it

    def last_saw(self, game: Game) -> Moment:
        return max(game.touched_at, self.shown_at) if game.key == self.current else game.touched_at

    @property
    def style(self) -> Style:
        return self.chosen_style or Style.PICTURE

    @property
    def picture_style(self) -> Style:
        return Style.COLORBLIND if self.colorblind else Style.PICTURE

    @property
    def dated(self) -> bool:
        """Whether they have guessed at a puzzle in its time. Their date then never goes back."""
        return bool(self.records or self.weeks.outcomes)

    @property
    def newcomer(self) -> bool:
        return not (self.dated or self.practice or self.chosen_style)

    @property
    def excused(self) -> tuple[Day, ...]:
        """The dates that break no streak if they are unfinished."""
        return self.calendar.excused + self.excuses.days

    def record(self, variant: Variant) -> Record:
        return self.records.get(variant.key, _NO_RECORD)

    def caught_up(self, installs_zones: ZoneChanges, now: Moment) -> Self:
        """Without a zone of their own, a player has their home chat's, or else the install's."""
        if self.zone_chosen:
            return self.keeping(self.calendar.mended(now))
        zones = installs_zones
        if chats := self.kept_zones or (self.home and self.home.zones):
            zones = [*(change for change in zones if change[0] <= chats[0][0]), *chats]
        return self.keeping(self.calendar.following(zones, now))

    def keeping(self, calendar: Calendar) -> Self:
        """Before their first dated guess, a player takes even an earlier date."""
        if calendar is self.calendar:
            return self
        if not self.dated:
            return self._replace(calendar=Calendar(calendar.zone, calendar.changed_at))
        pardoned, day = dict(self.pardoned), calendar.previous - 1
        if calendar.deadline(day, started=True) < calendar.ends(day) + GRACE:
            # The change ended an hour of grace, which only a game that was begun had.
            for key, record in self.records.items():
                if record.on(day) == UNFINISHED:
                    pardoned[key] = sorted({*pardoned.get(key, ()), day})
        return self._replace(calendar=calendar, pardoned=pardoned)

    def open_since(self, variant: Variant, now: Moment) -> Day:
        """The earliest date that can still be solved in time."""
        today = self.calendar.today(now)
        begun = self.record(variant).on(today - 1) == UNFINISHED
        return today - 1 if begun and now < self.calendar.deadline(today - 1, begun) else today

    def streak(
        self, variant: Variant, now: Moment, for_everyone: frozenset[Day] = frozenset()
    ) -> Streak:
        today, open_since = self.calendar.today(now), self.open_since(variant, now)
        pardoned = for_everyone.union(self.pardoned.get(variant.key, ()))
        return self.record(variant).streak(today, open_since, self.excused, pardoned)
