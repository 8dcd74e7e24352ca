"""Handlers: practice games."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.reading.game_names import find_variant
from bot.service import practice
from bot.views.chat.practice import practice_view
from bot.views.web import practice as web


async def practise(call: Call, mode: str) -> Reply:
    if not (variant := find_variant(mode, call.request.language)):
        return web.practice_view() if call.request.on_web else practice_view(mode)
    return await shown(call, await call.write(practice.practise, variant))


async def ask_to_give_up(call: Call, key: str) -> Reply:
    return await shown(call, await call.write(practice.ask_to_give_up, key))


async def give_up(call: Call, key: str) -> Reply:
    return await shown(call, await call.write(practice.give_up, key))
