"""Handlers: a bare message, which answers the bot's last question or else may be a guess."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat import Reply, Request
from bot.commands import archive, challenges, linking, play, practice, reminders, zones
from bot.commands.declarations import Call, OnAnswer
from bot.commands.zones import read_place
from bot.engine.variants import Variant
from bot.reading.game_names import asks_for_drills, find_mode, find_series, split_off_name
from bot.reading.messages import read_message
from bot.reading.plain_words import yes_or_no
from bot.reading.times import read_time
from bot.service import questions
from bot.service.core.state import Refusal
from bot.service.guesses import TypedMessage
from bot.service.play import StaleButton
from bot.views import routes
from bot.views.button_data import name_in
from bot.views.chat import plain_words, refusals
from storage.database import Outage

_QUESTIONS = (
    OnAnswer(routes.ZONE, zones.answer),
    OnAnswer(routes.WHICH_CLOCK, zones.answer_about_clock),
    OnAnswer(routes.MOVE, zones.answer_about_move),
    OnAnswer(routes.REMIND, reminders.answer),
    OnAnswer(routes.REMIND_IN, reminders.answer_elsewhere),
    OnAnswer(routes.WHICH_DATE, archive.answer),
    OnAnswer(routes.WHICH_PRACTICE, practice.practise),
    OnAnswer(routes.WHICH_DRILL, practice.answer_about_drills),
    OnAnswer(routes.GIVE_UP, practice.answer_about_giving_up),
    OnAnswer(routes.WHICH_CHALLENGE, partial(challenges.challenge, mode="")),
    OnAnswer(routes.LINK, linking.answer),
)
_ANSWERS = {question.route.name: question for question in _QUESTIONS}
_WHICH_MODE = routes.WHICH_PRACTICE.name, routes.WHICH_DRILL.name


async def bare_message(call: Call, text: str) -> Reply:
    about = await asked(call) or _replied_to(call.request)
    wants_pegs = name_in(about) == routes.WHICH_CHALLENGE.name
    if not wants_pegs and (reply := await _as_guess(call, about, text)):
        return reply
    if yes_or_no(text, call.request.language) is False and not _offers_a_zone(about):
        return plain_words.never_mind()
    reply = await _answered(call, about, text)
    return plain_words.with_way_out(reply) if reply.asks else reply


async def daily_named(call: Call, daily: Variant) -> Reply:
    """Its command, typed bare. Under a list of practice modes, that names one of those."""
    if name_in(about := await asked(call)) in _WHICH_MODE:
        return await _answered(call, about, daily.key)
    return await play.open_puzzle(daily, call)


async def _as_guess(call: Call, about: str, text: str) -> Reply | None:
    """None if the text is better taken as the answer to the question."""
    code, named = split_off_name(text, find_series, call.request.language)
    message = read_message(call.request, code)
    if not about or await _passes_over(call, name_in(about), text, message):
        if named and not code:
            return await play.open_puzzle(named, call)
        # A reply to anything but a board is not plainly a guess.
        message = message.doubted() if call.request.replying_to else message
        return await play.guess_read(call, message, named)
    if _is_surely_pegs(message):
        return await play.guess_read(call, message.doubted(), named)
    return None


async def answer_in_field(call: Call, about: str) -> Reply:
    """The web board says which question it answers, so nothing typed there is a stray guess."""
    return await _answered(call, about, call.request.text.strip())


async def _answered(call: Call, about: str, text: str) -> Reply:
    question = _ANSWERS.get(name_in(about))
    if not question or (values := question.route.read(about)) is None:
        raise StaleButton
    try:
        return await question.handler(call, text, *values)
    except Refusal as refusal:
        return replace(refusals.explain(refusal), asks=about)


async def asked(call: Call) -> str:
    about = await remembered(call)
    return about if name_in(about) in _ANSWERS else ""


async def remembered(call: Call) -> str:
    """The last reply's question or, if it was a hint, the next rung."""
    question = await call.service.query(questions.pending, call.request)
    return question.about if question and question.platform == call.request.platform else ""


async def remember(call: Call, asks: str) -> None:
    """Store the reply's question, or let the last one lapse now that the player has moved on."""
    request = call.request
    if not request.user or request.inline or request.news or request.page:
        return
    if request.can_whisper and name_in(asks) in (*_ANSWERS, routes.NEXT_HINT.name):
        await call.write_extra(questions.ask, asks)
    elif not call.question_dropped:
        with suppress(Outage):  # a question that lingers costs nothing
            if await call.service.query(questions.pending, request):
                await call.write_extra(questions.drop)


def _replied_to(request: Request) -> str:
    """The question in the message that this one replies to, however old, by its first button."""
    data = request.replying_to.partition("|")[0]
    if routes.ZONE.read(data):
        return routes.ZONE("")
    time = routes.REMIND.read(data)
    return routes.REMIND(None, "") if time and not time[1] else ""


def _offers_a_zone(about: str) -> bool:
    """Then No answers the question, where otherwise it leaves it."""
    offers = (route.read(about) for route in (routes.WHICH_CLOCK, routes.MOVE, routes.REMIND))
    return any(values and values[-1] for values in offers)


async def _passes_over(call: Call, kind: str, text: str, message: TypedMessage) -> bool:
    """These are asked in passing, so a guess may well come in place of an answer."""
    language = call.request.language
    if kind == routes.GIVE_UP.name:
        return yes_or_no(text, language) is None
    if kind == routes.MOVE.name:
        return yes_or_no(text, language) is None and (
            bool(message.guesses) or not (await read_place(call, text)).meant
        )
    if kind == routes.WHICH_CLOCK.name:
        return yes_or_no(text, language) is None and (
            read_time(text, language) is None or bool(message.guesses)
        )
    if kind in _WHICH_MODE:
        return not (find_mode(text, language) or asks_for_drills(text, language))
    return False


def _is_surely_pegs(message: TypedMessage) -> bool:
    """Then it is no time, place or date."""
    return not message.numeric and any(not guess.doubt for guess in message.guesses.values())
