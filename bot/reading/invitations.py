"""The challenge that a text names: an invitation in any language, a link, or an id."""

import re
from typing import NamedTuple

from bot.service.challenges import ID_LENGTH, ID_LETTERS, is_varied

LONGEST_INVITATION = 2000  # characters, with whatever a chat app adds to a copied message

_LETTER = f"[{ID_LETTERS}]"
_ID = re.compile(f"{_LETTER}{{{ID_LENGTH}}}", re.IGNORECASE | re.ASCII)
_LINK = re.compile(r"(?:[?&]challenge=|=go(?:_|:|%3A)challenge-)([a-z]*)", re.IGNORECASE | re.ASCII)
_COMMAND = re.compile(r"/challenge(?:@\w+)?\s+(?:code:\s*)?([a-z]+)", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")
_PART = re.compile(f"{_LETTER}{{0,{ID_LENGTH - 1}}}", re.IGNORECASE | re.ASCII)
_LONGER_THAN_A_GUESS = 6  # in other languages an id's letters are the initials of pegs


class Named(NamedTuple):
    """At least one of these is so."""

    ids: frozenset[str] = frozenset()
    cut: bool = False  # there is only the beginning of an id


def read_invitation(text: str) -> Named | None:
    """None for a text that may be something else, such as a guess.

    A whole id outweighs a cut one, and one in a link or command outweighs a word, such as a name.
    """
    linked, commanded = _LINK.findall(text), _COMMAND.findall(text)
    words = _WORD.findall(text)
    # A field of one line may join the next line's first word to the id.
    marked = [found[0] for word in linked + commanded if (found := _ID.match(word))]
    loose = [word for word in words if _ID.fullmatch(word) and is_varied(word)]
    if ids := marked or loose:
        return Named(frozenset(map(str.upper, ids)))
    alone = len(words) == 1 and len(words[0]) >= _LONGER_THAN_A_GUESS and is_varied(words[0])
    if (
        any(map(_PART.fullmatch, linked))
        or any(map(is_cut_id, commanded))
        or (alone and is_cut_id(words[0]))
    ):
        return Named(cut=True)
    mistyped = frozenset(filter(None, map(read_id, linked)))
    return Named(mistyped) if mistyped else None


def read_id(text: str) -> str | None:
    """Where an id is expected. Also one with a slip or two in it, which is then not found."""
    letters = re.sub(r"^/?CHALLENGE|[\s#-]", "", text.strip().upper())
    strangers = sum(letter not in ID_LETTERS for letter in letters)
    return letters if re.fullmatch("[A-Z]{7,11}", letters) and strangers <= 2 else None


def is_cut_id(word: str) -> bool:
    """A few small letters are more likely pegs' initials."""
    return bool(_PART.fullmatch(word)) and (word.isupper() or len(word) >= _LONGER_THAN_A_GUESS)
