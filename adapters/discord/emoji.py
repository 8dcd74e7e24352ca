"""Keeping our pegs, marks and slots uploaded as the application's emoji."""

import asyncio
import hashlib
import logging
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import discord

from adapters.discord.markup import Markup
from adapters.pacing import Pace
from bot.palettes import PALETTES
from bot.views.pictures.emoji import emoji_art

log = logging.getLogger(__name__)

FAILED = "Could not upload the pegs as Discord emoji"
PAUSE_AFTER_REFUSAL = 60  # seconds of Unicode before we look at what Discord has
SYMBOLS = (*(peg.emoji for palette in PALETTES.values() for peg in palette.pegs), *"⬛⬜➖●○·❔❓")
_ART_PACKAGES = ("bot.drawing", "bot.palettes", "bot.views.pictures")
_OURS = re.compile(r"[a-z]+_(cp[0-9a-f]{6})")


@cache
def symbols_by_tag() -> Mapping[str, str]:
    """A tag ends an emoji's name. It hashes the art's source, so checking draws nothing."""
    art = b"".join(
        file.read_bytes()
        for package in _ART_PACKAGES
        for file in sorted(files(package).iterdir(), key=lambda file: file.name)
        if file.name.endswith(".py")
    )
    return {f"cp{hashlib.sha256(art + s.encode()).hexdigest()[:6]}": s for s in SYMBOLS}


def tag_of(name: str) -> str:
    """Empty for an emoji that is not ours."""
    return found[1] if (found := _OURS.fullmatch(name)) else ""


async def sync_emoji(client: discord.Client, markup: Markup, pace: Pace) -> None:
    wanted = await asyncio.to_thread(symbols_by_tag)
    found = {tag_of(emoji.name): emoji for emoji in await client.fetch_application_emojis()}
    if missing := [tag for tag in wanted if tag not in found]:
        art = await asyncio.to_thread(emoji_art)
        for tag in missing:
            name, png = art[wanted[tag]]
            word = name.rpartition("_")[2]  # every letter counts toward a message's length
            async with pace.post():
                found[tag] = await client.create_application_emoji(name=f"{word}_{tag}", image=png)
        log.info("The pegs are uploaded as Discord emoji")
    by_symbol = {
        symbol: discord.PartialEmoji(name=found[tag].name, id=found[tag].id)
        for tag, symbol in wanted.items()
    }
    markup.use_emoji(by_symbol)
    for tag, emoji in found.items():
        if tag and tag not in wanted:
            async with pace.post():
                await emoji.delete()
