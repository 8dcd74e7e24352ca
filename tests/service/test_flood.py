"""The limit on how fast one player may act."""

from bot.commands.flood import BURST


async def test_a_flood_gets_one_warning_and_leaves_others_alone(direct, clock):
    ann, bob = direct.person("Ann"), direct.person("Bob")
    answers = [(await ann.command("help")).text for _ in range(BURST + 50)]
    assert sum("How to play" in answer for answer in answers) == BURST
    assert "slow down" in answers[BURST]
    assert set(answers[BURST + 1 :]) == {""}
    assert "How to play" in await bob.command("help")
    clock.advance(seconds=1)
    assert "How to play" in await ann.command("help")


async def test_ten_a_second_and_a_backlog_are_no_flood(direct, clock):
    ann = direct.person()
    await ann.command("help")
    for tenths in range(5 * BURST):
        sent = int(clock() - 3600 + tenths / 10)
        assert "How to play" in await ann.send(ann.request(command="help", sent_at=sent))


async def test_presses_that_waited_at_telegram_are_no_flood(telegram):
    ann = telegram.person()
    board = await ann.command("fruit")
    await telegram.stop()
    for label in ["🍎", "Delete"] * BURST + ["🍇"]:
        press = ann.user.press(board.message, label)
    await telegram.start()
    await telegram.server.confirmed(press, 120)
    assert (await ann.command("fruit")).slots.startswith("[🍇] ❓")


async def test_a_flood_on_discord_is_acknowledged_in_silence(discord, monkeypatch):
    monkeypatch.setattr("bot.commands.flood.BURST", 1)
    ann = discord.person()
    page = await ann.command("help")
    discord.clock.advance(seconds=1)
    await ann.tap(page, "Tips")
    assert "slow down" in await ann.tap(page, "Questions")
    shown = len(discord.channel.history())
    assert (await ann.member.slash(discord.channel, "help")).acknowledged
    assert len(discord.channel.history()) == shown
