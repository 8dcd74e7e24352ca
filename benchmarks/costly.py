"""The costliest requests of one person or one chat. Each waits until it has been carried out."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from itertools import count, islice

from benchmarks import giants
from benchmarks.big_chat import MEMBERS, member
from benchmarks.population import VETERAN
from benchmarks.process import answer
from benchmarks.web import Tabs
from bot.service.core.allowances import COACHING, EXPORTS
from tests.process.install import Install

AT_ONCE = 10  # of one person's requests, unless a limit allows fewer
CROWD = 100  # members of one chat who ask at the same moment
RUSH = 500  # for what is cheap by itself
KEYSTROKES = 100
_NO_PLACE = "san fernando de la santa maria del norte"  # near misses are the slowest search


class Costly:
    def __init__(self, install: Install, tabs: Tabs) -> None:
        self._install, self._tabs = install, tabs
        self._discord, self._telegram = install.discord, install.telegram
        self._telegram.ids = count(9 * 10**9)  # the big chat has the usual ones
        self._guild, self._twin = self._discord.guild(), self._telegram.user("Twin")
        self._group = self._telegram.group("Big", [self._twin])
        self._members = map(member, count())

    def add_data(self) -> None:
        ids = self._twin.id, self._guild.id, self._group.id
        giants.add_giants(self._install.file, *map(str, ids))

    async def prepare(self) -> None:
        self._board = await self._slash(VETERAN, "together")
        await asyncio.to_thread(giants.crowd_shared_boards, self._install.file, MEMBERS)

    def requests(self) -> dict[str, Callable[[], Awaitable[None]]]:
        """In an order that leaves each its data."""
        return {
            "/today": self.today,
            "The daily post's preview": self.preview,
            "A shared board": self.shared_board,
            "A challenge's invitation": self.invitation,
            "A challenge's results": self.results,
            "The menu, and /practice": self.menu,
            "Statistics and the archive": self.statistics,
            "Reviews": self.reviews,
            "Hints": self.hints,
            "Suggestions for a time zone": self.zone_suggestions,
            "Searches for a time zone": self.zone_searches,
            "Suggestions for a guess": self.guess_suggestions,
            "Wrong sign-ins": self.wrong_sign_ins,
            "Exports": self.exports,
            "A link": self.link,
            "A deletion": self.deletion,
            "A group gets a new id": self.upgrade,
            "The bot is removed from a server": self.removal,
        }

    async def today(self) -> None:
        for shown in await self._crowd(lambda user: self._slash(user, "today")):
            assert f"{MEMBERS:,}" in shown["content"], shown["content"]

    async def preview(self) -> None:
        setting = await self._slash(VETERAN, "announce", admin=True, time="23:59 UTC")
        for shown in await _repeated(lambda: self._press(setting, "preview:", admin=True)):
            assert f"{MEMBERS:,}" in shown["content"], shown["content"]

    async def shared_board(self) -> None:
        for shown in await self._crowd(partial(self._press, self._board, "tap:"), RUSH):
            assert _button(shown, "own:")

    async def invitation(self) -> None:
        """On Telegram, where any member can call it up in the group."""
        for _ in range(AT_ONCE):
            update = self._telegram.user("Member").send(
                f"/challenge {giants.CHALLENGE_ID}", self._group
            )
        await self._telegram.confirmed(update, 120)
        await self._telegram.until(lambda: self._group.messages)
        assert f"{MEMBERS:,}" in self._group.messages[-1].text

    async def results(self) -> None:
        asking = _repeated(lambda: self._slash(VETERAN, "challenge", code=giants.CHALLENGE_ID))
        for shown in await asking:
            assert f"{MEMBERS:,} players began it" in shown["content"], shown["content"]

    async def menu(self) -> None:
        for shown in await _repeated(lambda: self._slash(VETERAN, "play")):
            assert _button(shown, "opened:")
        for shown in await _repeated(lambda: self._slash(VETERAN, "practice", mode="hard")):
            assert "1/10" in shown["content"], shown["content"]

    async def statistics(self) -> None:
        for screen, kind in (("stats", "stats"), ("archive", "calendar")):
            for shown in await _repeated(partial(self._tabs.press, VETERAN, f"go:{screen}")):
                assert shown["scene"]["kind"] == kind, shown

    async def reviews(self) -> None:
        review = f"review:{giants.HARD_GAME}:0"
        for shown in await _repeated(lambda: self._tabs.press(VETERAN, review), COACHING.burst):
            assert shown["scene"]["kind"] == "review", shown

    async def hints(self) -> None:
        """The twin's, since reviews use up the same allowance."""
        hint = f"hint:{giants.OPEN_HARD_GAME}:1:2"
        asking = _repeated(lambda: self._tabs.press(str(self._twin.id), hint), COACHING.burst)
        for shown in await asking:
            assert "Try " in str(shown["text"]), shown

    async def zone_suggestions(self) -> None:
        await self._suggest("timezone", "zone", (f"{_NO_PLACE}{n}" for n in count()))

    async def zone_searches(self) -> None:
        asking = self._crowd(lambda user: self._slash(user, "timezone", zone=f"{_NO_PLACE}{user}"))
        for shown in await asking:
            assert _button(shown, "zone:")

    async def guess_suggestions(self) -> None:
        await self._suggest("guess", "code", (f"red red blue {n}" for n in count()))

    async def wrong_sign_ins(self) -> None:
        assert set(await _repeated(partial(self._tabs.sign_in, "wrong"), RUSH)) == {401, 429}

    async def exports(self) -> None:
        for shown in await _repeated(lambda: self._tabs.press(VETERAN, "export:"), EXPORTS.burst):
            assert shown["download"], shown

    async def link(self) -> None:
        offer = await self._install.ask(self._twin, "/link")
        proposal = await self._slash(VETERAN, "link", code=re.search(r"/link (\S+)", offer)[1])
        assert "Linked!" in (await self._press(proposal, "link:"))["content"]

    async def deletion(self) -> None:
        assert (await self._tabs.press(VETERAN, f"erase:{int(time.time())}"))["signed_out"]

    async def upgrade(self) -> None:
        await self._telegram.confirmed(self._group.upgrade(), 120)
        found = await self._install.sql("SELECT external_id FROM chats WHERE id = 'big-telegram'")
        assert found == [(str(self._group.id),)]

    async def removal(self) -> None:
        self._discord.delete_guild(self._guild)
        async with asyncio.timeout(120):
            while await self._install.sql("SELECT 1 FROM chats WHERE id = 'big-discord'"):
                await asyncio.sleep(0.2)

    async def _crowd(self, ask: Callable[[str], Awaitable[dict]], size: int = CROWD) -> list[dict]:
        return await asyncio.gather(*map(ask, islice(self._members, size)))

    async def _slash(self, user: str, name: str, **options: object) -> dict:
        asked = await self._discord.slash(int(user), name, self._guild, **options)
        return await answer(self._install, asked)

    async def _press(
        self, shown: dict, route: str, user: str = VETERAN, admin: bool = False
    ) -> dict:
        pressed = await self._discord.press(int(user), shown, _button(shown, route), admin=admin)
        return await answer(self._install, pressed)

    async def _suggest(self, command: str, option: str, texts: Iterable[str]) -> None:
        user = int(next(self._members))
        asked = [
            self._discord.type_option(user, command, option, text, self._guild)
            for text in islice(texts, KEYSTROKES)
        ]
        await self._discord.until(lambda: all(a.acknowledged_after for a in asked), 120)


async def _repeated(ask: Callable[[], Awaitable], times: int = AT_ONCE) -> list:
    return await asyncio.gather(*(ask() for _ in range(times)))


def _button(message: dict, route: str) -> str:
    data = (b.get("custom_id", "") for row in message["components"] for b in row["components"])
    return next((found for found in data if found.startswith(route)), "")
