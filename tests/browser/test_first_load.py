"""What a first visit costs, as far as a board."""

import json
from urllib.parse import urljoin

import pytest

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_first_load_is_under_100_kb_and_all_our_own(site, new_tab, user):
    """With every header, and in a language whose letters take two bytes."""
    tab = await new_tab(site.install, locale="ru")
    await tab.visit(await site.link(user))
    await tab.page.locator(".card").first.click()
    await tab.key(1).wait_for()
    await _fetch_icons(tab)

    assert [each.url for each in tab.requests if not each.url.startswith(site.url)] == []
    sizes = [(each.url, await each.sizes()) for each in tab.requests]
    costs = [(size["responseHeadersSize"] + size["responseBodySize"], url) for url, size in sizes]
    assert 10_000 < sum(cost for cost, _ in costs) < 100_000, sorted(costs, reverse=True)


async def _fetch_icons(tab):
    """A browser with a window asks for these by itself, and one without does not."""
    links = tab.page.locator("link[rel*=icon], link[rel=manifest]")
    for kind, url in await links.evaluate_all("all => all.map(({rel, href}) => [rel, href])"):
        if url not in [request.url for request in tab.requests]:
            content = await _fetch(tab, url)
            if kind == "manifest":  # one icon tells whether the page can be installed
                await _fetch(tab, urljoin(url, json.loads(content)["icons"][0]["src"]))


async def _fetch(tab, url):
    return await tab.page.evaluate("async url => (await fetch(url)).text()", url)
