"""The web board's sign-in links and sessions, each known only by the hash of its token."""

from collections.abc import Iterable

from sqlalchemy import bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import Found, Values, insert_new, upsert
from storage.tables import web_sessions, web_sign_outs

_IS_LIVE = (web_sessions.c.digest == bindparam("wanted")) & (
    web_sessions.c.expires_at > bindparam("now")
)
_SESSION = select(web_sessions.c.platform, web_sessions.c.user_id).where(
    _IS_LIVE, ~web_sessions.c.is_link
)


async def add(connection: AsyncConnection, row: Values) -> None:
    await insert_new(connection, web_sessions, [{"is_link": False, **row}])


async def replace_link(connection: AsyncConnection, row: Values) -> None:
    earlier = web_sessions.c.player_id == row["player_id"], web_sessions.c.is_link
    await connection.execute(delete(web_sessions).where(*earlier))
    await add(connection, {**row, "is_link": True})


async def take_link(connection: AsyncConnection, digest: str, now: float) -> Found | None:
    taking = delete(web_sessions).where(_IS_LIVE, web_sessions.c.is_link).returning(web_sessions)
    return (await connection.execute(taking, {"wanted": digest, "now": now})).first()


async def find_session(connection: AsyncConnection, digest: str, now: float) -> Found | None:
    return (await connection.execute(_SESSION, {"wanted": digest, "now": now})).first()


async def end_all(
    connection: AsyncConnection, player_id: int, whos: Iterable[str], now: float
) -> None:
    await connection.execute(delete(web_sessions).where(web_sessions.c.player_id == player_id))
    await upsert(connection, web_sign_outs, [{"who": who, "at": now} for who in whos])


async def signed_out_at(connection: AsyncConnection, who: str) -> float:
    query = select(web_sign_outs.c.at).where(web_sign_outs.c.who == who)
    return await connection.scalar(query) or 0
