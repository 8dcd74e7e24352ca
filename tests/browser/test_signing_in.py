"""`cluepeg web`, and the private link."""

import pytest
from aiohttp import web
from playwright.async_api import expect

from adapters.server.listening import listening
from tests.browser.tab import misses
from tests.process.install import Install, free_port

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Each of the ways in which a page may post to another origin.
_TRY_TO_ACT = """async board => {
    const post = (path, body, options) =>
        fetch(board + path, {method: "POST", body: JSON.stringify(body), ...options})
            .then((answer) => answer.type, () => "blocked");
    const action = {event: "from-another-site", button: "go:fruit"};
    return [
        await post("api/sign-in", {}, {}),
        await post("api/sign-in", {}, {mode: "no-cors"}),
        await post("api/act", action, {mode: "no-cors", credentials: "include"}),
        await post("api/act", action, {headers: {Authorization: "Bearer none"}}),
    ];
}"""


async def test_cluepeg_web_outlives_a_restart_and_serves_no_other_site(new_tab, tmp_path):
    port = free_port()
    address = f"http://127.0.0.1:{port}/"
    async with Install(tmp_path) as install:

        async def start():
            no_tokens = {"DISCORD_TOKEN": "", "TELEGRAM_TOKEN": ""}
            process = await install.start("web", "--no-browser", "--port", port, **no_tokens)
            await process.says(f"Play at {address}")
            return process

        process, tab = await start(), await new_tab(install)
        await tab.visit(address)
        await tab.press("Code Breaker")
        code = await tab.code("classic")
        await tab.guess(*misses(code, 1))
        await process.kill()
        await tab.guess(code)
        await expect(tab.notice).to_contain_text("Your row is kept")
        await start()
        await tab.page.keyboard.press("Enter")
        await expect(tab.page.locator("main")).to_contain_text("Solved!")
        await expect(tab.played).to_have_count(2)

        assert await _from_another_site(tab, address) == ["blocked", "opaque", "opaque", "blocked"]
        assert await install.sql("SELECT variant FROM games") == [("classic",)]
        assert await install.sql("SELECT count(*) FROM web_sessions") == [(1,)]

        await install.sql("DELETE FROM web_sessions")
        await tab.reload()
        await expect(tab.button("Code Breaker")).to_contain_text("Solved")


async def _from_another_site(tab, address):
    async def blank(_):
        return web.Response(text="", content_type="text/html")

    other = web.Application()
    other.router.add_get("/", blank)
    async with listening(other, "127.0.0.1", 0, "The other site") as port:
        page = await tab.page.context.new_page()
        await page.goto(f"http://127.0.0.1:{port}/")
        return await page.evaluate(_TRY_TO_ACT, address)


async def test_a_link_works_once_and_leaves_the_address_bar(site, new_tab, user):
    link, tab = await site.link(user), await new_tab(site.install)
    await tab.visit(link)
    assert tab.page.url == site.url
    await tab.page.goto("about:blank")
    await tab.visit(link)
    await tab.says("used or too old")
    await tab.press("Continue as")
    await expect(tab.button("Fruit Code")).to_be_visible()

    stranger = await new_tab(site.install)
    await stranger.visit(link)
    await expect(stranger.page.locator("main")).to_contain_text("used or too old")
    await stranger.page.goto(await site.link(user))  # over the open page: only the fragment differs
    await expect(stranger.button("Fruit Code")).to_be_visible()


async def test_no_link_a_forged_one_and_an_old_one_let_nobody_in(site, new_tab, user):
    old, tab = await site.link(user), await new_tab(site.install)
    await _expire(site, user)
    for address, words in [
        (site.url, "send /web"),
        (site.url + "#link=" + "A" * 43, "used or too old"),
        (old, "used or too old"),
    ]:
        await tab.page.goto("about:blank")
        await tab.visit(address)
        await expect(tab.page.locator("main")).to_contain_text(words)
        assert await tab.page.evaluate("localStorage.length") == 0


async def test_a_session_that_has_expired_plays_no_guess(site, tab, user):
    await tab.press("Fruit Code")
    await _expire(site, user)
    await tab.guess("1234")
    await expect(tab.page.locator("main")).to_contain_text("send /web")
    assert "0/5" in await site.install.slash(user, "fruit")


async def test_signing_out_leaves_nothing_in_the_browser(tab):
    await tab.press("Fruit Code")
    await tab.tap("1")
    await tab.home()
    await tab.press("Settings", "Account and data", "Sign out everywhere", "Yes, sign out")
    await expect(tab.page.locator("main")).to_contain_text("signed out")
    assert await tab.page.evaluate("localStorage.length") == 0
    await tab.reload()
    await expect(tab.page.locator("main")).to_contain_text("send /web")


async def _expire(site, user):
    statement = "UPDATE web_sessions SET expires_at = 1 WHERE user_id = :user"
    await site.install.sql(statement, user=str(user))
