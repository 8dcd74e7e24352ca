"""Handlers: practice, the archive and unfinished games."""

import re

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.commands.playing import shown
from bot.engine.variants import DAILIES, find_variant, split_off_variant
from bot.service import archive, practice
from bot.service.overview import menu
from bot.service.play import Gone
from bot.views import shelves


async def practise(call: Call, mode: str) -> Reply:
    if not (variant := find_variant(mode)):
        return shelves.practice_view(mode)
    return await shown(call, await call.write(practice.practise, variant))


async def give_up(call: Call, key: str) -> Reply:
    return await shown(call, await call.write(practice.give_up, key))


async def past(call: Call, text: str) -> Reply:
    text = re.sub(r"(?<=\w)-(?=\w)", " ", text)  # buttons and links have dashes for spaces
    date, variant = split_off_variant(text, DAILIES)
    if not date:
        return await shelf(call, (variant or DAILIES[0]).command, "")
    found = await call.read(archive.search, date, variant)
    if len(found.entries) != 1:
        return shelves.found_view(found, date)
    [entry] = found.entries
    return await shown(call, await call.write(archive.open_past, entry.variant, entry.day))


async def answer(call: Call, text: str, game: str) -> Reply:
    """A date for the game whose archive is open, unless it names the other."""
    return await past(
        call, text if split_off_variant(text, DAILIES)[1] else f"{text} {game}".strip()
    )


async def shelf(call: Call, game: str, newest: str) -> Reply:
    variant = find_variant(game)
    if not variant or variant not in DAILIES:
        raise Gone
    page = await call.read(archive.browse, variant, int(newest) if newest else None)
    return shelves.archive_view(page, variant)


async def unfinished(call: Call, start: str) -> Reply:
    today, games = await call.read(menu)
    return shelves.open_games_view(today.player, games, int(start))
