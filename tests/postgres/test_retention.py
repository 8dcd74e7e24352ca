"""Old backups of a PostgreSQL install."""

import time
from datetime import UTC, datetime, timedelta

from storage import backup_folder, files


async def test_replaced_copies_go_after_a_week_unless_the_clock_has_jumped(install):
    def replaced(days_ago):
        made = datetime.now(UTC) - timedelta(days=days_ago)
        path = backup_folder.folder_of(install.file) / f"cluepeg-replaced-{made:%Y%m%d-%H%M%S}.db"
        files.create(path)
        return path

    install.settings["DISCORD_TOKEN"] = ""
    old, recent = replaced(8), replaced(2)
    await (await install.serve()).stop()
    assert (old.exists(), recent.exists()) == (False, True)

    before_the_jump = replaced(365)
    await install.sql("DELETE FROM install WHERE name IN ('run_days', 'alive_at')")
    await install.sql(f"INSERT INTO install VALUES ('alive_at', '{time.time() - 365 * 86400}')")
    await install.serve()
    assert before_the_jump.exists()
