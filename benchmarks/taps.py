"""A daily tapped out in a Telegram chat, over a slow network and inside the chat's limit.

A tap needs one round trip: its update goes to the bot, and an edit or a toast comes back. It is
timed at the stand-in, from the press until the board or the tap's own toast shows its row or clue.
"""

import asyncio
import re
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from benchmarks.latency import delayed, round_trips
from benchmarks.population import Populations
from benchmarks.process import complaints, upkeep_is_done
from benchmarks.report import check, note
from benchmarks.tapping import Tap, five_guesses, on_the_beat
from bot.engine.variants import VARIANTS
from bot.palettes import peg_of
from tests.process.install import Install
from tests.standins.telegram.chats import Message
from tests.standins.telegram.users import User

FRUIT = VARIANTS["fruit"]
NEVER_SHOWN = 5  # seconds


async def taps(_: Populations, folder: Path) -> None:
    async with (
        Install(folder, rate_limits=True) as install,
        delayed(urlsplit(install.telegram.url).port) as port,
    ):
        process = await install.serve(TELEGRAM_API_URL=f"http://127.0.0.1:{port}", DISCORD_TOKEN="")
        await upkeep_is_done(install)
        for style in ("picture", "emoji"):
            await _play(install, style)
        check("Answers of 429", install.telegram.too_many, "=", 0)
        check("Errors", len(install.telegram.violations) + complaints(process), "=", 0)
        await process.kill()


async def _play(install: Install, style: str) -> None:
    player = install.telegram.user(style)
    await install.ask(player, f"/settings {style}")
    await install.ask(player, "/fruit")
    board, edits = player.chat.messages[-1], [0]
    assert bool(board.photo) == (style == "picture")

    async def timed(tap: Tap) -> float:
        took = await _press(player, board, tap)
        if tap.is_check:  # a guess's edits end with the one that shows its clue
            await install.telegram.until(lambda: _guesses_shown(board) > tap.turn)
            edits.append(board.edits)
        return took

    async with round_trips() as bare:
        timings = [
            asyncio.create_task(timed(tap))
            async for tap in on_the_beat(await five_guesses(install))
        ]
        took = await asyncio.gather(*timings)
    assert "Solved" in board.text
    note(f"A bare round trip, beside the game in {style} style", median(bare), "ms")
    note(f"  the median of {len(took)} taps shows after", median(took), "ms")
    check(f"  the slowest, in round trips, {style}", max(took) / median(bare), "<=", 1.3, "×")
    check(f"  most edits for a guess, {style}", max(b - a for a, b in pairwise(edits)), "<=", 3)


async def _press(player: User, board: Message, tap: Tap) -> float:
    """Milliseconds until its effect shows."""
    telegram, began = player.server, time.perf_counter()
    press = player.press(board, "Check" if tap.is_check else _emoji(tap.row[-1]))

    def shown() -> bool:
        toast = telegram.answers.get(press["callback_query"]["id"], {}).get("text", "")
        return _in_toast(toast, tap) or _on_board(board, tap)

    with suppress(TimeoutError):
        await telegram.until(shown, NEVER_SHOWN)
    return (time.perf_counter() - began) * 1000


def _in_toast(toast: str, tap: Tap) -> bool:
    """A clue has its pegs close together and then its marks; a row has them apart."""
    start = _emoji(tap.row) + "  " if tap.is_check else " ".join(map(_emoji, tap.row))
    return any(line.startswith(start) for line in toast.splitlines())


def _on_board(board: Message, tap: Tap) -> bool:
    if tap.is_check or _guesses_shown(board) != tap.turn:
        return _guesses_shown(board) > tap.turn
    slots = zip(tap.row, board.buttons[0], strict=False)
    return all(_emoji(digit) in slot["text"] for digit, slot in slots)


def _guesses_shown(board: Message) -> int:
    return int(re.search(r"(\d)/5", board.text)[1])


def _emoji(digits: str) -> str:
    return "".join(peg_of(FRUIT, digit).emoji for digit in digits)
