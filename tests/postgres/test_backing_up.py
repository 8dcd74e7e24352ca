"""Two real processes on one PostgreSQL, each with its own DATA_DIR."""

import asyncio
import re

from tests.process.install import eventually, free_port, get


async def test_one_backs_up_both_are_healthy_and_both_stop_when_it_is_emptied(install):
    ports = {free_port(): name for name in ("first", "second")}
    processes = await asyncio.gather(
        *(
            install.serve(DATA_DIR=install.folder / name, HTTP_PORT=port, TELEGRAM_TOKEN="")
            for port, name in ports.items()
        )
    )

    async def both_know_its_age():
        pages = [(await get(port, "/metrics"))[1] for port in ports]
        return all(re.search(r"^cluepeg_backup_age_seconds \d", p, re.MULTILINE) for p in pages)

    await eventually(both_know_its_age)
    [backup] = install.folder.glob("*/backups/*")
    for port in ports:
        assert 'cluepeg_up{part="backups"} 1.0' in (await get(port, "/metrics"))[1]

    await install.sql("TRUNCATE install, players, chats, puzzles CASCADE")
    assert [(await get(port, "/healthz"))[0] for port in ports] == [503, 503]
    assert [await process.exit_status() for process in processes] == [1, 1]
    assert all("is empty" in process.output for process in processes)
    assert any(f"`cluepeg restore {backup}`" in process.output for process in processes)
    assert not any("Traceback" in process.output for process in processes)
    assert backup.exists()
