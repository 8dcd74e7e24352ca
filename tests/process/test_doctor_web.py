"""`cluepeg doctor` on whether WEB_URL reaches this bot."""

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from adapters.cli.web_checkup import check_web_url
from tests.process.install import free_port
from tests.process.test_maintenance import failures


@pytest.fixture
def port(install):
    port = free_port()
    install.settings |= {"DISCORD_TOKEN": "", "WEB_PORT": port}
    install.settings["WEB_URL"] = f"http://127.0.0.1:{port}"
    return port


async def test_it_tells_this_bot_from_another_install(install, port, tmp_path):
    await install.serve()
    await install.menus_are_set()
    status, output = await install.command("doctor")
    assert (status, failures(output)) == (0, {})
    assert "WEB_URL reaches this bot" in output
    assert "opens no Mini App" in output

    status, output = await install.command("doctor", DATA_DIR=tmp_path / "other")
    assert (status, list(failures(output))) == (1, ["WEB_URL leads to another install of Cluepeg"])
    assert not (tmp_path / "other").exists()


@pytest.mark.parametrize(("is_set", "said"), [(True, "is set"), (False, "is not set")])
async def test_it_notices_a_stopped_bot_and_the_main_mini_app(install, port, is_set, said):
    install.telegram.switches["has_main_web_app"] = is_set
    status, output = await install.command("doctor", WEB_URL=f"https://127.0.0.1:{port}")
    [(fault, cure)] = failures(output).items()
    assert status == 1
    assert "WEB_URL is out of reach" in fault
    assert "`cluepeg run` is running" in cure
    assert f"Main Mini App {said}" in output


async def test_it_knows_that_telegram_refuses_a_link_to_localhost(install, port):
    _, output = await install.command("doctor", WEB_URL=f"http://localhost:{port}")
    cure = failures(output)[
        "Telegram refuses a link to localhost, so /web would get no answer there"
    ]
    assert "127.0.0.1" in cure


@pytest.mark.parametrize(
    ("scheme", "response", "said"),
    [
        ("https", {}, "TLS fault"),
        ("http", {"status": 308, "headers": {"Location": "/new/api/identity"}}, "to '/new'"),
        ("http", {"status": 502}, "out of reach"),
        ("http", {"status": 401}, "something other"),
        ("http", {"text": "<html>Welcome</html>"}, "something other"),
        ("http", {"text": "[]"}, "something other"),
        ("http", {"text": '{"answer": null}'}, "something other"),
        ("http", {"body": b"\xff" * 10**6}, "something other"),
        ("http", {"text": '{"answer": "0123"}'}, "another install"),
    ],
)
async def test_each_wrong_answer_has_its_own_cure(monkeypatch, scheme, response, said):
    async def answer(request):
        return web.Response(**response)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    async with RawTestServer(answer, host="127.0.0.1") as server:
        finding = await check_web_url(f"{scheme}://127.0.0.1:{server.port}", "00", "abcd")
    assert said in finding.text
    assert finding.cure
