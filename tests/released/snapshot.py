"""What the recorder and the tests share. It must run on the released code and on today's."""

import json
import sqlite3
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path

from sqlalchemy import MetaData

from bot.chat import Room
from bot.views.chat import refusals

FIXTURES = Path(__file__).parent / "fixtures"
SAVED_AT = "2026-06-15 12:00"  # UTC
SESSION = "A" * 42 + "BRdWlu"  # a token of the web board, for the name Quin


def load(revision, name):
    return json.loads((FIXTURES / revision / f"{name}.json").read_text(encoding="utf-8"))


def _tables(connection):
    """As the database has them, whatever its revision. Parents come first."""
    metadata = MetaData()
    metadata.reflect(connection)
    return [table for table in metadata.sorted_tables if table.name != "alembic_version"]


def _read(connection):
    queries = {t.name: t.select().order_by(*t.primary_key) for t in _tables(connection)}
    return {
        name: [dict(row) for row in connection.execute(query).mappings()]
        for name, query in queries.items()
    }


async def read_rows(database):
    async with database.read() as connection:
        return await connection.run_sync(_read)


async def row_writer(database):
    """A function that replaces all the rows of this database."""
    async with database.read() as connection:
        tables = await connection.run_sync(_tables)

    async def write(rows):
        async with database.write() as connection:
            for table in reversed(tables):
                await connection.execute(table.delete())
            for table in tables:
                if rows[table.name]:
                    await connection.execute(table.insert(), rows[table.name])

    return write


@asynccontextmanager
async def _rewinder(database):
    """A function that puts the rows back as they are now. SQLite can do that in one step."""
    if not database.file:
        yield partial(await row_writer(database), await read_rows(database))
        return

    async def rewind():
        saved.backup(live)

    live, saved = sqlite3.connect(database.file), sqlite3.connect(":memory:")
    with closing(live), closing(saved):
        live.backup(saved)
        yield rewind


async def press_each(world, buttons):
    """Yield each button with its outcome. Every press meets the rows as they are now."""
    async with _rewinder(world.database) as rewind:
        for button in buttons:
            await world.service.finish()
            await rewind()
            await world.boot()
            yield button, await _press(world, button)


async def _press(world, button):
    room = Room(*button["room"]) if button["room"] else None
    person = world.person(button["user"], room, admin=True, platform=button["platform"])
    request = person.request(
        button=button["data"], pressed_in_public=button["public"], **button.get("with", {})
    )
    outcomes = []
    world.bot.observer = lambda platform, outcome, seconds: outcomes.append(outcome)
    reply = await world.bot.handle(request)
    refused = {refusals.gone().text: "expired", refusals.not_yours().text: "not yours"}
    return refused.get(reply.text, outcomes[0])
