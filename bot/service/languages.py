"""Which language a player or a chat gets, and the use cases that change it."""

from contextlib import suppress
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Request, Room
from bot.languages.catalogues import ENGLISH, best_match, offered
from bot.service.core.batched_reads import BatchedRead
from bot.service.core.players import Player
from bot.service.core.state import State
from storage import languages
from storage.database import Database, Outage


class OwnLanguage(NamedTuple):
    code: str
    typing: str  # the language in which their words are read
    app_changed: bool = False  # since it was stored
    leaving: str = ""  # the language that this replaces, if its player is still to be told


class Languages:
    """Looks up which language to speak. In an outage it gives its best guess."""

    def __init__(self, database: Database) -> None:
        self.default = ENGLISH
        self._players = BatchedRead(database, languages.of_players)
        self._chats = BatchedRead(database, languages.of_chats)

    def first_of(self, *codes: str | None) -> str:
        return next((code for code in codes if code in offered() and code), self.default)

    def of_player(self, player: Player) -> str:
        return self.first_of(player.chosen_language, player.app_language)

    async def of_sender(self, request: Request) -> OwnLanguage:
        """Where every reply is public, the chat's language stands in for one that is unknown."""
        stored, usual = None, None
        if request.room and not request.can_whisper:
            usual = await self.of_chat(request.platform, request.room)
        with suppress(Outage):
            stored = request.user and await self._players.get((request.platform, request.user))
        chosen, last, told = stored or (None, app_language(request), True)
        app = app_language(request, last)
        code = self.first_of(chosen, app, usual, best_match(request.locale))
        # English is always read, so its speakers can also type the names that the room is shown.
        typing = usual if usual and code == ENGLISH else code
        if app == last:
            return OwnLanguage(code, typing)
        before = self.first_of(chosen, last, usual)
        return OwnLanguage(code, typing, True, "" if told or before == code else before)

    async def of_chat(self, platform: str, room: Room) -> str:
        stored = None
        with suppress(Outage):
            stored = await self._chats.get((platform, room.chat))
        return self.first_of(stored)


def app_language(request: Request, last: str = "") -> str:
    """That of the sender's app, where `last` is the one known so far.

    A browser is no such app: its language would take turns with the chat's. It counts only while
    no other is known, and is never stored.
    """
    if request.page and not request.page.in_chat_app:
        return last
    return (best_match(request.locale) or "") if request.locale else last


def follow_app(state: State, told: bool) -> None:
    app = app_language(state.request, state.player.app_language)
    state.update(app_language=app, language_told=told or state.player.language_told)


def choose(state: State, code: str | None) -> Player:
    """None follows the app again."""
    app = app_language(state.request, state.player.app_language)
    state.update(chosen_language=code, app_language=app, language_told=True)
    return state.player


async def begin_chat(connection: AsyncConnection, request: Request, room: Room) -> None:
    """A new chat speaks as whoever added the bot. An app in English says too little for that."""
    key, code = (request.platform, room.chat), app_language(request)
    if code not in ("", ENGLISH) and not (await languages.of_chats(connection, [key])).get(key):
        await languages.set_for_chat(connection, *key, code)
