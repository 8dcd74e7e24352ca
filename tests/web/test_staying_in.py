"""Sessions that last while they are used, links whose answer is lost, and installing the page."""

import asyncio
import json
import re
from io import BytesIO

import pytest
from PIL import Image

from bot.drawing import inks
from bot.service import web
from bot.service.bots import BotLink
from storage.database import Outage
from tests.web.test_signing_in import signed_in


@pytest.fixture
def renewals(monkeypatch):
    """How many sessions each commit renewed."""
    counts, renew = [], web.renew

    async def counting(connection, tokens, now):
        counts.append(len(tokens))
        await renew(connection, tokens, now)

    monkeypatch.setattr(web, "renew", counting)
    return counts


async def test_a_session_lasts_while_it_is_used_and_ends_after_thirty_idle_days(tab, clock):
    for _ in range(3):
        clock.advance(days=29, hours=23)
        assert await signed_in(tab)
    clock.advance(days=30)
    assert not await signed_in(tab)
    assert "after 30 days away" in (await tab.press("go:play")).text


@pytest.mark.parametrize("revisit", [False, True])
async def test_a_reload_is_a_use_and_a_forgotten_tabs_look_is_not(tab, clock, revisit):
    clock.advance(days=20)
    assert (await tab.press("go:play", look=True, revisit=revisit)).status == 200
    clock.advance(days=20)
    assert await signed_in(tab) is revisit


async def test_a_session_is_renewed_once_an_hour_at_most(tab, clock, renewals):
    for _ in range(7):
        clock.advance(minutes=20)
        assert await signed_in(tab)
    assert renewals == [1, 1]


async def test_a_crowd_is_renewed_in_few_commits(direct, site, clock, renewals):
    tabs = [await site.tab(direct.person(f"Pupil {n}")) for n in range(12)]
    clock.advance(days=20)
    assert all(await asyncio.gather(*map(signed_in, tabs)))
    assert sum(renewals) == 12 > len(renewals)
    clock.advance(days=20)
    assert all(await asyncio.gather(*map(signed_in, tabs)))


async def test_a_renewal_that_cannot_be_saved_stops_nothing(tab, clock, monkeypatch):
    async def fail(*_):
        raise Outage("disk full")

    monkeypatch.setattr(web, "renew", fail)
    clock.advance(days=1)
    assert await signed_in(tab)


async def test_a_launch_cannot_be_kept_alive(site, clock):
    tab = await site.tab(telegram=site.launch())
    clock.advance(hours=47)
    assert "Playing as Ann" in (await tab.press("go:play")).text
    clock.advance(hours=1)
    assert not await signed_in(tab)


async def test_only_the_browser_that_used_a_link_can_ask_for_its_answer_again(site, ann, clock):
    link = await site.link_for(ann)
    lost = await site.tab(link=link, attempt="mine")
    clock.advance(hours=1)
    for other in ({"attempt": "theirs"}, {"attempt": ""}, {}):
        assert (await site.sign_in(link=link, **other)).status == 401
    again = await site.tab(link=link, attempt="mine")
    assert again.token == lost.token
    await again.press("signout")
    assert (await site.sign_in(link=link, attempt="mine")).status == 401


@pytest.mark.parametrize("link", ["", "A", "é", "_" * 60])
async def test_a_mangled_link_is_refused_plainly(site, link):
    assert "used or too old" in (await site.sign_in(link=link, attempt="mine")).text


async def test_the_page_names_each_bot_from_its_first_login(site):
    async def facts():
        html = await (await site.http.get("/")).text()
        return json.loads(re.search(r'id="site">(.*?)</script>', html)[1])

    assert await facts() == {
        "address": "https://play.test/",
        "shared": "https://play.test/",
        "bots": [],
    }
    site.service.bots.note(BotLink("Telegram", "@peg_bot", "https://t.me/peg_bot", starts=True))
    site.service.bots.note(BotLink("Discord", "</script>", "https://discord.com/users/1"))
    assert [(bot["name"], bot["url"]) for bot in (await facts())["bots"]] == [
        ("</script>", "https://discord.com/users/1"),
        ("@peg_bot", "https://t.me/peg_bot?start=go_web"),
    ]


async def test_the_manifest_is_translated_and_its_icons_are_what_it_says(site):
    answer = await site.http.get("/manifest.webmanifest", headers={"Accept-Language": "de"})
    manifest = await answer.json()
    assert "Code-Rätsel" in manifest["description"]
    apple = {"src": "icons/apple-touch.png", "sizes": "180x180", "purpose": "maskable"}
    for icon in (*manifest["icons"], apple):
        image = Image.open(BytesIO(await (await site.http.get(f"/{icon['src']}")).read()))
        assert f"{image.width}x{image.height}" == icon["sizes"]
        if icon["purpose"] == "maskable":
            middle, every_third = image.width / 2, range(0, image.width, 3)
            dots = [(x, y) for x in every_third for y in every_third]
            cut = [at for at in dots if abs(complex(*at) - middle * (1 + 1j)) > 0.8 * middle]
            assert {image.getpixel(at) for at in cut} == {inks.TABLE}
    assert (await site.http.get("/icons/9999.png")).status == 404
