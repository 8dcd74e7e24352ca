"""What is particular to Discord."""

import pytest
from discord.http import Ratelimit

from adapters.discord import answer
from adapters.discord.answer import Ages
from adapters.discord.client import Client
from adapters.discord.commands import Installs, definitions
from adapters.discord.messages import new_message
from bot.chat import Button, Reply
from tests.standins.discord_api.reading import read_text
from tests.worlds.base import ALL_FITTED
from tests.worlds.clock import Clock


@pytest.fixture
def stalled(discord, monkeypatch):
    """Every reply comes too late to be given directly."""
    monkeypatch.setattr(answer, "DIRECT_WITHIN", 0)
    return discord


def uploads(world):
    return [r for r in world.env.http_requests if r.method == "PUT" and "commands" in r.path]


async def test_commands_are_uploaded_only_when_they_change(discord):
    await discord.restart()
    assert len(uploads(discord)) == 1
    await discord.client.http.bulk_upsert_global_commands(discord.client.application_id, [])
    await discord.restart()
    assert len(uploads(discord)) == 3


async def test_no_privileged_intent_is_asked_for(discord):
    intents = discord.client.intents
    assert not any([intents.members, intents.presences, intents.message_content])


async def test_only_the_share_is_public_and_a_name_in_it_stays_text(discord):
    ann = discord.person("@everyone **`hi`**")
    await ann.tap(await ann.win(), "Share")
    [post] = discord.public_messages()
    content = read_text(post.message.content)
    assert content == "`@everyone **ˋhiˋ**` played\nFruit Code #166 · 1/5\n⬛⬛⬛⬛" + ALL_FITTED
    callbacks = [r.json["data"] for r in discord.env.http_requests if "callback" in r.path]
    assert [data["allowed_mentions"] for data in callbacks] == [{"parse": []}] * 2


async def test_a_direct_message_conversation_stays_on_screen(discord):
    ann = discord.person()
    result = await ann.user.slash("fruit")
    assert not result.ephemeral
    board = await ann.say("apple apple pear pear")
    assert (await ann.fill(board, "2")).slots.startswith("[🫐]")
    assert "Played 1" in await ann.say("/stats")


async def test_a_zone_is_completed_while_it_is_typed(discord):
    choices = await discord.person().member.autocomplete(
        discord.channel, "timezone", "zone", "berl"
    )
    assert choices[0] == {"name": "Berlin 14:00", "value": "Europe/Berlin"}


async def test_a_late_reply_is_deferred_in_its_declared_place(stalled):
    ann = stalled.person()
    board = await ann.command("fruit")
    assert (await ann.fill(board, "1")).message.id == board.message.id
    await ann.tap(await ann.win(), "Share")
    assert [post.text.splitlines()[0] for post in stalled.public_messages()] == ["Ann played"]
    callbacks = [r.json for r in stalled.env.http_requests if "callback" in r.path]
    assert [callback["type"] for callback in callbacks] == [5, 6, 5, 5]


async def test_a_private_refusal_after_a_public_defer_stays_private(stalled):
    refusal = await stalled.person().command("share")
    assert "no finished game" in refusal
    assert not refusal.public
    assert stalled.public_messages() == []


async def test_a_failed_reply_loses_no_move(discord):
    ann = discord.person()
    discord.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await ann.member.slash(discord.channel, "guess", code="1122", game="fruit")
    assert "1/5" in await ann.command("fruit")


def test_all_but_the_daily_post_can_be_installed_to_a_user():
    commands = definitions(Installs(server=True, user=True), web_board=True)
    everywhere = {command["name"] for command in commands if 1 in command["integration_types"]}
    assert {command["name"] for command in commands} - everywhere == {"announce"}
    assert all(2 in command["contexts"] for command in commands if command["name"] in everywhere)


@pytest.mark.parametrize(
    ("lags", "ages"),
    [
        ([0.25, 2, 0.25], [0.25, 2, 0.25]),
        ([2, 2, 2], [2, 2, 2]),
        ([3600, 3602, 3600], [0, 2, 0]),
        ([-3600, -3598, -3600], [0, 2, 0]),
        ([0, 3600, 3602], [0, 0, 2]),
        ([3600, 0.25, 2], [0, 0.25, 2]),
    ],
    ids=["right", "all late", "ahead", "behind", "steps ahead", "put right"],
)
def test_a_taps_age_allows_for_a_clock_that_is_off(lags, ages):
    measure = Ages().measure
    assert [measure(10_000, 10_000 + lag) for lag in lags] == ages


async def test_more_rows_than_discord_has_are_folded_in_order():
    rows = [
        [Button("x", f"{row}.{n}") for n in range(size)]
        for row, size in enumerate([1, 1, 1, 3, 3, 2, 1])
    ]
    sent = new_message(Reply("Text", rows))["view"].to_components()
    assert [len(row["components"]) for row in sent] == [3, 3, 3, 2, 1]
    assert [b["custom_id"] for row in sent for b in row["components"]] == [
        b.data for row in rows for b in row
    ]


async def test_a_crowd_of_channels_has_its_rate_limits_swept_once_a_minute(monkeypatch):
    clock, looked_at = Clock("2026-03-14 09:00"), []
    http = Client(None, clock).http
    monkeypatch.setattr(Ratelimit, "is_inactive", lambda limit: looked_at.append(limit))
    for channel in range(1000):
        http.get_ratelimit(f"channel {channel}")
    assert not looked_at
    clock.advance(minutes=1)
    for channel in range(1000, 2000):
        http.get_ratelimit(f"channel {channel}")
    assert len(looked_at) == len(set(looked_at)) > 1000
