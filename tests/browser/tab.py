"""A browser tab, used as a player uses it."""

from itertools import islice, product

from playwright.async_api import expect

PHONE = {
    "viewport": {"width": 320, "height": 568},
    "has_touch": True,
    "reduced_motion": "reduce",
    "timezone_id": "UTC",
    "locale": "en-US",
}
READY = "main[aria-busy=false]:not([data-settling]) > :is(.page, .board)"
expect.set_options(timeout=30_000)


def misses(code, count):
    """Different guesses, none of them the code."""
    rows = map("".join, product("123456", repeat=len(code)))
    return list(islice((row for row in islice(rows, 51, None, 97) if row != code), count))


class Tab:
    def __init__(self, page, install):
        self.page, self.install = page, install
        self.errors, self.requests = [], []
        self.title, self.notice = page.locator("h1"), page.locator(".notice")
        self.played, self.spoken = page.locator(".played"), page.locator("#spoken")
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._logged)
        page.on("request", lambda request: self.requests.append(request))

    def _logged(self, message):
        # Chromium also logs each refusal and dropped request, which tests cause on purpose.
        refused = "Failed to load resource" in message.text and "/api/" in message.location["url"]
        if message.type == "error" and not refused:
            self.errors.append(message.text)

    def actions(self):
        """Those in `requests` that the player asked for."""
        sent = [each.post_data_json for each in self.requests if each.url.endswith("/api/act")]
        return [action for action in sent if not action.get("look")]

    async def visit(self, address):
        await self.page.goto(address)
        await self.loaded()

    async def reload(self):
        await self.page.reload()
        await self.loaded()

    async def loaded(self):
        """And ready for taps."""
        await self.page.wait_for_function("main => document.querySelector(main)", arg=READY)

    async def says(self, words):
        await expect(self.page.locator("main")).to_contain_text(words)

    async def lose_answers(self):
        """Until `unroute_all`, each action reaches the server and its answer is lost."""

        async def lose(route):
            await route.fetch()
            await route.abort()

        await self.page.route("**/api/act", lose)

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    async def press(self, *names):
        for name in names:
            await self.button(name).click()
            await self.loaded()

    async def back(self):
        """By the header's button, whose step through the history takes a moment."""
        async with self.page.expect_response("**/api/act"):
            await self.page.locator("#back").click()
        await self.loaded()

    async def switch_on(self, *names):
        for name in names:
            await self.page.get_by_role("switch", name=name).check()
            await self.loaded()

    async def home(self):
        while await self.page.locator("header[data-back=alone]").count():
            await self.back()
        if await self.page.locator("#home").is_visible():
            await self.press("Cluepeg: today's puzzles")

    async def tab_to(self, name):
        for _ in range(40):
            await self.page.keyboard.press("Tab")
            if await self.button(name).evaluate("button => button === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {name}")

    def key(self, digit):
        return self.page.locator(f".key[data-digit='{digit}']")

    async def tap(self, digits):
        for digit in digits:
            await self.key(digit).tap()

    async def guess(self, *rows):
        """By keys."""
        for row in rows:
            await self.page.keyboard.type(row + "\n")
            await self.loaded()

    async def row(self):
        script = "slots => slots.map(slot => slot.firstChild?.dataset.peg ?? 0).join('')"
        return await self.page.locator(".slot").evaluate_all(script)

    async def code(self, variant):
        """Of the game in this mode that was opened last."""
        query = "SELECT code FROM games WHERE variant = :variant ORDER BY touched_at DESC"
        return (await self.install.sql(query, variant=variant))[0][0]
