"""Making and dropping the tests' databases."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import asyncpg
from sqlalchemy import make_url

from storage.database import Database
from storage.schema import migrate

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


def run_in_thread(coroutine):
    """So that the tests' own event loop is left alone."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, coroutine).result()


async def migrate_url(url):
    database = Database(url)
    await migrate(database)
    await database.close()


async def create_database(like=None):
    """The address of a new PostgreSQL database: empty, or a copy of the one at `like`."""
    name = f"test_{uuid4().hex}"
    template = make_url(like).database if like else "DEFAULT"
    await _execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)


async def drop_database(url):
    await _execute(f"DROP DATABASE {make_url(url).database} WITH (FORCE)")


async def _execute(statement):
    server = await asyncpg.connect(POSTGRES)
    try:
        await server.execute(statement)
    finally:
        await server.close()
