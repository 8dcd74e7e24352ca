"""What the recorder and the tests share. It must run on the released code and on today's."""

import importlib
import inspect
import json
from pathlib import Path

from sqlalchemy import MetaData

from bot.chat import Room
from bot.views import refusals

FIXTURES = Path(__file__).parent / "fixtures"
SAVED_AT = "2026-06-15 12:00"  # UTC


def load(name):
    return json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))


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
    request = person.request(button=button["data"], pressed_in_public=button["public"])
    outcomes = []
    world.bot.observer = lambda platform, outcome, seconds: outcomes.append(outcome)
    reply = await world.bot.handle(request)
    refused = {refusals.gone().text: "expired", refusals.not_yours().text: "not yours"}
    return refused.get(reply.text, outcomes[0])


def find(name):
    """The object called `module:name` or `module:Class.member`."""
    module, _, path = name.partition(":")
    found = importlib.import_module(module)
    for part in path.split("."):
        found = getattr(found, part)
    return found


def parameters(function):
    """As in a `def`, with `=` after each optional one. None for what has no signature."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return None
    written = []
    for parameter in signature.parameters.values():
        stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
        if parameter.kind is parameter.KEYWORD_ONLY and not any("*" in w for w in written):
            written.append("*")
        written.append(stars + parameter.name + "=" * (parameter.default is not parameter.empty))
    return written
