"""Registering the slash commands with the stand-in, and the doctor's view of them."""

import pytest

from adapters.discord import registering
from adapters.discord.checkup import check_discord
from tests.adapters.discord_serving import serving, slash, tracebacks
from tests.standins.discord_api.interactions import Refusal

SYNC = "PUT .*/commands"


async def doctor(fake, **known):
    return dict(await check_discord(fake.token, fake.api_url, **known))


def failures(findings):
    return [text for text, cure in findings.items() if cure]


async def test_an_entry_point_is_kept_and_causes_no_second_upload(fake, connection):
    fake.add_entry_point()
    [launch] = fake.commands
    async with serving(connection):
        await fake.until(lambda: fake.syncs)
    assert launch | {"version": "1"} in fake.commands
    assert "Discord has the slash commands" in await doctor(fake)
    assert fake.refusals == []


@pytest.mark.parametrize(
    ("allowed", "user_install", "failing"),
    [("0", "off", []), ("01", "on", []), ("1", "on", ["Guild Install is off"])],
)
async def test_commands_fit_the_apps_settings(fake, connection, allowed, user_install, failing):
    fake.application["integration_types_config"] = {kind: {} for kind in allowed}
    async with serving(connection):
        await fake.until(lambda: fake.syncs)
    assert {str(kind) for c in fake.commands for kind in c["integration_types"]} == set(allowed)
    assert fake.refusals == []
    findings = await doctor(fake)
    assert f"User Install is {user_install}" in " ".join(findings)
    assert [text.partition(" on Discord")[0] for text in failures(findings)] == failing


@pytest.mark.parametrize(
    ("route", "fault", "named"),
    [
        (SYNC, Refusal(400, 30034, "Too many\ncommand creates"), "Too many command creates"),
        (SYNC, 503, "answered 503"),
        ("GET .*/commands", Refusal(403, 50001, "Missing Access"), "Missing Access"),
    ],
)
async def test_a_failed_sync_is_retried_while_the_bot_serves(
    fake, connection, caplog, monkeypatch, route, fault, named
):
    monkeypatch.setattr(registering, "LONGEST_PAUSE", 0.1)
    fake.fail(route, fault, times=10_000)
    async with serving(connection):
        assert "0/5" in (await slash(fake, "fruit"))["content"]
        [failure] = failures(await doctor(fake, has_run=True))
        assert (named if "GET" in route else "it has none") in failure
        fake.mend()
        await fake.until(lambda: fake.syncs)
    assert named in caplog.text
    assert (fake.logins, tracebacks(caplog)) == (1, [])


async def test_the_doctor_expects_commands_once_the_bot_is_in_use(fake, connection):
    assert failures(await doctor(fake)) == []
    fake.guild()
    assert "it has none" in failures(await doctor(fake))[0]
    async with serving(connection):
        await fake.until(lambda: fake.syncs)
    assert failures(await doctor(fake)) == []
    commands = {command["name"]: command for command in fake.commands}
    commands["fruit"]["name"], commands["help"]["description"] = "ban", "Another program's"
    [failure] = failures(await doctor(fake))
    assert "/fruit missing; /help out of date; /ban not this bot's" in failure


async def test_commands_are_uploaded_again_only_if_a_translation_differs(fake, connection):
    async def uploads_after(item, field, local):
        item[f"{field}_localizations"] = (item.get(f"{field}_localizations") or {}) | local
        before = fake.syncs
        await registering.sync_commands(connection.client, connection.client.markup, False)
        return fake.syncs - before

    def game():
        return next(c for c in fake.commands if c["name"] == "guess")["options"][1]

    async with serving(connection):
        await fake.until(lambda: fake.syncs)
        assert await uploads_after(game(), "description", {}) == 0
        assert await uploads_after(game(), "description", {"it": game()["description"]}) == 0
        assert await uploads_after(game(), "description", {"de": "Veraltet"}) == 1
        assert await uploads_after(game()["choices"][0], "name", {"it": "Frutta"}) == 1
        assert await uploads_after(fake.commands[0], "name", {"it": "gioca"}) == 1
        assert await uploads_after(fake.commands[0], "description", {}) == 0
