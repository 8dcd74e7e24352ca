"""What the web board asks of Telegram: who is playing, and ways to share."""

from urllib.parse import parse_qs, quote, urlsplit

import pytest

from adapters.mini_apps import Launch
from adapters.telegram.connection import TelegramConnection
from bot.chat import Reply, Room
from tests.standins.telegram.launching import sign

TOKEN = "42:TEST"
USER = '{"id":42,"first_name":"Test"}'
HASH = "46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803"
UNSIGNED = f"auth_date=1650385342&query_id=test&user={quote(USER)}"
SIGNED = f"{UNSIGNED}&hash={HASH}"


@pytest.fixture
def offline(clock):
    return TelegramConnection(None, clock, TOKEN, default_language="en").mini_app


def test_the_published_vector_is_verified_with_no_login(offline):
    assert offline.verify(SIGNED) == Launch("42", "Test", 1650385342, "", HASH)
    assert offline.verify(f"hash={HASH}&{UNSIGNED}".replace("test", "%74est")).signature == HASH
    assert sign(TOKEN, auth_date=1650385342, query_id="test", user=USER) == SIGNED


@pytest.mark.parametrize(
    "data",
    [
        SIGNED.replace("%3A42", "%3A43"),
        SIGNED + "&start_param=go_play",
        SIGNED + "&start_param=",
        SIGNED + "&query_id=test",
        SIGNED + f"&hash={HASH}",
        "user=%7B%22id%22%3A1%7D&" + SIGNED,
        SIGNED.replace("&query_id=", "%0Aquery_id%3D"),
        UNSIGNED,
        SIGNED.replace(HASH, HASH.upper()),
        UNSIGNED + "&hash=",
        UNSIGNED + "&hash=é",
        UNSIGNED + "&hash=%FF",
        UNSIGNED + "&hash=\ud800",
        SIGNED + "&\ud800=1",
        sign("43:TEST", auth_date=1, user=USER),
        sign(TOKEN, auth_date=1),
        sign(TOKEN, user=USER),
        sign(TOKEN, auth_date="nan", user=USER),
        *(sign(TOKEN, auth_date=1, user=user) for user in ("", "{}", "[]", "7", '{"id":null}')),
        *("", "junk", "&&=", "%", "a=1&" * 999),
    ],
    ids=lambda data: ascii(data[-24:]),
)
def test_anything_else_is_nobody(offline, data):
    assert offline.verify(data) is None


async def test_a_link_says_what_it_opens_and_a_name_arrives_whole(telegram, clock):
    user = telegram.server.user("Zoë + A&B=100% /\n🍒", "de")
    launch = telegram.platform.mini_app.verify(user.launch_data("go_web_a-1"))
    assert launch[:4] == (str(user.id), user.name, int(clock()), "go:web:a-1")


async def test_nothing_is_shared_while_telegram_is_off(offline):
    assert await offline.prepare_share("42", "3/6", "") is None
    assert offline.outlet("42") is None


@pytest.mark.parametrize(("data", "payload"), [("", "go_play"), ("go:fruit", "go_fruit")])
async def test_a_share_is_prepared_with_a_play_link(telegram, data, payload):
    user, text = telegram.server.user("Ann"), "<b>Ann</b> & co · 3/6\n🟩🟩"
    sharing = await telegram.platform.mini_app.prepare_share(str(user.id), text, data)
    prepared = telegram.server.prepared[sharing.prepared]
    link = f"https://t.me/cluepeg_bot?start={payload}"
    assert prepared["user_id"] == user.id
    assert prepared["result"]["input_message_content"] == {"message_text": text}
    [[play]] = prepared["result"]["reply_markup"]["inline_keyboard"]
    assert (play["text"], play["url"]) == ("Play", link)
    assert sharing.link.startswith("https://t.me/share/url?")
    assert parse_qs(urlsplit(sharing.link).query) == {"url": [link], "text": [text]}


@pytest.mark.parametrize("trouble", [400, 401, 429, 500, "slow"])
async def test_the_link_remains_if_telegram_prepares_nothing(telegram, monkeypatch, trouble):
    if trouble == "slow":
        monkeypatch.setattr("adapters.telegram.mini_app.PREPARE_TIMEOUT", 0.05)
        telegram.server.stall("savePreparedInlineMessage", 600, lost=True)
    else:
        telegram.server.fail("savePreparedInlineMessage", trouble)
    user = telegram.server.user("Ann")
    sharing = await telegram.platform.mini_app.prepare_share(str(user.id), "3/6", "")
    assert sharing.prepared == ""
    assert parse_qs(urlsplit(sharing.link).query)["text"] == ["3/6"]


async def test_the_outlet_reaches_a_group_for_those_who_may_write_there(telegram):
    user, room = telegram.server.user("Ann"), Room(str(telegram.group.id))
    outlet = telegram.platform.mini_app.outlet(str(user.id))
    assert await outlet.may_write(room)
    await outlet.post(room, Reply("3/6"))
    assert [message.text for message in telegram.group.messages] == ["3/6"]
    telegram.group.remove(user)
    assert not await outlet.may_write(room)
