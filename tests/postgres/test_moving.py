"""`cluepeg copy-db`, and backups of PostgreSQL."""

import re

import pytest

from adapters.cli import restoring
from adapters.startup.settings import Settings, Unusable
from storage.database import Database
from storage.schema import migrate
from storage.tables import metadata


async def everything(url):
    database = Database(url)
    async with database.read() as connection:
        rows = {
            table.name: sorted(map(repr, await connection.execute(table.select())))
            for table in metadata.sorted_tables
        }
    await database.close()
    return rows


async def test_an_install_moves_to_postgres_and_is_backed_up_there(install, postgres_url):
    install.settings |= {"DAILY_SEED": "", "DISCORD_TOKEN": ""}
    ann = install.telegram.user("Ann")
    group = install.telegram.group("Puzzlers", [ann])
    process = await install.serve(DATABASE_URL="")
    await install.ask(ann, "/guess 1122 breaker")
    await install.telegram.confirmed(ann.send("/announce 9:00 berlin", group))
    on_sqlite = Settings(data_dir=install.file.parent)
    with pytest.raises(Unusable, match="in use"):
        await restoring.copy_database(on_sqlite, postgres_url)
    await process.stop()

    status, output = await install.command("copy-db", postgres_url, DATABASE_URL="")
    assert status == 0
    assert re.search(r"games .* 1/1.*every count matches", output, re.DOTALL)
    copied = await everything(postgres_url)
    assert copied == await everything(on_sqlite.database)
    assert "daily_key" in str(copied["install"])
    status, output = await install.command("copy-db", postgres_url, DATABASE_URL="")
    assert status == 1
    assert "not empty" in output

    process = await install.serve()
    assert "1/10" in await install.ask(ann, "/breaker")
    assert (await install.command("backup", "saved.db"))[0] == 0
    await install.ask(ann, "/guess 3344 fruit")
    status, output = await install.command("restore", "saved.db")
    assert status == 1
    assert "in use" in output
    await process.stop()
    replaced = await everything(postgres_url)
    status, output = await install.command("restore", "saved.db")
    assert status == 0
    restored = await everything(postgres_url)
    restored["install"] = [row for row in restored["install"] if "all_signed_out" not in row]
    assert restored == await everything(f"sqlite:///{install.folder}/saved.db")
    kept = re.search(r"What it replaced is in (.*)\.", output)[1]
    assert await everything(f"sqlite:///{kept}") == replaced


async def test_nothing_is_copied_under_a_bot_that_runs_on_the_target(tmp_path, service):
    settings = Settings(data_dir=tmp_path)
    source = Database(settings.database)
    await migrate(source)
    await source.close()
    with pytest.raises(Unusable, match="in use"):
        await restoring.copy_database(settings, service.database.url.render_as_string(False))
