"""Use cases: one player on several platforms."""

import hashlib
import secrets
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Request
from bot.engine.days import Day, Moment, is_recent
from bot.service.core.day_jump import DayJump, day_jump
from bot.service.core.install import Install
from bot.service.core.mapping import player_from, player_values
from bot.service.core.outages import load_outages
from bot.service.core.players import Player
from bot.service.core.schedules import Schedule, save
from bot.service.core.state import Refusal, State
from bot.service.merging import merged_player
from bot.service.merging_games import merge_games
from bot.service.play import StaleButton
from bot.service.web import end_sessions
from storage import attendance, chats, erasures, linking, players, schedules

LINK_CODE_TTL = 600  # seconds, of a code and of a count of wrong tries
TRIES = 5
_SIGNS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"  # none that look alike
_LENGTH = 12  # 60 bits


class LinkProblem(Enum):
    UNKNOWN = auto()
    TOO_MANY_TRIES = auto()
    OWN = auto()
    SAME_PLATFORM = auto()


class CannotLink(Refusal):
    def __init__(self, problem: LinkProblem) -> None:
        self.problem = problem


class Side(NamedTuple):
    player: Player
    platforms: list[str]


class Proposal(NamedTuple):
    digest: str
    sides: tuple[Side, Side]
    merged: Player
    now: Moment
    pardoned: frozenset[Day]

    @property
    def jump(self) -> DayJump | None:
        """Of the side that is behind, since the later date stands."""
        jumps = (day_jump(side.player, self.merged, self.now) for side in self.sides)
        return min(filter(None, jumps), default=None)


def new_code() -> str:
    return "".join(secrets.choice(_SIGNS) for _ in range(_LENGTH))


def offer(state: State, code: str) -> Side:
    state.then(linking.put_code, state.player.id, _digest(code), state.arrived)
    return own_side(state)


def own_side(state: State) -> Side:
    linked = [row.platform for row in state.look_up(linking.identities_of, state.player.id)]
    return Side(state.player, linked or [state.request.platform])


def propose(state: State, code: str) -> Proposal | LinkProblem:
    """A wrong try must be saved, so it is returned and not raised."""
    player, now = state.player, state.arrived
    tries = tuple(at for at in player.link_tries if is_recent(at, now, LINK_CODE_TTL))
    if len(tries) >= TRIES:
        return LinkProblem.TOO_MANY_TRIES
    state.update(link_tries=(*tries, now))
    mine, digest = own_side(state), _digest(code)
    found = state.look_up(
        _owner_of, digest, player.id, tuple(mine.platforms), state.request.who, now
    )
    if isinstance(found, LinkProblem):
        return found
    state.update(link_tries=tries)
    state.then(linking.claim_code, digest, state.request.who)
    theirs = found._replace(player=found.player.caught_up(state.install.zones, now))
    merged = merged_player(theirs.player, player, now)
    return Proposal(digest, (theirs, mine), merged, now, state.look_up(load_outages).pardoned)


async def withdraw(connection: AsyncConnection, code: str) -> None:
    await linking.take_code(connection, _digest(code))


async def link(
    connection: AsyncConnection, request: Request, digest: str, install: Install, now: Moment
) -> list[str]:
    """Merge the sender into the code's owner, and return the platforms that are now one."""
    code = await linking.take_code(connection, digest, request.who)
    sender = await players.find(connection, request.platform, [request.user])
    if not (code and sender) or not is_recent(code.made_at, now, LINK_CODE_TTL):
        raise CannotLink(LinkProblem.UNKNOWN)
    both = {
        row.id: player_from(row).caught_up(install.zones, now)
        for row in await players.by_id(connection, [code.player_id, sender[0].id], lock=True)
    }
    platforms = [row.platform for i in both for row in await linking.identities_of(connection, i)]
    if len(both) < 2 or len(set(platforms)) < len(platforms):
        raise CannotLink(LinkProblem.OWN if len(both) < 2 else LinkProblem.SAME_PLATFORM)
    kept, other = both[code.player_id], both[sender[0].id]
    player = merged_player(kept, other, now)
    for side in (kept, other):
        await attendance.count_out(connection, side.id)
    await merge_games(connection, kept.id, other.id)
    await _merge_reminders(connection, player, other.id, now)
    await linking.hand_over(connection, other.id, kept.id)
    await players.remove(connection, other.id)
    await erasures.note_merge(connection, erasures.PLAYER, kept.id, other.id)
    await attendance.count_in(connection, kept.id)
    await players.save(connection, [player_values(player)])
    return sorted(platforms)


async def unlink(
    connection: AsyncConnection, request: Request, keeper: str, now: Moment
) -> list[str]:
    """Part the sender from the rest, and return the platforms that start afresh."""
    found = await players.find(connection, request.platform, [request.user], lock=True)
    linked = (
        [row.platform for row in await linking.identities_of(connection, found[0].id)]
        if found
        else []
    )
    if keeper not in linked or len(linked) < 2:
        raise StaleButton
    others = [platform for platform in linked if platform != keeper]
    leaving = others if keeper == request.platform else [request.platform]
    await end_sessions(connection, found[0].id, now)
    await linking.detach(connection, found[0].id, leaving)
    await erasures.note_unlinking(connection, found[0].id, leaving, now)
    if found[0].home_platform in leaving and (
        home := await chats.get(connection, found[0].home_id)
    ):
        await chats.move_out(connection, home, [found[0].id])
    return leaving


def _digest(code: str) -> str:
    """Only this is stored, so that a copy of the database links nobody."""
    signs = "".join(filter(str.isalnum, code.upper())).removeprefix(
        "LINK"
    )  # pasted with its command
    return hashlib.sha256(signs.encode(errors="replace")).hexdigest()[:32]


async def _owner_of(
    connection: AsyncConnection,
    digest: str,
    player_id: int,
    mine: tuple[str, ...],
    who: str,
    now: Moment,
) -> Side | LinkProblem:
    code = await linking.find_code(connection, digest, now - LINK_CODE_TTL)
    if not code or code.claimant not in (None, who):
        return LinkProblem.UNKNOWN
    if code.player_id == player_id:
        return LinkProblem.OWN
    platforms = [row.platform for row in await linking.identities_of(connection, code.player_id)]
    if set(platforms) & set(mine):
        return LinkProblem.SAME_PLATFORM
    [row] = await players.by_id(connection, [code.player_id])
    return Side(player_from(row), platforms)


async def _merge_reminders(
    connection: AsyncConnection, kept: Player, other: int, now: Moment
) -> None:
    """The one that was set last stays."""
    rows = [await schedules.of_player(connection, i, lock=True) for i in (kept.id, other)]
    found = sorted(
        (Schedule(**row._mapping) for row in rows if row),
        key=lambda s: (s.due_at is not None, s.set_at),
    )
    if not found:
        return
    *dropped, staying = found
    for schedule in dropped:
        await schedules.remove(connection, schedule.id)
    last_day = max(schedule.last_day for schedule in found)
    await save(
        connection, [staying._replace(zone=kept.calendar.zone, last_day=last_day).retimed(now)]
    )
