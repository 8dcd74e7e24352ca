"""One browser and one bot serve all these tests. Each test has a player of its own."""

import shutil
from itertools import count

import pytest
import pytest_asyncio

from tests.browser.chromium import PATH, chromium
from tests.browser.needs import need
from tests.browser.site import Site
from tests.browser.tab import PHONE, Tab
from tests.browser.timed_site import timed_site
from tests.process.install import Install, free_port

_USERS = count(1000)


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def browser():
    need(PATH, "chromium")
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def site(browser, tmp_path_factory):
    async with Install(tmp_path_factory.mktemp("site")) as install:
        port = free_port()
        await install.serve(WEB_PORT=port, WEB_URL=f"http://127.0.0.1:{port}")
        yield Site(install, f"http://127.0.0.1:{port}/")


@pytest_asyncio.fixture(loop_scope="session")
async def timed(tmp_path, migrated_file, clock):
    """A site of the test's own, on the clock that stands still."""
    async with timed_site(shutil.copy(migrated_file, tmp_path), clock) as site:
        yield site


@pytest_asyncio.fixture(loop_scope="session")
async def new_tab(browser):
    """Opens a tab in a new browser profile or beside another. Any error in its console fails."""
    tabs = []

    async def new_tab(install, beside=None, **options):
        context = beside.page.context if beside else await browser.new_context(**PHONE | options)
        tabs.append(Tab(await context.new_page(), install))
        return tabs[-1]

    yield new_tab
    for context in {tab.page.context for tab in tabs}:
        await context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def user():
    """A Discord id that is new to the bot."""
    return next(_USERS)


@pytest_asyncio.fixture(loop_scope="session")
async def tab(site, new_tab, user):
    """At home, having come by the user's /web link."""
    tab = await new_tab(site.install)
    await tab.visit(await site.link(user))
    return tab
