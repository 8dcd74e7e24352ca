"""Backups of either database. Each is an SQLite file, at the revision that the database has."""

import asyncio
import json
import os
import sys
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import URL

from storage import copying, files, identity, schema
from storage.database import Database, Outage


async def save(database: Database, target: Path, install: str | None) -> None:
    """Also while others write. The target appears sound and this install's, or not at all."""
    with ExitStack() as staging:
        draft = await asyncio.to_thread(staging.enter_context, files.staged(target))
        if database.file:
            await asyncio.to_thread(files.fill, draft, database.file)
        else:
            await _dump_in_subprocess(database, draft)
        await asyncio.to_thread(files.require_sound, draft)
        if (await asyncio.to_thread(identity.contents_of_file, draft)).install != install:
            raise Outage("the database has been emptied, or another has taken its place")
        await asyncio.to_thread(staging.close)


async def dump(database: Database, file: Path) -> list[str]:
    """Fill an empty file with PostgreSQL's rows, and return the tables that were not there."""
    revision = await schema.revision_of(database) or schema.revisions()[-1]
    copy = Database(URL.create("sqlite", database=str(file)))
    async with copy.schema_transaction() as writing, database.schema_transaction() as reading:
        await reading.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        await writing.run_sync(schema.upgrade, revision)
        # The migrations say which tables are ours: the server may hold other programs' too.
        ours = await writing.run_sync(copying.table_names)
        present = ours & await reading.run_sync(copying.table_names)
        await copying.copy_rows(reading, writing, present)
    return sorted(ours - present)


async def load(file: Path, database: Database, progress: copying.Progress) -> int:
    """Make PostgreSQL hold what the file holds, all or nothing, and count the rows."""
    source = Database(URL.create("sqlite", database=str(file)))
    async with source.schema_transaction() as reading, database.schema_transaction() as writing:
        names = await reading.run_sync(copying.table_names)
        await writing.run_sync(schema.rebuild, await reading.run_sync(schema.revision_on), names)
        return await copying.copy_rows(reading, writing, names, progress)


async def _dump_in_subprocess(database: Database, file: Path) -> None:
    """Each row passes through Python. Even in a thread, that would hold up every player."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUTF8": "1"},
    )
    # Not as arguments, where other users could read the password.
    job = json.dumps([database.url.render_as_string(hide_password=False), str(file)])
    try:
        _, said = await child.communicate(job.encode())
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode:
        last_line = said.decode(errors="replace").strip().rpartition("\n")[2]
        raise Outage(last_line or f"the copying process ended with status {child.returncode}")


async def _dump_as_told() -> str | None:
    """What went wrong, if anything."""
    url, file = json.load(sys.stdin)
    database = Database(url)
    try:
        missing = await dump(database, Path(file))
    except Outage as outage:
        return str(outage)
    finally:
        await database.close()
    return f"the database lacks {', '.join(missing)}" if missing else None


if __name__ == "__main__":
    sys.exit(asyncio.run(_dump_as_told()))
