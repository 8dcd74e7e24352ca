"""Every screen has a title, and can be come back to without changing anything."""

import re
from collections import deque

from bot.commands.routes import BUTTONS
from bot.commands.table import COMMANDS
from bot.views import routes
from bot.views.web.titles import TITLES

# These would end the crawl, or take it into another language.
NOT_PRESSED = re.compile(r"language:\w|erase:\d|unlink:\w|signout")


def test_each_command_and_button_that_a_page_can_send_has_a_title():
    for_players = {name for name, button in BUTTONS.items() if not button.admin}
    assert (for_players | set(COMMANDS)) - set(TITLES) == {routes.ANSWER.name}


def presses_in(part):
    if isinstance(part, dict):
        return [part.get("press", ""), *presses_in(list(part.values()))]
    return [data for one in part for data in presses_in(one)] if isinstance(part, list) else []


async def crawl(tab, clock, *starts):
    """Press each kind of button once, and put nonsense in each kind of field."""
    waiting, kinds = deque(starts), set()
    while waiting:
        data = waiting.popleft()
        kind = re.sub(r"[A-Z0-9]{9}|[ps]\.\w+|\d+|[A-Z]\w+/[\w/-]+", "", data)
        if not data or kind in kinds or NOT_PRESSED.match(data):
            continue
        kinds.add(kind)
        clock.advance(seconds=3)  # under the limits on taps and on coaching
        shown = await tab.press(data, text="zzz" if routes.ANSWER.read(data) else "")
        waiting += presses_in(shown)
        if not shown["notice"]:
            yield data, shown


async def test_every_screen_has_its_own_title_and_a_look_brings_it_back(direct, tab, clock):
    won = await tab.check(await tab.press("go:fruit"), await direct.code("fruit"))
    titles = set()
    async for data, shown in crawl(tab, clock, won["here"], *(f"go:{name}" for name in COMMANDS)):
        assert shown["title"] not in ("", "Cluepeg"), data
        titles.add(shown["title"])
        if shown["here"]:
            again = await tab.look(shown)
            assert (again["notice"], again["title"]) == (False, shown["title"]), data
            assert again["here"] == shown["here"], data
        if "Yes, delete everything" in shown.buttons:
            assert not shown["here"], data
    assert len(titles) > 25
    assert "Delete my data" in titles


async def test_a_screen_that_a_link_opens_can_be_come_back_to_unless_it_asks(tab):
    assert (await tab.press("go:stats", link=True))["here"] == "go:stats"
    assert (await tab.press("go:remind-off", link=True))["here"] == ""


async def test_a_challenge_that_is_set_is_the_same_screen_as_its_draft(tab):
    draft = await tab.press("go:challenge-fruit")
    ready = await tab.check(draft, "1234")
    assert ready["here"] == draft["here"]
    assert (await tab.look(ready)).text == ready.text
