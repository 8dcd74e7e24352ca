"""`cluepeg run`, as an operator starts it."""

import sqlite3
from contextlib import closing, contextmanager


@contextmanager
def opened(install):
    with closing(sqlite3.connect(install.folder / "data/cluepeg.db")) as connection:
        yield connection


async def test_both_platforms_play_both_games_and_find_them_after_a_restart(install):
    guild, ann = install.discord.guild(), install.telegram.user("Ann")

    async def slash(name, **options):
        return (await (await install.discord.slash(7, name, guild, **options)).reply())["content"]

    process = await install.serve()
    for game, variant in [("fruit", "fruit"), ("breaker", "classic")]:
        await install.ask(ann, f"/{game}")
        with opened(install) as database:
            [(code,)] = database.execute("SELECT code FROM puzzles WHERE variant = ?", [variant])
        assert "Streak 1" in await install.ask(ann, code)
        assert "Streak 1" in await slash("guess", code=code, game=game)
    assert await process.stop() == 0
    assert "discord.com/oauth2/authorize?client_id=" in process.output
    assert "WARNING" not in process.output
    assert "ERROR" not in process.output

    await install.serve()
    for shared in (await install.ask(ann, "/share"), await slash("share")):
        assert "1/5\n⬛⬛⬛⬛" in shared
        assert "1/10\n●●●●" in shared
    assert install.discord.syncs == 1
    assert install.telegram.violations == install.discord.refusals == []


async def test_discord_is_acknowledged_in_time_while_the_database_is_locked(install):
    guild = install.discord.guild()
    process = await install.serve(TELEGRAM_TOKEN="")
    with opened(install) as database:
        database.execute("BEGIN IMMEDIATE")
        guess = await install.discord.slash(7, "guess", guild, code="1122", game="breaker")
        await install.discord.until(lambda: guess.deferred)
        process.process.terminate()
        await process.says("Finishing")
    assert "1/10" in (await guess.reply())["content"]
    assert await process.exit_status() == 0


async def test_one_platforms_bad_token_does_not_stop_the_other(install):
    process = await install.start("run", DISCORD_TOKEN="wrong.discord.token")
    await process.says("Discord refused DISCORD_TOKEN")
    assert "0/5" in await install.ask(install.telegram.user("Ann"), "/fruit")
    assert await process.stop() == 0


async def test_a_platform_that_is_down_at_the_start_is_tried_again(install):
    install.telegram.fail("getMe", 502)
    process = await install.serve()
    assert "Telegram is out of reach" in process.output
    assert install.telegram.token not in process.output


async def test_with_only_bad_tokens_it_stops_and_quotes_neither(install):
    tokens = {"DISCORD_TOKEN": "wrong.discord.token", "TELEGRAM_TOKEN": "12:wrong-telegram"}
    status, output = await install.command("run", **tokens)
    assert status == 1
    assert "Telegram refused TELEGRAM_TOKEN" in output
    assert "wrong" not in output
    assert "Traceback" not in output


async def test_with_no_token_it_says_where_to_get_one(install):
    status, output = await install.command("run", DISCORD_TOKEN="", TELEGRAM_TOKEN="")
    assert status == 1
    assert "BotFather" in output


async def test_a_data_folder_that_cannot_be_used_is_named_in_one_line(install):
    (install.folder / "data").write_text("a file")
    status, output = await install.command("run")
    assert status == 1
    [line] = output.splitlines()
    assert "DATA_DIR" in line


async def test_a_post_that_fell_due_while_the_bot_was_down_goes_out_at_the_start(install):
    guild, ann = install.discord.guild(), install.telegram.user("Ann")
    group = install.telegram.group("Puzzlers", [ann])
    process = await install.serve()
    ann.send("/announce 0:00 UTC", group)
    await (await install.discord.slash(7, "announce", guild, admin=True, time="0:00 UTC")).reply()
    refusal = await (await install.discord.slash(8, "announce", guild, time="off")).reply()
    assert "Only those who manage" in refusal["content"]
    await install.telegram.until(lambda: group.messages)
    await process.stop()
    with opened(install) as database, database:
        database.execute("UPDATE schedules SET due_at = due_at - 86400")
    await install.serve()
    await install.telegram.until(lambda: len(group.messages) == 2)
    [post] = await install.discord.until(lambda: install.discord.posts[guild.channels[0]])
    assert "new puzzles are here" in post["content"]
    assert "new puzzles are here" in group.messages[1].text
