"""PostgreSQL going away under the bot. The server is this test's own."""

import asyncio
from tempfile import TemporaryDirectory

import pytest

from tests.process.install import ROOT, free_port, get


@pytest.fixture
async def server():
    with TemporaryDirectory() as folder:  # tmp_path is closed to the user that the server runs as

        async def control(action):
            script = await asyncio.create_subprocess_exec(
                ROOT / ".ci/postgres", action, folder, stdout=asyncio.subprocess.PIPE
            )
            address, _ = await script.communicate()
            assert script.returncode == 0
            return address.decode().strip()

        yield control
        await control("stop")


async def test_the_bot_tells_the_truth_during_an_outage_and_recovers_by_itself(server, install):
    plain = await server("start")
    hosted = plain.replace("postgresql:", "postgres:").replace("=disable", "=require")
    install.settings["DATABASE_URL"] = hosted
    port, guild, ann = free_port(), install.discord.guild(), install.telegram.user("Ann")
    process = await install.serve(HTTP_PORT=port)
    encrypted = "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)"
    assert await install.sql(f"{encrypted} WHERE application_name = 'cluepeg'") == [(True,)]

    async def guess(code):
        return await install.slash(7, "guess", guild, code=code, game="breaker")

    await server("stop")
    assert "not counted" in await guess("1122")
    assert "delayed" in await install.ask(ann, "/guess 1122 breaker")
    [update] = install.telegram.pending.values()
    status, page = await get(port, "/healthz")
    assert status == 503
    assert '"database": "down"' in page
    status, output = await install.command("doctor", DISCORD_TOKEN="")
    assert status == 1
    assert "Check DATABASE_URL" in output

    await server("start")
    await install.telegram.confirmed(update, 30)
    await install.telegram.until(lambda: "1/10" in ann.chat.messages[-1].text)
    assert "1/10" in await guess("3344")

    await server("stop")
    await server("start")
    assert "2/10" in await guess("5566"), "a restart that nobody met cost a guess"
    assert (await get(port, "/healthz"))[0] == 200
    assert await process.stop() == 0
    assert "Traceback" not in process.output
    assert plain.split(":")[2].partition("@")[0] not in process.output + output
