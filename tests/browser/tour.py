"""A walk through every kind of screen, from the home of a new player."""

from tests.browser.tab import misses


async def tour(tab):
    """Gives each screen's name while it is showing."""
    for part in (_dailies, _records, _settings, _hard_board, _challenge, _signed_out):
        await tab.home()
        async for name in part(tab):
            yield name


async def _dailies(tab):
    yield "home"
    await tab.press("Fruit Code")
    yield "fruit-new"
    code = await tab.code("fruit")
    await tab.guess(*misses(code, 3))
    await tab.tap(code[:2])
    yield "fruit"
    await tab.guess(code[2:])
    yield "fruit-won"
    await tab.press("Code Breaker")
    yield "breaker-new"
    code = await tab.code("classic")
    await tab.guess(*misses(code, 4))
    await tab.press("Cross out")
    await tab.tap("25")
    yield "breaker-crossing"
    await tab.press("Cross out")
    await tab.guess(code)
    yield "breaker-won"
    await tab.press("Review")
    yield "review"


async def _records(tab):
    await tab.press("Stats")
    yield "stats"
    await tab.home()
    await tab.press("Archive")
    yield "archive"
    await tab.home()
    await tab.press("Help")
    yield "help"


async def _settings(tab):
    await tab.press("Settings")
    yield "settings"
    await tab.switch_on("Notes", "Colour-blind mode")
    await tab.page.get_by_label("Time zone").fill("san")
    await tab.says("whose clock matches")
    yield "settings-searching"
    await tab.press("Account and data")
    yield "account"
    await tab.press("Link another platform")
    yield "link"


async def _hard_board(tab):
    await tab.press("Practice")
    yield "practice"
    await tab.press("Hard")
    yield "hard-new"
    await tab.press("Rules")
    yield "help-hard"
    await tab.press("See the board")
    *early, last = misses(await tab.code("hard"), 10)
    await tab.guess(*early)
    await tab.press("Hint")
    await tab.tap(last[:3])
    yield "hard-last-turn"
    await tab.press("Give up")
    yield "giving-up"
    await tab.press("Keep playing")
    await tab.guess(last[3:])
    yield "hard-lost"


async def _challenge(tab):
    await tab.press("Friends")
    yield "friends"
    await tab.press("Fruit Code")
    yield "challenge-draft"
    await tab.guess("1234")
    yield "challenge-set"
    await tab.press("See how it went")
    yield "challenge-results"
    await tab.press("Your challenges")
    yield "challenge-list"


async def _signed_out(tab):
    async def as_if_ended(route):
        await route.continue_(headers=route.request.headers | {"authorization": "Bearer ended"})

    await tab.page.route("**/api/act", as_if_ended)
    await tab.button("Stats").click()
    await tab.says("You are signed out here")
    await tab.loaded()
    yield "signed-out"
