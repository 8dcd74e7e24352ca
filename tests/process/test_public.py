"""What a public bot turns on: health, metrics, JSON logs, webhooks and shards."""

import asyncio
import json
import sqlite3
from contextlib import closing

from tests.process.install import WEBHOOK, eventually, free_port, get


async def test_health_metrics_and_json_logs_follow_what_happens(install):
    port = free_port()
    process = await install.serve(HTTP_PORT=port, LOG_FORMAT="json")

    async def health(status):
        answer, page = await get(port, "/healthz")
        return answer == status and json.loads(page)

    well = dict.fromkeys(["database", "discord", "telegram", "scheduler"], "ok")
    assert await health(200) == well
    install.telegram.fail("getUpdates", 502, times=2)
    ann = install.telegram.user("Ann")
    await install.ask(ann, "/fruit")
    assert await eventually(lambda: health(503)) == well | {"telegram": "down"}
    assert await eventually(lambda: health(200)) == well
    await install.ask(ann, "/guess 1122 fruit")
    _, metrics = await get(port, "/metrics")
    assert 'cluepeg_up{part="database"} 1.0' in metrics
    assert 'cluepeg_request_seconds_count{outcome="answered",platform="telegram"} 2.0' in metrics
    status, output = await install.command("stats", "--json")
    assert (status, json.loads(output)["players"]) == (0, {"today": 1, "week": 1, "month": 1})

    async def counted():
        return 'cluepeg_players{period="today"} 1.0' in (await get(port, "/metrics"))[1]

    await eventually(counted)

    status, output = await install.command("run", HTTP_PORT=port)
    assert status == 1
    assert f"HTTP_PORT {port} on HTTP_HOST 127.0.0.1 cannot be used" in output
    assert await process.stop() == 0
    entries = [json.loads(line) for line in process.output.splitlines()]
    assert {entry["level"] for entry in entries} == {"info", "warning"}
    assert install.telegram.token not in process.output


async def test_a_webhook_confirms_only_what_is_saved_and_counts_it_once(install):
    port, telegram = free_port(), install.telegram
    install.settings |= {"TELEGRAM_WEBHOOK_URL": WEBHOOK, "HTTP_PORT": port, "DISCORD_TOKEN": ""}
    await install.serve()
    await install.menus_are_set()
    assert telegram.webhook["url"] == WEBHOOK
    ann = telegram.user("Ann")
    opening = ann.send("/breaker")
    for secret in ("", "wrong"):
        assert await telegram.deliver(opening, port, secret) == 403
    assert await install.sql("SELECT * FROM games") == []
    status, output = await install.command("doctor")
    assert status == 1
    assert "Telegram cannot deliver to the webhook" in output

    assert await telegram.deliver({"not": "an update"}, port) == 400
    assert await telegram.deliver({"update_id": 1, "message": "unreadable"}, port) == 200
    assert await telegram.deliver(opening, port) == 200
    [board] = await telegram.until(lambda: ann.chat.messages)
    tap = ann.press(board, "🔴")
    with closing(sqlite3.connect(install.file)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        tries = [asyncio.create_task(telegram.deliver(tap, port)) for _ in range(2)]
        await telegram.until(lambda: telegram.answers)  # the spinner is stopped while it waits
        assert not any(attempt.done() for attempt in tries)
    assert await asyncio.gather(*tries) == [200, 200]
    assert await telegram.deliver(tap, port) == 200
    [(row,)] = await install.sql("SELECT row FROM games")
    assert row.count("1") == 1
    assert "getUpdates" not in dict(telegram.calls)


async def test_it_takes_the_shards_that_discord_asks_for_and_no_fewer(install):
    install.discord.shards, install.settings["TELEGRAM_TOKEN"] = 2, ""
    too_few = await install.start("run", DISCORD_SHARD_COUNT=1)
    await too_few.says("needs more shards")
    await install.discord.until(lambda: install.discord.dials > 1, 30)
    assert await too_few.stop() == 0
    guilds = [install.discord.guild(), install.discord.guild()]
    await install.serve()
    assert [session.shard for session in install.discord.sessions] == [0, 1]
    assert "1/10" in await install.slash(7, "guess", guilds[0], code="1122", game="breaker")
    assert "2/10" in await install.slash(7, "guess", guilds[1], code="3344", game="breaker")
