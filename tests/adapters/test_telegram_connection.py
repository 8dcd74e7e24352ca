"""Logging in to Telegram, staying there, and the doctor's view of it."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress

import pytest

from adapters.connection import Rejected, Unreachable
from adapters.telegram import api, checkup, profile, webhook_watch
from adapters.telegram.checkup import check_telegram, telegram_account
from adapters.telegram.connection import TelegramConnection
from adapters.telegram.webhook import Webhook
from bot.chat import Reply
from bot.posting import Address, TryLater
from tests.process.install import WEBHOOK

both_ways = pytest.mark.parametrize("webhook", [False, True], ids=["polling", "webhook"])


@pytest.fixture
def connect(bot, clock, server, monkeypatch):
    monkeypatch.setattr(webhook_watch, "INTERVAL", 0.01)
    monkeypatch.setattr(profile, "FIRST_PAUSE", 0.01)

    def connect(webhook=False):
        hook = Webhook(WEBHOOK, "secret") if webhook else None
        return TelegramConnection(bot, clock, server.token, server.url, hook, default_language="en")

    return connect


async def comes_true(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.005)


@asynccontextmanager
async def serving(connection):
    task = asyncio.create_task(connection.serve())
    try:
        await comes_true(lambda: connection.healthy)
        yield task
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError, Rejected):
            await task


async def published(server):
    menus = sum(map(bool, profile.menus("en").values()))
    await server.until(
        lambda: len(server.commands) == menus and "short_description" in server.profile
    )


@pytest.mark.parametrize("status", [200, 401, 403, 404, 502])
async def test_a_proxys_page_is_not_blamed_on_the_token(server, connect, status, caplog):
    server.proxy_status, connection = status, connect()
    with pytest.raises(Unreachable) as trouble:
        await connection.serve()
    assert str(trouble.value) == f"getMe got HTTP {status} from something that is not the Bot API"
    assert not connection.healthy
    assert server.token not in caplog.text


@pytest.mark.parametrize("method", ["getMe", "deleteWebhook"])
@pytest.mark.parametrize("status", [404, 429, 500])
async def test_no_other_refusal_at_the_start_is_final(server, connect, method, status):
    server.fail(method, status)
    with pytest.raises(Unreachable):
        await connect().serve()


async def test_a_failed_look_up_of_the_webhook_is_named_and_passes(server, connect):
    server.resolves_hosts, connection = False, connect(webhook=True)
    with pytest.raises(Unreachable, match=r"TELEGRAM_WEBHOOK_URL.*failed to resolve host"):
        await connection.serve()
    assert not connection.healthy
    server.resolves_hosts = True
    async with serving(connection):
        assert server.webhook["url"] == WEBHOOK


@both_ways
async def test_a_token_revoked_while_running_is_named(server, connect, webhook):
    connection = connect(webhook)
    async with serving(connection) as task:
        server.revoke()
        with pytest.raises(Rejected, match="refused TELEGRAM_TOKEN"):
            await asyncio.wait_for(task, 30)
    assert not connection.healthy


@both_ways
async def test_it_is_unhealthy_while_a_proxy_answers_and_then_mends(server, connect, webhook):
    connection = connect(webhook)
    async with serving(connection):
        server.proxy_status = 404
        server.user("Ann").send("/help")  # ends the open poll
        await comes_true(lambda: not connection.healthy)
        server.proxy_status = None
        await comes_true(lambda: connection.healthy)


async def test_a_webhook_that_nothing_gets_through_to_is_out_of_reach(server, connect, caplog):
    async def after_some_looks():
        wanted = looks() + 3
        await comes_true(lambda: looks() >= wanted)
        return await connection.in_reach()

    def looks():
        return sum(method == "getWebhookInfo" for method, _ in server.calls)

    connection = connect(webhook=True)
    async with serving(connection):
        server.webhook_error = "Connection refused"
        assert await after_some_looks()  # nothing waits, so that error is an old one
        update = server.user("Ann").send("/help")
        assert not await after_some_looks()
        assert connection.healthy  # or a proxy that goes by /healthz would never try again
        assert caplog.text.count("deliver to TELEGRAM_WEBHOOK_URL: Connection refused") == 1
        await connection.webhook.receive(json.dumps(update).encode())
        server.pending.clear()
        assert await after_some_looks()
        server.webhook = None
        assert not await after_some_looks()
        assert "another program has changed the webhook" in caplog.text


async def test_a_proxys_403_pauses_no_post(server, connect):
    connection = connect()
    async with serving(connection):
        server.proxy_status = 403
        with pytest.raises(TryLater, match="HTTP 403"):
            await connection.post(Address(str(server.group("Puzzlers").id)), Reply("Hi"), "")


async def test_an_answer_that_never_ends_times_out(server, connect, monkeypatch):
    monkeypatch.setattr(api, "REQUEST_TIMEOUT", 0.2)
    server.trickles = True
    with pytest.raises(Unreachable, match="getMe timed out"):
        await asyncio.wait_for(connect().serve(), 30)


async def test_a_bug_of_ours_is_not_called_unreachable(connect, monkeypatch):
    monkeypatch.setattr("adapters.telegram.connection.Inbox", None)
    with pytest.raises(TypeError):
        await connect().serve()


@pytest.mark.parametrize("method", ["setMyCommands", "getMyDescription", "setMyShortDescription"])
async def test_a_profile_that_hangs_or_fails_keeps_nobody_waiting(server, connect, method, caplog):
    server.stall(method, 600, lost=True)
    async with serving(connect()):
        ann = server.user("Ann")
        ann.send("/help")
        await server.until(lambda: ann.chat.messages and method in dict(server.calls))
        assert "not updated" not in caplog.text
        server.mend()
        await published(server)
    assert "is not updated yet" in caplog.text


async def test_a_token_leads_to_its_account(server):
    account = await telegram_account(server.token, server.url)
    assert account == ("@cluepeg_bot", "https://t.me/cluepeg_bot")


@pytest.mark.parametrize("token", ["12:wrong", "wrong", "@wrong_bot", "wrong token"])
async def test_a_wrong_token_of_any_shape_is_refused_and_not_quoted(server, token):
    with pytest.raises(Rejected, match="BotFather") as refusal:
        await telegram_account(token, server.url)
    assert "wrong" not in str(refusal.value)


async def test_asking_for_the_account_gives_up(server, monkeypatch):
    monkeypatch.setattr(checkup, "ANSWER_TIMEOUT", 0.1)
    server.stall("getMe", 600)
    with pytest.raises(Unreachable, match="no answer"):
        await telegram_account(server.token, server.url)


async def test_the_doctor_checks_the_commands(server, connect):
    async def verdict(has_run=True):
        finding = (await check_telegram(server.token, server.url, None, has_run, None, "en"))[1]
        return finding.text.removeprefix("Telegram's commands are "), bool(finding.cure)

    assert await verdict(False) == ("not registered yet; `cluepeg run` will do that", False)
    assert await verdict() == ("not registered", True)
    async with serving(connect()):
        await published(server)
    assert await verdict() == ("registered", False)
    server.commands["all_group_chats"].pop()
    assert await verdict() == ("out of date", True)


@pytest.mark.parametrize(("switch", "said"), [(True, "is on"), (False, "is off")])
async def test_the_doctor_is_content_with_either_inline_mode(server, switch, said):
    server.switches["supports_inline_queries"] = switch
    findings = await check_telegram(server.token, server.url, None, False, None, "en")
    assert [f.cure for f in findings if f"inline mode {said}" in f.text] == [""]
