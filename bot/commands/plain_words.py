"""Handlers: what people type in a private chat without looking up a command."""

import re
from dataclasses import replace
from functools import cache

from bot.chat import Reply, Request
from bot.commands import coaching, home, play, practice, questions, reminders
from bot.commands.declarations import Call, Handler
from bot.commands.help import help_page
from bot.languages.catalogues import ENGLISH
from bot.reading import typed_words
from bot.reading.talk import has_pegs_meant
from bot.reading.times import is_off
from bot.reading.vocabulary import phrases, without, words_of
from bot.service import typed
from bot.service.home import menu
from bot.service.reminders import reminder
from bot.views import routes
from bot.views.button_data import name_in
from bot.views.chat import plain_words as views
from bot.views.chat.home import home_view
from bot.views.parts import buttons


async def greet(call: Call) -> Reply:
    return home_view(await call.read(menu), greeting=views.hello())


async def thanks(call: Call) -> Reply:
    text, language = call.request.text, call.request.language
    # Emoji are no words, so a guess in them may have come along.
    if not call.request.command and questions.reads_as_pegs(text, language):
        return await questions.bare_message(call, text)
    return replace(views.welcome(), asks=await questions.asked(call))


async def rules(call: Call) -> Reply:
    game = await call.read(typed.visible_game)
    return await help_page(call, buttons.rules_page(game.variant) if game else "")


async def hint(call: Call) -> Reply:
    board = await call.read(typed.open_board)
    if not (board and board.may_hint):
        return views.no_hint()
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
    text = call.request.text
    if has_pegs_meant(text, call.request.language):  # as emoji, and then the row is not
        return await play.guess(call, text, doubtful=bool(call.request.command))
    checked = await call.write(typed.check_typed)
    return await play.shown(call, checked) if checked else await home.home(call)


async def remind(call: Call) -> Reply:
    """The word "remind" is in the text, or in a command such as /remind_me."""
    said = f"{call.request.command} {call.request.text}".replace("_", " ")
    return await reminders.remind(call, re.sub(r"(?is)^.*?remind\W+(me\b)?", "", said).strip())


async def remind_at(call: Call) -> Reply:
    """The reader of times knows the language's "remind me"."""
    return await reminders.remind(call, call.request.text.strip())


async def commands(call: Call) -> Reply:
    return await help_page(call, "more")


async def board(call: Call) -> Reply:
    game = await call.read(typed.visible_game)
    return await play.reopen(call, game.key) if game else await home.home(call)


_PHRASES: dict[str, Handler] = {
    "(hi+|he+y+|hel+o+|hiya|howdy|yo|greetings|(good )?(morning|afternoon|evening|day)|gm|👋)"
    "( there| all| everyone)?": greet,
    "(ok )?(thanks?( you| a lot)?|thx|ty|cheers)": thanks,
    "(main )?menu|home|back|games?": home.home,
    "commands": commands,
    "(the )?rules|instructions|how ?to ?play|how do i play|how does (it|this) work": rules,
    "((give me|i need) )?(a )?(hints?|clue)": hint,
    "(i )?give ?up|resign|surrender|forfeit|reveal": give_up,
    "new( ?game)?|restart|reset|start (over|again)|(play )?again|another( one| game)?": new_game,
    "stop( it)?|quit|exit|end|unsubscribe": stop,
    "(stop|no( more)?|turn off|cancel) ?(the |my )?reminders?": reminders.stop,
    "cancel|never ?mind|nvm|abort": cancel,
    "(show )?(the |my )?board|continue|resume": board,
    "check( it)?|submit|play it": check,
    "remind .+": remind,
}
_PATTERNS = [(re.compile(phrase), handler) for phrase, handler in _PHRASES.items()]
_TRANSLATED: dict[str, Handler] = {
    typed_words.HELLO: greet,
    typed_words.THANKS: thanks,
    typed_words.MENU: home.home,
    typed_words.HELP: lambda call: help_page(call, ""),
    typed_words.COMMANDS: commands,
    typed_words.RULES: rules,
    typed_words.HINT: hint,
    typed_words.GIVE_UP: give_up,
    typed_words.NEW_GAME: new_game,
    typed_words.STOP: stop,
    typed_words.CANCEL: cancel,
    typed_words.BOARD: board,
    typed_words.CHECK: check,
}


def handler_for(request: Request) -> Handler | None:
    """The words may also come as a command, like /stop or /give_up."""
    words = re.findall(r"[^\W_]+|👋", f"{request.command} {request.text}".casefold())
    said = " ".join(word for word in words if word not in ("please", "pls", "bot", "cluepeg"))
    said = said.replace(" 👋", "")
    found = next((handler for pattern, handler in _PATTERNS if pattern.fullmatch(said)), None)
    return found if found or request.language == ENGLISH else _local_handler(request)


def _local_handler(request: Request) -> Handler | None:
    language, words = request.language, words_of(f"{request.command} {request.text}").split()
    said = " ".join(word for word in words if word not in ("bot", "cluepeg"))
    said = without(said, language, typed_words.PLEASE)
    if handler := _handlers(language).get(_squeezed(said)):
        return handler
    # A bare "no" or "off" may answer another question.
    if is_off(said, language) and without(said, language, typed_words.REMINDER) != said:
        return reminders.stop
    asked = any(said.startswith(f"{start} ") for start in phrases(language, typed_words.REMIND_ME))
    return remind_at if asked else None


@cache
def _handlers(language: str) -> dict[str, Handler]:
    return {
        _squeezed(phrase): handler
        for message, handler in _TRANSLATED.items()
        for phrase in phrases(language, message)
    }


def _squeezed(words: str) -> str:
    """`holaaa` is `hola`."""
    return re.sub(r"(.)\1+", r"\1\1" if len(set(words)) == 1 else r"\1", words)
