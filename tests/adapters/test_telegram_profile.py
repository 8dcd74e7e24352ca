"""Telegram's menus and descriptions, in each language."""

from functools import partial

import pytest

from adapters.server.serving import remember_descriptions
from adapters.telegram import api, profile
from adapters.telegram.checkup import check_telegram
from bot.commands.table import COMMANDS
from bot.languages import speaking, tr
from bot.languages.catalogues import offered
from bot.views.chat.profile import description, short_description

SCOPES = ["default", "all_group_chats", "all_chat_administrators"]
FIELDS = {"description": description, "short_description": short_description}


@pytest.fixture
def publish(server, service):
    async def publish(default_language="en"):
        """As a start does. Returns the calls that changed something."""
        server.calls.clear()
        remember = partial(remember_descriptions, service)
        async with api.logged_in(server.token, server.url) as client:
            await profile.publish_profile(client, default_language, remember)
        return [method for method, _ in server.calls if not method.startswith("get")]

    return publish


def seen(stored, key, language):
    return stored.get(f"{key}:{language[:2]}") or stored[key]


def assert_reads_in(server, app_language, language):
    with speaking(language):
        for field, text in FIELDS.items():
            assert seen(server.profile, field, app_language) == text()
        for scope in SCOPES:
            for entry in seen(server.commands, scope, app_language):
                assert entry["description"] == tr(COMMANDS[entry["command"]].description)


@pytest.mark.parametrize("default", ["en", "pt_BR"])
async def test_each_language_has_its_own_and_any_other_has_the_default(server, publish, default):
    await publish(default)
    for language in offered():
        assert_reads_in(server, language, language)
    assert_reads_in(server, "it", default)
    assert ("default:en" in server.commands) == (default != "en")
    assert ("description:pt" in server.profile) == (default == "en")


async def test_only_what_changed_is_sent(server, publish):
    await publish()
    assert await publish() == []
    server.commands["default"].pop()
    server.commands["default:en"] = [{"command": "old", "description": "Left over"}]
    del server.profile["short_description"]
    assert sorted(await publish()) == ["deleteMyCommands", "setMyCommands", "setMyShortDescription"]


async def test_a_new_default_language_replaces_the_last(server, publish):
    await publish("de")
    await publish("es")
    for app_language, language in [("it", "es"), ("de", "de"), ("es", "es"), ("en", "en")]:
        assert_reads_in(server, app_language, language)


@pytest.mark.parametrize("has_run", [False, True])
@pytest.mark.parametrize("field", FIELDS)
async def test_the_operators_description_is_read_in_every_language(server, publish, field, has_run):
    if has_run:
        await publish()
    server.profile[field] = "Our club's bot"
    await publish()
    assert {seen(server.profile, field, language) for language in offered()} == {"Our club's bot"}
    [other] = FIELDS.keys() - {field}
    assert server.profile[other] == FIELDS[other]()


async def test_our_earlier_wording_is_replaced_but_not_the_operators(server, publish, service):
    await remember_descriptions(service, ["Unser alter Text"])
    server.profile |= {"description:de": "Unser alter Text", "description:fr": "Notre club"}
    await publish()
    assert_reads_in(server, "de", "de")
    assert server.profile["description:fr"] == "Notre club"


async def test_the_doctor_expects_the_default_language_and_each_translation(server, publish):
    async def is_content():
        return not (await check_telegram(server.token, server.url, None, True, None, "es"))[1].cure

    await publish("es")
    assert await is_content()
    server.commands["default:de"] = [{"command": "play", "description": "Veraltet"}]
    assert not await is_content()
