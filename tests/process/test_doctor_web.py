"""`cluepeg doctor` on whether WEB_URL reaches this bot."""

import json
import os
import shutil

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from adapters.cli.web_checkup import check_web_url
from tests.process.install import ROOT, free_port, get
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
    assert "The web board's page loads" in output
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


async def test_it_names_an_address_that_no_button_takes(install, port):
    _, output = await install.command("doctor", WEB_URL=f"http://localhost:{port}")
    cure = failures(output)[
        "No button can lead to localhost, so /web gives its link as text to copy"
    ]
    assert "127.0.0.1" in cure


async def test_a_broken_page_shows_here_and_in_healthz_until_it_recovers(install, port, tmp_path):
    copy, http_port = tmp_path / "copy", free_port()
    shutil.copytree(ROOT / "adapters", copy / "adapters")
    index = copy / "adapters/web/page/index.html"
    hidden = index.rename(copy / "index.html")
    await install.serve(PYTHONPATH=f"{copy}{os.pathsep}{ROOT}", HTTP_PORT=http_port)
    await install.menus_are_set()
    status, health = await get(http_port, "/healthz")
    assert (status, json.loads(health)["web"]) == (503, "down")
    for settings in ({}, {"WEB_URL": ""}):
        _, output = await install.command("doctor", **settings)
        assert list(failures(output)) == ["The web board's page does not load (HTTP 503)"]

    hidden.rename(index)
    status, health = await get(http_port, "/healthz")
    assert (status, list(json.loads(health))) == (200, ["database", "telegram", "scheduler"])
    assert (await get(port, "/"))[0] == 200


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
