"""The half-filled row, and what each tap does to it."""

from typing import NamedTuple, Self

EMPTY = "0"


class Row(NamedTuple):
    pegs: str  # a digit per slot, or EMPTY
    slot: int | None = 0  # the highlighted slot; None once the row is full

    @classmethod
    def blank(cls, length: int) -> Self:
        return cls(EMPTY * length)

    @property
    def full(self) -> bool:
        return EMPTY not in self.pegs

    @property
    def untouched(self) -> bool:
        return self == self.blank(len(self.pegs))

    def dropping(self, peg: str) -> Self:
        """Fill the highlighted slot, and move on to the next empty one."""
        if self.slot is None:
            return self
        pegs = self._with(self.slot, peg)
        onward = (pegs + pegs).find(EMPTY, self.slot)
        return self._replace(pegs=pegs, slot=onward % len(pegs) if onward >= 0 else None)

    def tapping(self, slot: int) -> Self:
        """A first tap selects a slot and a second clears it."""
        pegs = self._with(slot, EMPTY) if slot == self.slot else self.pegs
        return self._replace(pegs=pegs, slot=slot)

    def deleting(self) -> Self:
        """Clear the nearest peg at or before the highlight, or else the last one."""
        filled = [slot for slot, peg in enumerate(self.pegs) if peg != EMPTY]
        if not filled:
            return self._replace(slot=0)
        before = [slot for slot in filled if self.slot is not None and slot <= self.slot]
        slot = (before or filled)[-1]
        return self._replace(pegs=self._with(slot, EMPTY), slot=slot)

    def _with(self, slot: int, peg: str) -> str:
        return self.pegs[:slot] + peg + self.pegs[slot + 1 :]


class Pressed(NamedTuple):
    """What a board showed when its button was pressed."""

    turn: int
    board: int = 0  # which of the game's boards it is
    version: int = 0  # of the row


class RowLog(NamedTuple):
    """Enough to tell whether a board's player knows the row, though the board may lag behind."""

    shown: int = 0  # how often the game was shown, which gives each new board its number
    version: int = 0
    board: int = 0  # the one that was tapped last
    since: int = 0  # from this version on, only that board's taps have changed the row

    def known_to(self, pressed: Pressed) -> bool:
        return pressed.version == self.version or self._own(pressed)

    def showing(self) -> Self:
        return self._replace(shown=self.shown + 1)

    def changing(self, pressed: Pressed | None, from_blank: bool = False) -> Self:
        """Note a tap or, with no press, a row that was typed."""
        version = self.version + 1
        if not pressed:
            return self._replace(version=version, since=version)
        if self._own(pressed):
            return self._replace(version=version)
        since = pressed.version if from_blank or self.known_to(pressed) else version
        return self._replace(version=version, board=pressed.board, since=since)

    def _own(self, pressed: Pressed) -> bool:
        return pressed.board == self.board and pressed.version >= self.since
