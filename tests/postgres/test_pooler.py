"""Through PgBouncer in transaction mode, which gives each transaction any of its sessions."""

import asyncio

import pytest
from sqlalchemy import text

from storage.database import Database


@pytest.mark.parametrize(
    ("options", "schema"),
    [("", "public"), ("?pgbouncer=true&connection_limit=1&schema=My%20Games", "My Games")],
)
async def test_it_migrates_plays_and_starts_again(install, pooled_url, options, schema):
    await install.sql('CREATE SCHEMA "My Games"')
    pooled = {"DATABASE_URL": pooled_url + options, "DISCORD_TOKEN": ""}
    players = [install.telegram.user(f"Player {number}") for number in range(6)]

    for turn, guess in enumerate(("1122", "3344"), 1):
        process = await install.serve(**pooled)
        boards = await asyncio.gather(*(install.ask(p, f"/guess {guess} breaker") for p in players))
        assert [board for board in boards if f"{turn}/10" not in board] == []
        assert await process.stop() == 0
        assert "ERROR" not in process.output

    assert await install.sql(f'SELECT guesses FROM "{schema}".games') == [("1122 3344",)] * 6
    assert (await install.command("backup", "saved.db", **pooled))[0] == 0
    saved = f"sqlite:///{install.folder}/saved.db"
    assert await install.sql("SELECT count(*) FROM games", saved) == [(6,)]


async def test_only_a_direct_connection_keeps_statements_prepared(postgres_url, pooled_url):
    for url, pooled in ((postgres_url, False), (pooled_url, True)):
        database = Database(url)
        async with database.read() as connection:
            kept = await connection.scalar(text("SELECT count(*) FROM pg_prepared_statements"))
        found = await database.behind_pooler()
        await database.close()
        assert (found, kept) == (pooled, 0 if pooled else 1)
