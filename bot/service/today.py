"""Use cases: how today is going in a chat, and who counts there."""

from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Room
from bot.engine.days import Day, Moment, local_day
from bot.languages import tr
from bot.service.core.mapping import chat_from
from bot.service.core.state import State
from bot.service.recap import GameRecap, recap
from bot.spans import clean
from storage import chats

LONGEST_NAME = 24


class Today(NamedTuple):
    day: Day
    games: list[GameRecap]


class Membership(NamedTuple):
    counted: bool
    named: bool


async def so_far(
    connection: AsyncConnection, platform: str, room: Room, usual_zone: str, now: Moment
) -> Today:
    chat = await chats.find(connection, platform, room.chat)
    day = local_day(now, (chat and chat_from(chat).zone) or usual_zone)
    found = await recap(connection, chat.id, day + 1, now) if chat else None
    # Two looks at a growing spread would tell how many guesses the latest name took.
    return Today(day, [game._replace(spread=()) for game in found.games] if found else [])


def membership(state: State, room: Room) -> Membership:
    chat = state.chat(state.request.platform, room.chat)
    member = state.look_up(chats.member, chat.id, state.player.id)
    return Membership(bool(member), bool(member and member.name))


def count_in(state: State, room: Room) -> None:
    """The chat does not become their home, which could move their puzzle day."""
    state.joined = state.chat(state.request.platform, room.chat)


def choose_naming(state: State, room: Room, named: bool) -> None:
    count_in(state, room)
    chat = state.chat(state.request.platform, room.chat)
    name = clean(state.request.name, LONGEST_NAME) or tr("Someone")
    state.then(chats.name_member, chat.id, state.player.id, name if named else None)
