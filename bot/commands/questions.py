"""Handlers: a bare message, which answers the bot's last question or else may be a guess."""

from contextlib import suppress
from dataclasses import replace

from bot.chat import Reply
from bot.commands import challenges, playing, reminders, shelves, zones
from bot.commands.declarations import Call, Handler
from bot.engine.talk import could_be_talk, read_message
from bot.engine.variants import VARIANTS
from bot.service import questions, typed
from bot.service.state import Refusal
from bot.views import refusals
from storage.database import Outage

# By the first part of Reply.asks. Each takes the answer, then the other parts as one string.
_ANSWERS: dict[str, Handler] = {
    "zone": zones.answer,
    "remind": reminders.answer,
    "remindin": reminders.answer_elsewhere,
    "archive": shelves.answer,
    "challenge": challenges.challenge,
}


async def bare_message(call: Call, text: str) -> Reply:
    if not (about := await asked(call)):
        return await playing.guess(call, text)
    kind, _, details = about.partition(":")
    if kind != "challenge" and _is_surely_pegs(text):
        return await playing.shown(call, await call.write(typed.guess_typed, text, None, True))
    try:
        return await _ANSWERS[kind](call, text, details)
    except Refusal as refusal:
        return replace(refusals.explain(refusal), asks=about)


async def asked(call: Call) -> str:
    question = await call.service.consult(questions.pending, call.request)
    return question.about if question and question.platform == call.request.platform else ""


async def remember(call: Call, asks: str) -> None:
    """Store the reply's question, or let the last one lapse now that the player has moved on."""
    request = call.request
    if not request.user or request.inline or request.news:
        return
    if request.can_whisper and asks.partition(":")[0] in _ANSWERS:
        await call.note(questions.ask, asks)
    elif not call.question_dropped:
        with suppress(Outage):  # a question that lingers costs nothing
            if await call.service.consult(questions.pending, request):
                await call.note(questions.drop)


def _is_surely_pegs(text: str) -> bool:
    return not any(map(str.isdigit, text)) and any(
        isinstance(read_message(variant, text), str) and not could_be_talk(variant, text)
        for variant in VARIANTS.values()
    )
