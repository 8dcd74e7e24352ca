"""Handlers: practice games."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.engine.drills import DRILLS, Drill
from bot.engine.tutorials import Tutorial
from bot.engine.variants import Variant
from bot.reading.game_names import asks_for_drills, find_mode, find_variant
from bot.service import dealing, practice
from bot.service.core.allowances import COACHING


async def practise(call: Call, name: str) -> Reply:
    language = call.request.language
    match find_mode(name, language):
        case Variant() as variant:
            return await shown(call, await call.write(practice.practise, variant))
        case Tutorial(variant=variant):
            return await shown(call, await call.write(practice.learn, variant))
        case Drill(variant=variant):
            return await _deal_drill(call, variant)
    return call.views.drills() if asks_for_drills(name, language) else call.views.practice(name)


async def answer_about_drills(call: Call, name: str) -> Reply:
    """The list of drills calls each by its game's name alone."""
    variant = find_variant(name, call.request.language)
    return await (_deal_drill(call, variant) if variant in DRILLS else practise(call, name))


async def _deal_drill(call: Call, variant: Variant) -> Reply:
    """The coach deals between two transactions, since that takes too long for one."""
    with call.spending(COACHING):
        code, given = await call.service.coach.drill(variant, await call.read(dealing.live_now))
    return await shown(call, await call.write(practice.begin, variant, code, given))


async def ask_to_give_up(call: Call, key: str) -> Reply:
    return await shown(call, await call.write(practice.ask_to_give_up, key))


async def give_up(call: Call, key: str) -> Reply:
    return await shown(call, await call.write(practice.give_up, key))


async def answer_about_giving_up(call: Call, _yes: str, key: str) -> Reply:
    return await give_up(call, key)
