"""The web board's sign-in links and sessions, each known only by the hash of its token."""

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import Found, Values, insert_new
from storage.tables import web_sessions

_IS_LIVE = (
    (web_sessions.c.digest == bindparam("wanted"))
    & (web_sessions.c.expires_at > bindparam("now"))
    & ~web_sessions.c.ended
)
_SESSION = select(web_sessions.c.platform, web_sessions.c.user_id).where(
    _IS_LIVE, ~web_sessions.c.is_link
)


async def add(connection: AsyncConnection, row: Values) -> None:
    """One that is there already stays as it is, so an ended session cannot be begun again."""
    await insert_new(connection, web_sessions, [{"is_link": False, "ended": False, **row}])


async def replace_link(connection: AsyncConnection, row: Values) -> None:
    earlier = web_sessions.c.player_id == row["player_id"], web_sessions.c.is_link
    await connection.execute(delete(web_sessions).where(*earlier))
    await add(connection, {**row, "is_link": True})


async def take_link(connection: AsyncConnection, digest: str, now: float) -> Found | None:
    taking = delete(web_sessions).where(_IS_LIVE, web_sessions.c.is_link).returning(web_sessions)
    return (await connection.execute(taking, {"wanted": digest, "now": now})).first()


async def find_session(connection: AsyncConnection, digest: str, now: float) -> Found | None:
    return (await connection.execute(_SESSION, {"wanted": digest, "now": now})).first()


async def end_all(connection: AsyncConnection, player_id: int) -> None:
    theirs = web_sessions.c.player_id == player_id
    await connection.execute(update(web_sessions).where(theirs).values(ended=True))
