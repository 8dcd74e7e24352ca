import errno
import json
import re
from xml.etree import ElementTree

import pytest

from adapters.web import assets
from adapters.web.server import LARGEST_BODY
from bot.views.pictures.svg import artwork


async def test_the_page_and_its_files_are_served_under_a_strict_policy(site):
    index = await site.http.get("/")
    policy = index.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy
    assert index.headers["Content-Encoding"] == "gzip"
    paths = re.findall(r'"(assets/[^"]+\.\w+)"', await index.text())
    assert paths
    for path in paths:
        assert "immutable" in (await site.http.get(f"/{path}")).headers["Cache-Control"]


@pytest.mark.parametrize(
    "path", ["/metrics", "/healthz", "/assets/x/..%2Fserver.py", "/assets/x/no.js"]
)
async def test_nothing_else_is_on_this_port(site, path):
    assert (await site.http.get(path)).status == 404


@pytest.mark.parametrize("path", ["/api/act", "/api/sign-in", "/api/share"])
@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"[1]", 400),
        (b"\xff", 400),
        (b'{"event": 1}', 400),
        (b" " * (LARGEST_BODY + 1), 413),
    ],
    ids=["empty", "list", "bytes", "types", "large"],
)
async def test_a_bad_body_gets_a_plain_refusal(site, path, body, status):
    response = await site.http.post(path, data=body)
    assert response.status == status
    assert "nothing changed" in await response.text()


async def test_every_image_that_a_screen_names_is_in_the_artwork(direct, ann, tab):
    await ann.win("fruit")
    await ann.lose("breaker")
    screens = [
        "play",
        "fruit",
        "breaker",
        "stats",
        "review",
        "practice-hard",
        "help-fruit",
        "help-breaker",
    ]
    shown = json.dumps([await tab.press(f"go:{name}") for name in screens])
    named = set(re.findall(r'"art": "([^"]+)"', shown))
    assert len(named) > 20
    assert all(ElementTree.fromstring(artwork()[name]).find("*") is not None for name in named)


@pytest.mark.parametrize("step", ["stylesheet", "page_words"])
async def test_a_first_load_that_fails_is_tried_again(site, monkeypatch, caplog, step):
    def fail(*_):
        raise OSError(errno.EMFILE, "Too many open files")

    with monkeypatch.context() as patch:
        patch.setattr(assets, step, fail)
        failed = [await site.http.get("/") for _ in range(3)]
    assert [(page.status, page.headers["Refresh"]) for page in failed] == [(503, "3")] * 3
    assert caplog.messages == ["The web board's page cannot be loaded"]
    assert (await site.http.get("/")).status == 200
