"""Handlers: practice games."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.engine.variants import Variant
from bot.reading.game_names import asks_for_drills, find_drill, find_tutorial, find_variant
from bot.service import practice
from bot.service.core.allowances import COACHING


async def practise(call: Call, mode: str) -> Reply:
    language = call.request.language
    if tutorial := find_tutorial(mode, language):
        return await shown(call, await call.write(practice.learn, tutorial.variant))
    if variant := find_variant(mode, language):
        return await shown(call, await call.write(practice.practise, variant))
    if drill := find_drill(mode, language):
        return await _deal_drill(call, drill.variant)
    return call.views.drills() if asks_for_drills(mode, language) else call.views.practice(mode)


async def _deal_drill(call: Call, variant: Variant) -> Reply:
    """The coach deals between two transactions, since that takes too long for one."""
    with call.spending(COACHING):
        code, given = await call.service.coach.drill(variant, await call.read(practice.live_codes))
    return await shown(call, await call.write(practice.begin, variant, code, given))


async def ask_to_give_up(call: Call, key: str) -> Reply:
    return await shown(call, await call.write(practice.ask_to_give_up, key))


async def give_up(call: Call, key: str) -> Reply:
    return await shown(call, await call.write(practice.give_up, key))


async def answer_about_giving_up(call: Call, _yes: str, key: str) -> Reply:
    return await give_up(call, key)
