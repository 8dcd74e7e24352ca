"""Use cases: who has played in a chat today, and who is named there."""

from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Room
from bot.engine.days import Day, Moment, local_day, moment_of
from bot.languages import tr
from bot.service.core.mapping import chat_from
from bot.service.core.state import State
from bot.service.recap import Turnout, turnouts
from bot.spans import clean
from storage import chats, together

LONGEST_NAME = 24


class Today(NamedTuple):
    """It can be asked for again and again, so it holds no results."""

    day: Day
    turnout: Turnout
    shared_board: bool  # whether one has had a guess today


async def so_far(
    connection: AsyncConnection, platform: str, room: Room, usual_zone: str, now: Moment
) -> Today:
    row = await chats.find(connection, platform, room.chat)
    chat = chat_from(row) if row else None
    zone = (chat and chat.zone) or usual_zone
    day, turnout = local_day(now, zone), Turnout()
    if chat:
        turnout = (await turnouts(connection, [chat], day, usual_zone, now))[chat.id]
    shared = await together.guessed_since(connection, platform, room.chat, moment_of(day, zone))
    return Today(day, turnout, shared)


def is_named(state: State, room: Room) -> bool:
    chat = state.chat(state.request.platform, room.chat)
    member = state.look_up(chats.member, chat.id, state.player.id)
    return bool(member and member.name)


def count_in(state: State, room: Room) -> None:
    """The chat does not become their home, which could move their puzzle day."""
    state.joined = state.chat(state.request.platform, room.chat)


def count_guesser_in(state: State, room: Room) -> None:
    """A guess on the shared board. For a newcomer, this chat is where they first played."""
    if state.player.dated:
        count_in(state, room)
    else:
        state.visit()


def choose_naming(state: State, room: Room, named: bool) -> None:
    chat = state.chat(state.request.platform, room.chat)
    if named:
        count_in(state, room)
        name = clean(state.request.name, LONGEST_NAME) or tr("Someone")
        state.then(chats.name_member, chat.id, state.player.id, name)
    elif is_named(state, room):
        state.then(chats.name_member, chat.id, state.player.id, None)
