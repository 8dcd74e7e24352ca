"""The web board's sign-in links and sessions, each known only by the hash of its token."""

from collections.abc import Collection, Iterable

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import erasures, events, install, tables
from storage.statements import StoredRow, Values, among, insert_new, upsert
from storage.tables import web_sessions, web_sign_outs


async def add(connection: AsyncConnection, row: Values) -> None:
    await insert_new(connection, web_sessions, [{"is_link": False, **row}])


async def replace_link(connection: AsyncConnection, row: Values) -> None:
    earlier = web_sessions.c.player_id == row["player_id"], web_sessions.c.is_link
    await connection.execute(delete(web_sessions).where(*earlier))
    await add(connection, {**row, "is_link": True})


async def take_link(connection: AsyncConnection, digest: str, now: float) -> StoredRow | None:
    live = web_sessions.c.digest == digest, web_sessions.c.is_link, web_sessions.c.expires_at > now
    taking = delete(web_sessions).where(*live).returning(web_sessions)
    return (await connection.execute(taking)).first()


async def extend(connection: AsyncConnection, digests: Collection[str], until: float) -> None:
    """A session that has been ended meanwhile stays ended."""
    chosen = among(connection, web_sessions.c.digest, digests)
    await connection.execute(update(web_sessions).where(chosen).values(expires_at=until))


async def find_sessions(
    connection: AsyncConnection, digests: Collection[str]
) -> dict[str, StoredRow]:
    """Links too."""
    query = select(web_sessions).where(among(connection, web_sessions.c.digest, digests))
    return {row.digest: row for row in await connection.execute(query)}


async def end_all(
    connection: AsyncConnection, player_id: int, whos: Iterable[str], now: float
) -> None:
    await connection.execute(delete(web_sessions).where(web_sessions.c.player_id == player_id))
    await upsert(connection, web_sign_outs, [{"who": who, "at": now} for who in whos])


async def mark_erased(connection: AsyncConnection, player_id: int, now: float) -> None:
    """Note why these sessions end. It is kept among the events, and pruned with them."""
    query = select(web_sessions.c.digest).where(web_sessions.c.player_id == player_id)
    await events.claim(connection, [_erased(d) for d in await connection.scalars(query)], now)


async def was_erased(connection: AsyncConnection, digest: str) -> bool:
    platform, event = _erased(digest)
    query = select(tables.events).filter_by(platform=platform, id=event)
    return (await connection.execute(query)).first() is not None


def _erased(digest: str) -> events.Event:
    return "web", f"erased.{digest}"


async def signed_out_at(connection: AsyncConnection, who: str) -> float:
    """By their own wish, or with everyone at a restore."""
    query = select(web_sign_outs.c.at).where(web_sign_outs.c.who == who)
    everyone: float = await install.get(connection, erasures.ALL_SIGNED_OUT) or 0
    return max(await connection.scalar(query) or 0, everyone)
