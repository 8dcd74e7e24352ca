"""Handlers: a bare message, which answers the bot's last question or else may be a guess."""

from contextlib import suppress
from dataclasses import replace

from bot.chat import Reply, Request
from bot.commands import archive, challenges, linking, play, practice, reminders, zones
from bot.commands.declarations import Call, Handler
from bot.commands.places import read_place
from bot.engine.variants import VARIANTS
from bot.reading.game_names import find_variant
from bot.reading.pegs import named_pegs
from bot.reading.talk import could_be_talk, read_message, yes_or_no
from bot.reading.times import read_time
from bot.service import questions, typed
from bot.service.core.state import Refusal
from bot.service.play import StaleButton
from bot.views.chat import plain_words, refusals
from storage.database import Outage

# By the first part of Reply.asks. Each takes the answer, then the other parts as one string.
_ANSWERS: dict[str, Handler] = {
    "zone": zones.answer,
    "clock": zones.answer_about_clock,
    "move": zones.answer_about_move,
    "remind": reminders.answer,
    "remindin": reminders.answer_elsewhere,
    "archive": archive.answer,
    "practice": lambda call, text, _: practice.practise(call, text),
    "giveup": lambda call, _, key: practice.give_up(call, key),
    "challenge": challenges.challenge,
    "link": lambda call, text, _: linking.link(call, text),
}


async def bare_message(call: Call, text: str) -> Reply:
    about = await asked(call) or _replied_to(call.request)
    kind, _, details = about.partition(":")
    if not about or await _passes_over(call, kind, text):
        # A reply to anything but a board is not plainly a guess.
        return await play.guess(call, text, doubtful=bool(call.request.replying_to))
    if yes_or_no(text, call.request.language) is False and not (kind == "clock" or ":" in details):
        return plain_words.never_mind()
    if kind != "challenge" and _is_surely_pegs(text, call.request.language):
        return await play.shown(call, await call.write(typed.guess_typed, text, None, True))
    reply = await _answered(call, about, text)
    return plain_words.with_way_out(reply) if reply.asks else reply


async def answer_in_field(call: Call, about: str) -> Reply:
    """The web board says which question it answers, so nothing typed there is a stray guess."""
    if about.partition(":")[0] not in _ANSWERS:
        raise StaleButton
    return await _answered(call, about, call.request.text.strip())


async def _answered(call: Call, about: str, text: str) -> Reply:
    kind, _, details = about.partition(":")
    try:
        return await _ANSWERS[kind](call, text, details)
    except Refusal as refusal:
        return replace(refusals.explain(refusal), asks=about)


async def asked(call: Call) -> str:
    question = await call.service.query(questions.pending, call.request)
    return question.about if question and question.platform == call.request.platform else ""


async def remember(call: Call, asks: str) -> None:
    """Store the reply's question, or let the last one lapse now that the player has moved on."""
    request = call.request
    if not request.user or request.inline or request.news or request.on_web:
        return
    if request.can_whisper and asks.partition(":")[0] in _ANSWERS:
        await call.write_extra(questions.ask, asks)
    elif not call.question_dropped:
        with suppress(Outage):  # a question that lingers costs nothing
            if await call.service.query(questions.pending, request):
                await call.write_extra(questions.drop)


def _replied_to(request: Request) -> str:
    """The question in the message that this one replies to, however old, by its first button."""
    data = request.replying_to.partition("|")[0]
    name = data.partition(":")[0]
    return name if name == "zone" or (name == "remind" and data.endswith(":")) else ""


async def _passes_over(call: Call, kind: str, text: str) -> bool:
    """These are asked in passing, so a guess may well come in place of an answer."""
    language = call.request.language
    if kind == "giveup":
        return yes_or_no(text, language) is None
    if kind == "move":
        return yes_or_no(text, language) is None and (
            reads_as_pegs(text, language) or not (await read_place(call, text)).known
        )
    if kind == "clock":
        return yes_or_no(text, language) is None and (
            read_time(text, language) is None or reads_as_pegs(text, language)
        )
    return kind == "practice" and not find_variant(text, language)


def reads_as_pegs(text: str, language: str) -> bool:
    return any(
        isinstance(read_message(variant, text, language), str) for variant in VARIANTS.values()
    )


def _is_surely_pegs(text: str, language: str) -> bool:
    """Then it is no time, place or date."""
    return any(
        isinstance(read_message(variant, text, language), str)
        and not could_be_talk(variant, text, language)
        for variant in VARIANTS.values()
        if not any(map(str.isdigit, text)) or named_pegs(variant, text, language)
    )
