"""Setting up and delivering posts through the real Discord adapter."""

import discord as library
import pytest


@pytest.fixture
async def admin(discord):
    admin = discord.person("Admin", admin=True)
    await admin.command("announce", time="9", timezone="UTC")
    return admin


def sends(world):
    return [r.json for r in world.env.http_requests if r.path.endswith("/messages")]


async def test_another_channel_and_one_role_are_the_only_ping(discord):
    games = discord.guild.create_text_channel("games")
    role = discord.guild.create_role("Puzzlers", mentionable=True)
    admin = discord.person(admin=True)
    options = {"time": "9am", "timezone": "UTC", "channel": games.mention}
    assert "can't use @everyone" in await admin.command("announce", **options, role="@everyone")
    assert role.mention in await admin.command("announce", **options, role="@puzzlers")
    await discord.at("2026-06-16 09:00")
    [post] = discord.public_messages(games)
    assert post.text.startswith(role.mention)
    assert sends(discord)[-1]["allowed_mentions"] == {"parse": [], "roles": [role.id]}
    assert games.mention in await admin.command("announce")
    assert f"{games.mention} is off" in await admin.command("announce", time="off")


async def test_a_missing_permission_is_named_and_nothing_is_saved(discord):
    closed = {discord.guild.default_role: library.PermissionOverwrite(send_messages=False)}
    news = discord.guild.create_text_channel("news", overwrites=closed)
    admin = discord.person(admin=True)
    refusal = await admin.command("announce", time="9", timezone="UTC", channel="news")
    assert f"can't post in {news.mention} yet. Please give me Send Messages" in refusal
    assert "no daily post" in await admin.command("announce")


async def test_a_channel_that_discord_hides_is_not_offered_and_its_cure_is_named(discord):
    closed = {discord.guild.default_role: library.PermissionOverwrite(view_channel=False)}
    hidden = discord.guild.create_text_channel("___hidden___", overwrites=closed)
    admin = discord.person(admin=True)
    offered = await admin.member.autocomplete(discord.channel, "announce", "channel", "")
    assert [choice["value"] for choice in offered] == [str(discord.channel.id)]
    for typed in ("staff", "___hidden___", hidden.mention, str(hidden.id)):
        refusal = await admin.command("announce", time="9", timezone="UTC", channel=typed)
        assert "give me View Channel" in refusal
    assert f"can't post in {hidden.mention}" in refusal
    assert "no daily post" in await admin.command("announce")


async def test_an_admin_who_lost_the_role_cannot_use_the_buttons(discord, admin):
    setting = await admin.command("announce")
    guild = discord.client.get_guild(discord.guild.id)
    discord.env.backend.get_member(guild.id, admin.member.id).role_ids.clear()
    assert "Only those who manage" in await admin.tap(setting, "Stop")


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_passing_fault_is_retried_later_with_the_same_nonce(discord, admin, status):
    discord.refuse_posts(status, times=2)
    for seconds, tries in [(0, 1), (4, 1), (5, 2), (14, 2), (15, 3), (59, 3)]:
        await discord.at(f"2026-06-16 09:00:{seconds:02}")
        assert len(sends(discord)) == tries
    assert len(discord.public_messages()) == 1
    assert len({send["nonce"] for send in sends(discord)}) == 1


@pytest.mark.parametrize(
    ("status", "code", "why"),
    [
        (404, 10003, "no longer exists"),
        (403, 50013, "lost the permission"),
        (403, 50001, "lost the permission"),
        (400, 50083, "was closed"),
    ],
)
async def test_a_lasting_fault_pauses_that_target_alone(discord, admin, status, code, why):
    other = discord.guild.create_text_channel("other")
    await admin.command("announce", time="9", channel="other")
    path = f"/channels/{discord.channel.id}/messages"
    discord.env.inject_error("POST", path, status=status, code=code)
    await discord.at("2026-06-16 09:00")
    await discord.at("2026-06-17 09:00")
    assert len(discord.public_messages(other)) == 2
    assert discord.public_messages() == []
    paused = await admin.command("announce")
    assert why in paused
    if code != 10003:
        await admin.tap(paused, "Resume")
        await discord.tick()
        assert len(discord.public_messages()) == 1


async def test_a_reminder_stops_when_direct_messages_are_refused(discord):
    ann = discord.person()
    await ann.command("remind", time="20:00 london")
    discord.refuse_posts(403, 50007)
    await discord.at("2026-06-15 19:00")
    await discord.at("2026-06-16 19:00")
    assert ann.direct_messages() == []
    assert "could not message you" in await ann.command("remind")


async def test_joining_a_server_brings_one_hello(discord):
    guild = discord.client.get_guild(discord.guild.id)
    discord.client.dispatch("guild_join", guild)
    await discord.env.settle()
    await discord.client.in_flight.finish()
    [hello] = discord.public_messages()
    assert "/announce" in hello
    assert "0/5" in await discord.person().tap(hello, "Fruit Code")
