"""/guess through Discord, in each language, against the fixed bot and the web board."""

import os
import sqlite3
from contextlib import closing
from functools import cache, partial
from pathlib import Path

import aiohttp

from benchmarks import load, web
from benchmarks.baseline import fixed_bot
from benchmarks.population import Populations, user
from benchmarks.process import guess, populated, slash, upkeep_is_done
from benchmarks.report import check, note
from bot.languages.catalogues import catalogue, offered
from bot.palettes import peg_of
from tests.process.install import SEED, Install, free_port

ROUNDS, SECONDS = 9, 1.5
CROWDS = {"English": ["en"], "Russian": ["ru"], "all languages": list(offered())}
TARGETS = {"emoji": 0.36, "picture": 0.18}
# Players are numbered in blocks: an emoji and a picture player for each crowd, then the web's.
BLOCK = 2 * len(CROWDS) + 2
_LOCALES = {"en": "en-US", "es": "es-ES", "pt_BR": "pt-BR"}


async def guesses(populations: Populations, folder: Path) -> None:
    async with (
        populated(populations, folder) as ours,
        fixed_bot(folder) as fixed,
        aiohttp.ClientSession() as http,
    ):
        web.sign_everyone_in(ours.file)
        store_languages(ours.file)
        tabs = web.Tabs(http, port := free_port())
        await ours.serve(WEB_PORT=port)
        await upkeep_is_done(ours)
        await tabs.check_first_load()
        codes, kinds = load.wrong_guesses(SEED), [(c, style) for c in CROWDS for style in TARGETS]
        loads = [
            (partial(guess, fixed, False), load.users()),
            *((partial(own_guess, ours, codes), load.users(n, BLOCK)) for n in range(len(kinds))),
            (tabs.guess, load.users(len(kinds), BLOCK)),
        ]
        baseline, *rates, on_web = await load.in_turns(
            ROUNDS, *(partial(load.rate, act, players, codes, SECONDS) for act, players in loads)
        )
    note("A discord.py bot with a fixed board", baseline, "replies/s")
    by_kind = dict(zip(kinds, rates, strict=True))
    for (crowd, style), rate in by_kind.items():
        note(f"/guess, {style} style, {crowd}", rate, "replies/s")
        name = f"  against the fixed board, {style}, {crowd}"
        check(name, rate / baseline, ">=", TARGETS[style], "×")
    note("A guess on the web board", on_web, "replies/s")
    check("  against /guess with pictures", on_web / by_kind["English", "picture"], ">=", 2, "×")


def store_languages(file: Path) -> None:
    """They are regulars, so the bot has seen their app's language before."""
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("PRAGMA cache_size=-500000")
        connection.create_function("language", 1, _language)
        connection.execute(
            "UPDATE players SET app_language = language(identities.id) "
            "FROM identities WHERE identities.player_id = players.id"
        )
    os.sync()  # or the first commits would wait for these to reach the disk


async def own_guess(install: Install, codes: list[str], player: str, code: str) -> None:
    """Half of each language's players type the pegs' names, and the others digits."""
    language, number = _language(player), _number(player)
    install.discord.locales[int(player)] = _LOCALES.get(language, language)
    typed = _in_words(code, language) if number // BLOCK // len(offered()) % 2 else code
    message = await slash(install, "guess", player, code=typed, game="breaker")
    assert f"{codes.index(code) + 1}/10" in message["content"]
    assert bool(message["attachments"]) == bool(number % 2)


def _number(player: str) -> int:
    return int(player) - int(user(0))


def _language(player: str) -> str:
    block, place = divmod(_number(player), BLOCK)
    languages = [*CROWDS.values(), ["en"]][place // 2]
    return languages[block % len(languages)]


@cache
def _in_words(code: str, language: str) -> str:
    noun, translate = load.CLASSIC.palette, catalogue(language).pgettext
    return " ".join(translate(noun, peg_of(load.CLASSIC, digit).name) for digit in code)
