"""Handlers: today at a glance, and the unfinished games."""

from bot.chat import Reply
from bot.commands.absences import welcomed
from bot.commands.declarations import Call
from bot.service.core.state import State
from bot.service.home import menu
from bot.views.chat.home import open_games_view


async def home(call: Call) -> Reply:
    if call.request.via:
        await call.write_extra(State.visit)
    found = await call.read(menu)
    return await welcomed(call, found.today.player, call.views.home(found))


async def unfinished(call: Call, start: int) -> Reply:
    games = (await call.read(menu)).others
    return open_games_view(games, start)
