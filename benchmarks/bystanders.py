"""How long other players wait while one person or one chat makes its costliest requests."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path

import aiohttp

from benchmarks import giants, load, web
from benchmarks.costly import Costly
from benchmarks.population import Populations
from benchmarks.process import complaints, slash, upkeep_is_done
from benchmarks.report import check
from tests.process.install import SEED, Install, free_port

PLAYERS = 5000  # besides the big chats' members
PAUSE = 0.1  # seconds between a bystander's answer and their next guess
LONGEST_WAIT = 1  # seconds

Work = Callable[[], Awaitable[object]]


async def bystanders(populations: Populations, folder: Path) -> None:
    async with Install(folder) as install, aiohttp.ClientSession() as http:
        install.guild, port = install.discord.guild(), free_port()
        install.discord.deadline = 120  # a refusal would hide how long the wait was
        tabs = web.Tabs(http, port)
        costly = Costly(install, tabs)
        await populations.copy(install.file, PLAYERS, giants.VETERAN_DAYS)
        costly.add_data()
        web.sign_everyone_in(install.file)
        process = await install.serve(WEB_PORT=port)
        await upkeep_is_done(install)
        await install.menus_are_set()
        await costly.prepare()
        guessers = _guessers(install, tabs)
        for guess in guessers.values():  # a first guess loads the artwork
            await guess()
        print(f"  The longest wait for a guess on {', '.join(guessers)}; then the worst of them")
        for name, request in {"Nothing": partial(asyncio.sleep, 2), **costly.requests()}.items():
            took, waits = await _waits_during(request, list(guessers.values()))
            each = " ".join(f"{wait:.2f}" for wait in waits)
            check(f"{name}, {took:.1f} s: {each}", max(waits), "<", LONGEST_WAIT, "s")
        check("Errors", len(install.discord.refusals) + complaints(process), "=", 0)


async def _waits_during(request: Work, guessers: list[Work]) -> tuple[float, list[float]]:
    """The seconds that the request took, and each bystander's longest wait."""
    costly = asyncio.create_task(load.milliseconds(request))

    async def longest_wait(guess: Work) -> float:
        longest = 0.0
        while not costly.done():
            longest = max(longest, await load.milliseconds(guess))
            await asyncio.sleep(PAUSE)
        return longest / 1000

    waits = await asyncio.gather(*map(longest_wait, guessers))
    return await costly / 1000, waits


def _guessers(install: Install, tabs: web.Tabs) -> dict[str, Work]:
    """Each call spends a turn, and waits for the board. The chats' boards have pictures."""
    codes, players = load.wrong_guesses(SEED), load.users(1, 2)

    def turns(next_player: Callable[[], object]) -> Iterator[tuple]:
        while player := next_player():
            yield from ((player, turn, code) for turn, code in enumerate(codes, 1))

    on_discord, on_the_web = turns(players.__next__), turns(players.__next__)
    on_telegram = turns(partial(install.telegram.user, "Bystander"))

    async def discord() -> None:
        player, turn, code = next(on_discord)
        board = await slash(install, "guess", player, code=code, game="breaker")
        assert f"{turn}/10" in board["content"], board["content"]

    async def telegram() -> None:
        player, turn, code = next(on_telegram)
        board = await install.ask(player, f"/guess {code} breaker")
        assert f"{turn}/10" in board, board

    async def browser() -> None:
        player, _, code = next(on_the_web)
        await tabs.guess(player, code)

    return {"Discord": discord, "Telegram": telegram, "the web": browser}
