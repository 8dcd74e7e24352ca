"""Two real processes that share nothing but PostgreSQL."""

import asyncio
import re

from bot.scheduler.claims import LEASE
from bot.scheduler.courier import AT_ONCE
from tests.process.install import WEBHOOK, eventually, free_port, get


async def test_two_processes_share_players_and_posts_and_stand_in_for_each_other(install):
    telegram, discord = install.telegram, install.discord
    install.settings |= {"TELEGRAM_WEBHOOK_URL": WEBHOOK, "DISCORD_SHARD_COUNT": 2}
    ports, guilds = [free_port(), free_port()], [discord.guild(), discord.guild()]
    ann = telegram.user("Ann")

    def serve(number):
        return install.serve(HTTP_PORT=ports[number], DISCORD_SHARDS=number)

    async def counted(metric):
        pages = [(await get(port, "/metrics"))[1] for port in ports]
        return [sum(map(float, re.findall(rf"{metric} (\S+)", page))) for page in pages]

    async def to_both(update):
        statuses = await asyncio.gather(*(telegram.deliver(update, port) for port in ports))
        assert statuses == [200, 200]

    # They meet an empty database at the same moment.
    first, second = await asyncio.gather(serve(0), serve(1))

    # A newcomer's first update reaches both. Then taps alternate, or reach both, or race.
    await to_both(ann.send("/breaker"))
    [(code,)] = await install.sql("SELECT code FROM puzzles WHERE variant = 'classic'")
    tapped, labels = ("1234", "🔴🔶⭐🍀") if code != "1234" else ("4321", "🍀⭐🔶🔴")
    board = await telegram.until(lambda: [m for m in ann.chat.messages if "0/10" in m.text])
    for number, label in enumerate(labels[:2]):
        assert await telegram.deliver(ann.press(board[0], label), ports[number]) == 200
    for label in (*labels[2:], "Check"):
        await to_both(ann.press(board[0], label))
    racing = [f"{digit}" * 4 for digit in range(1, 7) if f"{digit}" * 4 != code]
    await asyncio.gather(
        *(
            telegram.deliver(ann.send(f"/guess {guess} breaker"), ports[number % 2])
            for number, guess in enumerate(racing)
        )
    )
    [(guesses,)] = await install.sql("SELECT guesses FROM games")
    assert guesses.split()[0] == tapped
    assert sorted(guesses.split()[1:]) == racing

    # One Discord player, in a server on each process's shard.
    await asyncio.gather(
        *(
            install.slash(7, "guess", guilds[number % 2], code=guess, game="breaker")
            for number, guess in enumerate(racing)
        )
    )
    assert f"{len(racing)}/10" in await install.slash(7, "breaker", guilds[0])
    assert all(await counted(r'request_seconds_count{outcome="answered",platform="discord"}'))

    # More posts fall due than one process claims at a time.
    groups = [telegram.group("Puzzlers", [ann]) for _ in range(AT_ONCE + 10)]
    for group in groups:
        await telegram.deliver(ann.send("/announce 0:00 UTC", group), ports[0])
    for guild in guilds:
        await install.slash(7, "announce", guild, admin=True, time="0:00 UTC")
    await install.sql("UPDATE schedules SET due_at = due_at - 86400")

    async def all_sent():
        return sum(await counted(r'deliveries_total{.*status="sent"}')) >= len(groups) + 2

    await eventually(all_sent)
    assert sum(await counted(r"deliveries_total{.*}")) == len(groups) + 2
    assert [len(discord.posts[guild.channels[0]]) for guild in guilds] == [1, 1]

    # The second dies, so the first claims the next post. Then that one dies with it in hand.
    await second.kill()
    late = telegram.group("Latecomers", [ann])
    assert await telegram.deliver(ann.send("/announce 0:00 UTC", late), ports[0]) == 200
    await telegram.until(lambda: late.messages)
    telegram.calls.clear()
    for method in ("sendMessage", "sendPhoto"):
        telegram.stall(method, 60, lost=True)
    unsent = "WHERE id NOT IN (SELECT schedule_id FROM deliveries WHERE status = 'sent')"
    await install.sql(f"UPDATE schedules SET due_at = due_at - 86400 {unsent}")
    await telegram.until(lambda: telegram.calls, 30)
    await first.kill()
    telegram.mend()
    second = await serve(1)
    assert len(late.messages) == 1
    await install.sql(f"UPDATE schedules SET due_at = due_at - {LEASE} {unsent}")
    await telegram.until(lambda: len(late.messages) > 1, 30)
    assert await telegram.deliver(ann.send(f"/guess {code} breaker"), ports[1]) == 200
    await telegram.until(lambda: "Streak 1" in ann.chat.messages[-1].text)

    assert await second.stop() == 0
    assert {len(group.messages) for group in (*groups, late)} == {2}  # an answer and a post
    assert "ERROR" not in first.output + second.output
