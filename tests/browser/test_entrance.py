"""The signed-out screen, pasted links, and the page on a home screen."""

import pytest
from playwright.async_api import expect

from bot.spans import without_markup
from tests.browser.chromium import profile
from tests.web.test_guests import set_by

pytestmark = pytest.mark.asyncio(loop_scope="session")

_INSTALLED = """
    const ask = matchMedia;
    window.matchMedia = (query) => ask(query.replace("display-mode: standalone", "min-width: 0"));
"""
_NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {get() { throw new Error("blocked"); }});
}"""
_READ = """async texts => {
    const main = document.querySelector("script[type=module]").src;
    const {readPasted} = await import(new URL("pasted.js", main));
    return Promise.all(texts.map((text) => readPasted(text, ["https://play.test/peg/"])));
}"""
_PASTED = {
    " https://play.test/peg/#link=a-B_1 ": {"link": "a-B_1"},
    "Copy it:`https://play.test/peg/#link=abc`.": {"link": "abc"},
    "Link:HTTPS://Play.Test/peg#link=abc": {"link": "abc"},
    "play.test/peg/?utm=1#link=abc": {"link": "abc"},
    "#link=abc": {"link": "abc"},
    "Ann dares you (https://play.test/peg/?challenge=NWWVXQDWK).": {"challenge": "NWWVXQDWK"},
    "https://t.me/peg_bot?start=go_challenge-NWWVXQDWK": {"challenge": "NWWVXQDWK"},
    "x" * 9000: {},
    "https://other.test/#link=no https://play.test/peg/#link=abc": {"link": "abc"},
    "https://other.test/#link=abc": {"otherSite": "other.test"},
    "https://play.test/#link=abc": {"otherSite": "play.test"},
    "https://play.test/peg/": {},
    "/web": {},
}


async def paste(tab, text):
    await tab.page.get_by_label("Paste it here").fill(text)
    await tab.page.keyboard.press("Enter")


async def test_a_stranger_is_led_to_both_bots_in_their_language_even_offline(site, new_tab):
    tab = await new_tab(site.install, locale="de-DE")
    await tab.page.route("**/api/sign-in", lambda route: route.abort(), times=1)
    await tab.visit(site.url)
    for why in ("nicht erreichbar", "/web"):
        await tab.says(why)
        await tab.says("zwei Code-Rätsel")
        links = await tab.page.locator(".bots a").evaluate_all("all => all.map(a => a.host)")
        assert links == ["discord.com", "t.me"]
        await tab.page.evaluate("dispatchEvent(new Event('online'))")
    assert await tab.page.evaluate(_READ, list(_PASTED)) == list(_PASTED.values())


async def test_the_bots_whole_message_signs_in_where_storage_is_blocked(timed, new_tab):
    tab = await new_tab(None)
    await tab.page.add_init_script(_NO_STORAGE)
    await tab.visit(timed.url)
    await tab.says("blocks storage")
    await paste(tab, "hello")
    await expect(tab.notice).to_contain_text("no sign-in or challenge link")
    await paste(tab, timed.url + "#link=spent")
    await tab.says("used or too old")
    await tab.loaded()
    await paste(tab, without_markup((await timed.world.person("Ann").command("web")).text))
    await tab.says("Playing as Ann")
    await expect(tab.notice).to_contain_text("blocks storage")


async def test_a_link_whose_answer_was_lost_works_in_that_browser(timed, new_tab):
    async def lose(route):
        await route.fetch()
        await route.abort()

    link, tab = await timed.link(timed.world.person("Ann")), await new_tab(None)
    await tab.page.route("**/api/sign-in", lose)
    await tab.visit(link)
    await expect(tab.notice).to_contain_text("cannot be reached")
    again = await new_tab(None, beside=tab)
    await again.visit(link)
    await again.says("Playing as Ann")


async def test_an_installed_page_signs_in_by_itself_and_opens_with_no_network(timed, new_tab):
    tab = await new_tab(None)
    await tab.page.add_init_script(_INSTALLED)
    await tab.visit(timed.url)
    await paste(tab, await set_by(timed.world.person("Bob")))
    await tab.says("Bob set this code")
    await tab.page.locator("#home").click()
    await tab.says("may not reach this app")
    await tab.loaded()
    await paste(tab, await timed.link(timed.world.person("Ann")))
    await tab.says("Playing as Ann")
    await tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    await timed.server.close()
    await tab.page.reload()
    await expect(tab.notice).to_contain_text("No connection")
    await tab.says("two code-breaking puzzles")
    tab.errors[:] = [error for error in tab.errors if "ERR_CONNECTION_REFUSED" not in error]


async def test_chromium_finds_the_page_installable(site, browser, tmp_path):
    async with await profile(browser, tmp_path) as context:
        page = await context.new_page()
        await page.goto(site.url)
        tools = await context.new_cdp_session(page)
        assert await tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
