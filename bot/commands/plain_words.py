"""Handlers: what people type in a private chat without looking up a command."""

from dataclasses import replace

from bot.chat import Reply, Request
from bot.commands import coaching, home, play, practice, questions, reminders
from bot.commands.absences import welcomed
from bot.commands.declarations import Call, Handler
from bot.commands.help import help_page
from bot.reading.plain_words import Word, after_remind_me, read_word
from bot.service import typed
from bot.service.absences import may_be_back
from bot.service.home import menu
from bot.service.reminders import reminder
from bot.views import routes
from bot.views.button_data import name_in
from bot.views.chat import plain_words as views
from bot.views.chat.home import home_view


async def greet(call: Call) -> Reply:
    found = await call.read(menu)
    greeting = "" if may_be_back(found.today.player, call.now) else views.hello()
    return await welcomed(call, found.today.player, home_view(found, greeting))


async def thanks(call: Call) -> Reply:
    return replace(views.welcome(), asks=await questions.asked(call))


async def rules(call: Call) -> Reply:
    return await help_page(call, "rules")


async def hint(call: Call) -> Reply:
    board = await call.read(typed.open_board)
    if not (board and board.may_hint):
        return views.no_hint(guided=bool(board and board.game.tutorial))
    return await coaching.hint_for(call, board)


async def give_up(call: Call) -> Reply:
    game = await call.read(typed.visible_game)
    if game and game.practice:
        return await practice.give_up(call, game.key)
    return views.cannot_give_up(game)


async def new_game(call: Call) -> Reply:
    game = await call.read(typed.visible_game)
    if game and game.practice:
        return views.give_up_first(game)
    return await practice.practise(call, "")


async def stop(call: Call) -> Reply:
    """With only a reminder to stop, it stops. A game is never ended on so vague a word."""
    game, reminding = await call.read(typed.visible_game), (await call.read(reminder)).schedule
    about = await questions.asked(call)
    if name_in(about) in (routes.REMIND.name, routes.REMIND_IN.name) or (
        reminding and not (about or game)
    ):
        return await reminders.stop(call)
    return await cancel(call)


async def cancel(call: Call) -> Reply:
    game, reminding = await call.read(typed.visible_game), (await call.read(reminder)).schedule
    if game and game.draft:
        await call.write(typed.leave_board)
        return views.never_mind()
    return views.stop_view(bool(await questions.asked(call)), game, bool(reminding))


async def check(call: Call) -> Reply:
    checked = await call.write(typed.check_typed)
    return await play.shown(call, checked) if checked else await home.home(call)


async def remind(call: Call) -> Reply:
    return await reminders.remind(call, after_remind_me(_said(call.request), call.request.language))


async def commands(call: Call) -> Reply:
    return await help_page(call, "more")


async def board(call: Call) -> Reply:
    game = await call.read(typed.visible_game)
    return await play.reopen(call, game.key) if game else await home.home(call)


_HANDLERS: dict[Word, Handler] = {
    Word.HELLO: greet,
    Word.THANKS: thanks,
    Word.MENU: home.home,
    Word.HELP: help_page,
    Word.COMMANDS: commands,
    Word.RULES: rules,
    Word.HINT: hint,
    Word.GIVE_UP: give_up,
    Word.NEW_GAME: new_game,
    Word.STOP: stop,
    Word.CANCEL: cancel,
    Word.BOARD: board,
    Word.CHECK: check,
    Word.REMIND: remind,
    Word.STOP_REMINDERS: reminders.stop,
}


def handler_for(request: Request) -> Handler | None:
    word = read_word(_said(request), request.language)
    return _HANDLERS[word] if word else None


def _said(request: Request) -> str:
    """The words may also come as a command, like /stop or /give_up."""
    return f"{request.command.replace('_', ' ')} {request.text}"
