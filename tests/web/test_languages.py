"""The web board in the browser's language."""

import json
import re
from uuid import uuid4

import pytest

from adapters.web.screens import screen
from bot.chat import Reply
from bot.engine.variants import VARIANTS
from bot.languages import speaking
from bot.views.parts import buttons
from bot.views.parts.symbols import pegs
from bot.views.web import signing_in
from bot.views.web.words import page_words
from tests.web.conftest import Tab


def words_in(tag):
    with speaking(tag.replace("-", "_")):
        return page_words()


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("", "en"),
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("it, pt-PT;q=0.9, en;q=0.8", "pt-BR"),
        ("en;q=0.2, RU ; q=0.7", "ru"),
        ("fr, es", "fr"),
        ("es;q=0, *", "en"),
        ("es;q=nan,,;, uk;q=0.1", "uk"),
    ],
)
async def test_the_page_comes_in_the_first_offered_language_by_weight(site, header, tag):
    async with site.http.get("/", headers={"Accept-Language": header}) as response:
        html = await response.text()
    assert f'<html lang="{tag}">' in html
    assert json.loads(re.search('id="words">(.*?)</script>', html)[1]) == words_in(tag)
    assert response.headers["Vary"] == "Accept-Encoding, Accept-Language"


async def test_a_browser_with_no_offered_language_gets_the_default(site):
    site.service.languages.default = "fr"
    async with site.http.get("/", headers={"Accept-Language": "it"}) as response:
        assert '<html lang="fr">' in await response.text()
    assert (await Tab(site.http).press("go:play"))["language"] == "fr"


async def test_the_words_of_any_offered_language_can_be_fetched(site):
    async with site.http.get("/api/words/pt-BR") as response:
        assert await response.json() == words_in("pt-BR")
    async with site.http.get("/api/words/it") as response:
        assert response.status == 404


async def test_a_screen_is_in_the_browsers_language(tab):
    action = {"event": uuid4().hex, "button": "go:fruit"}
    board = await tab.post("/api/act", action, **{"Accept-Language": "es-MX"})
    assert board["language"] == "es"
    assert "manzana" in [peg["name"] for peg in board.scene["pegs"]]


@pytest.mark.parametrize(
    ("path", "body", "view"),
    [
        ("/api/act", {"event": "12345678", "button": "go:play"}, signing_in.not_signed_in),
        ("/api/act", {}, signing_in.malformed),
        ("/api/sign-in", {"link": "used"}, signing_in.link_spent),
    ],
)
async def test_a_refusal_is_in_the_browsers_language(site, path, body, view):
    refusal = await Tab(site.http).post(path, body, **{"Accept-Language": "pt"})
    with speaking("pt_BR"):
        assert (refusal.text, refusal["language"]) == (view().text, "pt-BR")
    assert refusal.text != view().text


def test_artwork_is_named_in_the_replys_language():
    with speaking("de"):
        apple = Reply(pegs(VARIANTS["fruit"], "1"))
    assert screen(apple)["text"][0][0][0]["text"] == "Apfel"


def test_the_menu_button_is_left_out_in_any_language_but_not_a_cancel():
    with speaking("ru"):
        row = [buttons.back(), buttons.menu(), buttons.swap("Отмена", "play")]
    [[kept]] = screen(Reply("?", [row], language="ru"))["buttons"]
    assert kept["label"] == [{"text": "Отмена"}]


async def test_following_the_app_from_an_english_browser_keeps_the_chat_apps_language(direct, site):
    ann = direct.person("Ann", language="de")
    await ann.command("language", language="fr")
    action = {"event": uuid4().hex, "button": "language:auto"}
    chosen = await (await site.tab(ann)).post("/api/act", action, **{"Accept-Language": "en-US"})
    assert chosen["language"] == "de"
