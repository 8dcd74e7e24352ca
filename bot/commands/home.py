"""Handlers: today at a glance, and the unfinished games."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.service.home import menu
from bot.views.chat.home import home_view, open_games_view
from bot.views.web import home as web_views


async def home(call: Call) -> Reply:
    today, request = await call.read(menu), call.request
    return web_views.home_view(today, request) if request.on_web else home_view(today)


async def unfinished(call: Call, start: str) -> Reply:
    today, games = await call.read(menu)
    return open_games_view(today.player, games, int(start))
