"""What the recorder and the tests share. It must run on the released code and on today's."""

import json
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


async def press_each(world, buttons):
    """Yield each button with its outcome. Every press meets the rows as they are now."""
    rows, write_rows = await read_rows(world.database), await row_writer(world.database)
    for button in buttons:
        await write_rows(rows)
        await world.restart()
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
