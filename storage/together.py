"""Public boards, one per channel or topic. People are known here by a fingerprint only."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import StoredRow, Values, insert_new, upsert
from storage.tables import group_games, group_guesses, group_rows


async def get(connection: AsyncConnection, game_id: str) -> StoredRow | None:
    return (
        await connection.execute(select(group_games).where(group_games.c.id == game_id))
    ).first()


async def guessed_on(
    connection: AsyncConnection, platform: str, chat: str, channel: str, who: str
) -> StoredRow | None:
    """The board in this place, if it has a guess of theirs."""
    query = select(group_games).join(group_guesses).where(*_here(platform, chat, channel))
    return (await connection.execute(query.where(group_guesses.c.who == who).limit(1))).first()


async def find(
    connection: AsyncConnection, platform: str, chat: str, channel: str, lock: bool = False
) -> StoredRow | None:
    query = select(group_games).where(*_here(platform, chat, channel))
    return (await connection.execute(query.with_for_update() if lock else query)).first()


async def guessed_since(connection: AsyncConnection, platform: str, chat: str, at: float) -> bool:
    """Whether any board in this chat has had a guess since then."""
    games = group_games.c
    lately = games.platform == platform, games.chat == chat, games.guessed_at >= at
    return bool(await connection.scalar(select(games.id).where(*lately).limit(1)))


async def add(connection: AsyncConnection, row: Values) -> None:
    """Unless someone else opened a board there at the same moment."""
    await insert_new(connection, group_games, [row])


async def remove(connection: AsyncConnection, game_id: str) -> None:
    await connection.execute(delete(group_games).where(group_games.c.id == game_id))


async def rehouse(connection: AsyncConnection, platform: str, old: str, new: str | None) -> None:
    """Follow a chat to its new id or, with none, go with it."""
    games = group_games.c
    if new:
        taken = select(games.channel).where(games.platform == platform, games.chat == new)
        moving = games.platform == platform, games.chat == old, games.channel.not_in(taken)
        await connection.execute(update(group_games).where(*moving).values(chat=new))
    await connection.execute(
        delete(group_games).where(games.platform == platform, games.chat == old)
    )


async def guesses(connection: AsyncConnection, game_id: str) -> Sequence[StoredRow]:
    query = select(group_guesses).where(group_guesses.c.game_id == game_id)
    return (await connection.execute(query.order_by(group_guesses.c.turn))).all()


async def add_guess(connection: AsyncConnection, row: Values) -> None:
    await connection.execute(insert(group_guesses), [row])


async def change(connection: AsyncConnection, game_id: str, **values: Any) -> None:
    await connection.execute(update(group_games).where(group_games.c.id == game_id).values(values))


async def row_of(connection: AsyncConnection, game_id: str, who: str) -> StoredRow | None:
    """Each person who has joined has one."""
    query = select(group_rows).where(group_rows.c.game_id == game_id, group_rows.c.who == who)
    return (await connection.execute(query)).first()


async def has_company(connection: AsyncConnection, game_id: str, who: str) -> bool:
    others = select(group_rows.c.who).where(
        group_rows.c.game_id == game_id, group_rows.c.who != who
    )
    return await connection.scalar(others.limit(1)) is not None


async def put_row(
    connection: AsyncConnection, game_id: str, who: str, pegs: str, slot: int | None
) -> None:
    await upsert(
        connection, group_rows, [{"game_id": game_id, "who": who, "pegs": pegs, "slot": slot}]
    )


async def made_by(connection: AsyncConnection, whos: Collection[str]) -> dict[str, list[Values]]:
    found: dict[str, list[Values]] = {}
    for table in (group_guesses, group_rows):
        rows = await connection.execute(select(table).where(table.c.who.in_(whos)))
        found[table.name] = [dict(row) for row in rows.mappings()]
    return found


async def forget(connection: AsyncConnection, whos: Collection[str]) -> None:
    """The guesses stay on the board, as nobody's."""
    await connection.execute(delete(group_rows).where(group_rows.c.who.in_(whos)))
    theirs = update(group_guesses).where(group_guesses.c.who.in_(whos))
    await connection.execute(theirs.values(who="", name=""))
    started = update(group_games).where(group_games.c.started_by.in_(whos))
    await connection.execute(started.values(started_by=""))


def _here(platform: str, chat: str, channel: str) -> tuple[ColumnElement[bool], ...]:
    games = group_games.c
    return games.platform == platform, games.chat == chat, games.channel == channel
