"""The real `cluepeg run`'s start-up and memory, while people play in every way and language."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median

import aiohttp

from adapters.web.languages import tag_of
from benchmarks import load, web
from benchmarks.population import Populations
from benchmarks.process import answer, complaints, populated, slash, upkeep_is_done
from benchmarks.report import check, note
from benchmarks.resident import PEAK, megabytes
from bot.languages import speaking
from bot.languages.catalogues import offered
from bot.palettes import peg_name
from tests.process.install import SEED, Install, free_port

ACTIONS = 200_000
AT_ONCE = {"Discord": 22, "the web board": 25, "Telegram": 3}
LANGUAGES = list(offered())
TOWNS = {"Hartford, CT": "America/New_York", "Mombasa": "Africa/Nairobi", "Osaka": "Asia/Tokyo"}

Visit = Callable[[str, list[str]], Awaitable[int]]  # a player and guesses, to the actions made


async def memory(populations: Populations, folder: Path) -> None:
    async with populated(populations, folder) as install, aiohttp.ClientSession() as http:
        web.sign_everyone_in(install.file)
        began = time.monotonic()
        process = await install.serve(WEB_PORT=(port := free_port()))
        took, pid = time.monotonic() - began, process.process.pid
        check("From the start until both platforms are ready", took, "<", 3, "s")
        await upkeep_is_done(install)
        await asyncio.sleep(3)
        check("Idle", megabytes(pid), "<", 160, "MB")
        visits = {
            "Discord": partial(_on_discord, install),
            "the web board": partial(_on_the_web, http, port),
            "Telegram": partial(_on_telegram, install),
        }
        half, end = await _sizes_during(visits, pid)
        note(f"After {ACTIONS // 2:,} actions", half, "MB")
        check(f"  after {ACTIONS:,}, against that", end / half, "<=", 1.02, "×")
        check("Peak", megabytes(pid, PEAK), "<", 220, "MB")
        check("Errors", len(install.discord.refusals) + complaints(process), "=", 0)
        stored = await install.sql("SELECT DISTINCT app_language, zone FROM players")
        assert {language for language, _ in stored} >= {*LANGUAGES}
        assert {zone for _, zone in stored} >= {*TOWNS.values()}


async def _sizes_during(visits: dict[str, Visit], pid: int) -> list[float]:
    """Halfway and at the end, each the median over a tenth of the actions."""
    done, samples, players, codes = Counter(), [], load.users(), load.wrong_guesses(SEED)

    async def keep_playing(way: str) -> None:
        while done.total() < ACTIONS:
            actions = await visits[way](next(players), codes)
            done[way] += actions
            samples.append((done.total(), megabytes(pid)))

    await asyncio.gather(*map(keep_playing, Counter(AT_ONCE).elements()))
    for way in visits:
        note(f"Actions on {way}", done[way])
    return [
        median(size for at, size in samples if until - ACTIONS / 10 < at <= until)
        for until in (ACTIONS / 2, ACTIONS)
    ]


def _language_of(player: str) -> str:
    """By pairs, since the style goes by odd and even."""
    return LANGUAGES[int(player) // 2 % len(LANGUAGES)]


def _named(code: str, language: str) -> str:
    with speaking(language):
        return " ".join(peg_name(load.CLASSIC, digit) for digit in code)


async def _on_discord(install: Install, player: str, codes: list[str]) -> int:
    """A Fruit Code by taps, a typed guess, the statistics, and now and then a review or a town."""
    number, language = int(player), _language_of(player)
    install.discord.locales[number] = tag_of(language)
    actions = await _tap_fruit_code(install, player, codes)
    board = await slash(install, "guess", player, code=_named(codes[0], language), game="breaker")
    assert "1/10" in board["content"], board["content"]
    extras = {"stats": {}, "play": {}}
    if number % 10 == 1:
        extras["review"] = {}
    if number % 5 == 2:
        extras["timezone"] = {"zone": [*TOWNS][number % len(TOWNS)]}
    for command, options in extras.items():
        await slash(install, command, player, **options)
    return actions + 1 + len(extras)


async def _tap_fruit_code(install: Install, player: str, codes: list[str]) -> int:
    board, actions = await slash(install, "fruit", player), 1
    for code in codes[:5]:
        for key in (*(f":{digit}|" for digit in code), "check:"):
            ids = [b.get("custom_id", "") for r in board["components"] for b in r["components"]]
            if not (found := [i for i in ids if key in i and i.startswith(("peg", "check"))]):
                break
            board = await answer(install, await install.discord.press(int(player), board, found[0]))
            actions += 1
    return actions


async def _on_the_web(http: aiohttp.ClientSession, port: int, player: str, codes: list[str]) -> int:
    """The page, a Code Breaker and the statistics. One browser in ten has nothing in its cache."""
    tabs = web.Tabs(http, port, tag_of(_language_of(player)))
    await tabs.load_page(cached=int(player) % 10 != 0)
    for code in codes:
        await tabs.guess(player, code)
    assert (await tabs.press(player, "go:stats"))["scene"]["kind"] == "stats"
    return len(codes) + 3  # with the page and the opening of the board


async def _on_telegram(install: Install, player: str, codes: list[str]) -> int:
    language = _language_of(player)
    person = install.telegram.user(player, tag_of(language).lower())
    for turn, code in enumerate(codes, 1):
        board = await install.ask(person, f"/guess {_named(code, language)} breaker")
        assert f"{turn}/10" in board, board
    person.chat.messages.clear()
    install.telegram.calls.clear()
    return len(codes)
