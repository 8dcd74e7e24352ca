"""The page's own words follow the language of each screen."""

import pytest
from playwright.async_api import expect

from bot.languages import speaking
from bot.views.web.words import page_words

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def assert_speaks(tab, tag):
    with speaking(tag.replace("-", "_")):
        words = page_words()
    await expect(tab.page.locator("html")).to_have_attribute("lang", tag)
    await expect(tab.page.locator("#home")).to_have_attribute("aria-label", words["home"])
    await expect(tab.button(words["check"])).to_be_visible()


def words_fetched(tab):
    return [r.url.rpartition("/")[2] for r in tab.requests if "/api/words/" in r.url]


@pytest.mark.parametrize(("app", "spoken", "fetched"), [("", "de", []), ("es", "es", ["es"])])
async def test_a_browsers_language_counts_until_an_apps_is_known(
    timed, new_tab, app, spoken, fetched
):
    tab = await new_tab(None, locale="de-DE")
    await tab.visit(await timed.link(timed.world.person(language=app)))
    await tab.page.locator(".card").first.click()
    await assert_speaks(tab, spoken)
    assert words_fetched(tab) == fetched


async def test_a_mini_app_follows_telegram_and_not_the_browser(site, new_tab):
    tab = await new_tab(site.install)
    ana = site.install.telegram.user("Ana", "pt-br")
    await tab.visit(site.mini_app(ana.launch_data("go_fruit")))
    await assert_speaks(tab, "pt-BR")
    await tab.guess("1122")
    assert words_fetched(tab) == ["pt-BR"]


async def test_a_launch_that_is_refused_is_explained_in_telegrams_language(site, new_tab):
    tab = await new_tab(site.install)
    await tab.visit(site.mini_app(site.install.telegram.user("Ira", "ru").launch_data(signed_at=1)))
    await expect(tab.page.locator("html")).to_have_attribute("lang", "ru")
    assert words_fetched(tab) == ["ru"]
