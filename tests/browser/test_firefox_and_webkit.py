"""A whole daily in the engines that the other tests leave out."""

import pytest

from tests.browser.firefox import firefox
from tests.browser.tab import misses
from tests.browser.webkit import webkit

pytestmark = pytest.mark.asyncio(loop_scope="session")

_IS_DRAWN = "Math.min(part.offsetWidth, part.offsetHeight) >= 14"
_FITS = """const {scrollWidth, scrollHeight} = document.documentElement;
    return scrollWidth <= innerWidth && scrollHeight <= innerHeight"""


@pytest.mark.parametrize("browser_in", [firefox, webkit])
async def test_a_whole_daily(browser_in, timed, tmp_path_factory):
    home = tmp_path_factory.mktemp(browser_in.__name__)
    code = await timed.world.code("breaker")
    [miss] = misses(code, 1)
    async with browser_in(home) as window:
        await window.resize(500, 750)
        await window.visit(await timed.link(timed.world.person("Ann")))
        await window.tap(".card[data-focus*=breaker]")
        await _fill(window, miss)
        await window.tap(".check")
        await window.shows(".played")
        await _fill(window, code[:2])
        assert await window.errors() == ""

        await window.reload()
        assert await _pegs(window, ".played") == miss
        assert await _pegs(window, ".slot") == code[:2]
        assert set(await window.read("main [data-peg]", _IS_DRAWN)) == {True}
        assert await window.run(_FITS)

        await _fill(window, code[2:])
        await window.tap(".check")
        await window.shows(".played ~ .played")
        assert await _pegs(window, ".played") == miss + code
        assert "Solved!" in (await window.read("main"))[0]
        assert await window.errors() == ""


async def _fill(window, digits):
    for digit in digits:
        await window.tap(f".key[data-digit='{digit}']")


async def _pegs(window, within):
    return "".join(await window.read(f"{within} [data-peg]", "part.dataset.peg"))
