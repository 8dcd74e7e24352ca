"""Handlers: practice games."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.reading.game_names import find_variant
from bot.service import practice


async def practise(call: Call, mode: str) -> Reply:
    if not (variant := find_variant(mode, call.request.language)):
        return call.views.practice(mode)
    return await shown(call, await call.write(practice.practise, variant))


async def ask_to_give_up(call: Call, key: str) -> Reply:
    return await shown(call, await call.write(practice.ask_to_give_up, key))


async def give_up(call: Call, key: str) -> Reply:
    return await shown(call, await call.write(practice.give_up, key))


async def answer_about_giving_up(call: Call, _yes: str, key: str) -> Reply:
    return await give_up(call, key)
