"""Request → Reply, with the one boundary that tells a player's slip from an outage or a bug."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from bot.chat import SILENCE, Button, Need, Placement, Reply, Request
from bot.commands import languages, outages, play, questions
from bot.commands.declarations import Call, Suggestions
from bot.commands.flood import FloodGuard, Verdict
from bot.commands.table import COMMANDS
from bot.commands.targets import LONGEST_INPUT, Target, addressed, resolve
from bot.commands.web_table import chat_or_web
from bot.languages import speaking
from bot.posting import TryLater
from bot.service.core.fairness import on_behalf_of
from bot.service.core.runner import Repeated
from bot.service.core.state import Refusal
from bot.service.languages import OwnLanguage
from bot.service.live_messages import StoredLiveMessages
from bot.service.service import GameService
from bot.views.button_data import name_in
from bot.views.chat import announce_refusals, refusals
from bot.views.parts import buttons
from bot.views.parts.drawing import drawn
from storage.database import Outage

log = logging.getLogger(__name__)

QUIET = 10  # seconds between log lines about one outage


@dataclass
class _Typist:
    latest: Request
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Router:
    def __init__(self, service: GameService) -> None:
        self.service = service
        self.observer: Callable[[str, str, float], object] = lambda platform, outcome, seconds: None
        self.live_messages = StoredLiveMessages(service)
        self._flood = FloodGuard()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._typists: WeakValueDictionary[str, _Typist] = WeakValueDictionary()
        self._quiet_until = 0.0

    @property
    def offers_web_board(self) -> bool:
        return bool(self.service.web.url)

    def place(self, request: Request) -> Placement:
        target = resolve(replace(request, language=self.service.languages.default))
        return target.place if isinstance(target, Target) else Placement.PRIVATE

    async def complete(self, request: Request, option: str) -> Suggestions:
        """A keystroke that a newer one overtakes while it waits gets no suggestions."""
        typist = self._typists.setdefault(request.who, _Typist(request))
        typist.latest = request
        async with typist.turn:
            with on_behalf_of(request):
                return await self._complete(request, option) if typist.latest is request else {}

    async def _complete(self, request: Request, option: str) -> Suggestions:
        own = await self.service.languages.of_sender(request)
        request, command = replace(request, language=own.typing), COMMANDS.get(request.command)
        with speaking(own.code):
            for declared in command.options if command else ():
                if declared.name == option and declared.complete:
                    text = request.options.get(option, "")[:LONGEST_INPUT]
                    with suppress(Outage, Refusal):
                        return await declared.complete(Call(request, self.service), text)
        return {}

    async def handle(self, request: Request) -> Reply:
        began = time.perf_counter()
        with on_behalf_of(request):
            outcome, reply = await self._guarded(request)
        self.observer(request.platform, outcome, time.perf_counter() - began)
        return reply

    async def _guarded(self, request: Request) -> tuple[str, Reply]:
        verdict, language = self._flood.judge(request), self.service.languages.default
        if verdict is Verdict.IGNORE:
            return "flood", _aside(request, SILENCE)
        if verdict is Verdict.WARN:
            own = await self.service.languages.of_sender(request)
            return "flood", _apology(request, own.code, refusals.slow_down)
        try:
            # A handler may read before it writes, and one person's actions must count in order.
            async with (
                self._turns.setdefault(request.who, asyncio.Lock())
                if request.user
                else nullcontext()
            ):
                own = await self.service.languages.of_sender(request)
                with speaking(language := own.code):
                    reply = await self._answer(request, own)
            reply = await self._with_buttons_ready(request, reply)
            pictures = request.abilities.shows_pictures
            return "answered", await drawn(reply) if pictures else reply.as_text()
        except Outage as outage:
            self._flood.refund(request)
            self._complain(outage)
            return "outage", _apology(request, language, _outage_view(request, outage))
        except TryLater as trouble:
            log.warning("%s could not be asked about a chat: %s", request.platform, trouble)
            return "outage", _apology(request, language, refusals.platform_busy)
        except Exception:
            kind = request.command or name_in(request.button) or "a message"
            log.exception("Could not answer %r on %s", kind[:20], request.platform)
            return "bug", _apology(request, language, refusals.bug)

    def _complain(self, outage: Outage) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + QUIET
            log.warning("The database is out of reach: %s", outage)

    async def _answer(self, request: Request, own: OwnLanguage) -> Reply:
        request = replace(request, language=own.typing)
        target = await _permitted(request)
        if isinstance(target, Reply):
            return _aside(request, target)
        via = replace(request, via=target.via) if target.via else request
        handler, views = chat_or_web(request, target.handler)
        call = Call(via, self.service, views, target.from_link)
        try:
            reply = await handler(call, *target.arguments)
        except Refusal as refusal:
            reply = _aside(request, refusals.explain(refusal))
        except Repeated:
            unseen = request.can_whisper and target.place is not Placement.PUBLIC
            again = await play.again(call, target.arguments) if unseen else Reply("")
            return _in_own_style(call, _placed(again, target.place))
        await questions.remember(call, reply.asks)
        reply = _in_own_style(call, _placed(reply, target.place))
        reply = await outages.apologise(call, reply)
        return await languages.follow_app(call, own, reply) if own.app_changed else reply

    async def _with_buttons_ready(self, request: Request, reply: Reply) -> Reply:
        offered = buttons.for_web(reply.buttons, self.service.web, request.platform)
        fitting = ([b for b in row if _fits(b, request)] for row in offered)
        rows = addressed([row for row in fitting if row], request)
        links = (button.opens_privately for row in rows for button in row)
        if request.room and not request.can_whisper and any(links):
            token = await self.service.chat_token(request.platform, request.room.chat)
            return replace(reply, buttons=buttons.from_chat(rows, token))
        return replace(reply, buttons=rows)


def _fits(button: Button, request: Request) -> bool:
    if button.needs is Need.ADDING_BOT:
        return request.abilities.can_add_bot and not request.room
    if button.needs is Need.ROOM:
        return request.room is not None
    return not (button.needs and request.page)  # the others lead to the web board


async def _permitted(request: Request) -> Target | Reply:
    target = resolve(request)
    if isinstance(target, Reply) or not target.admin:
        return target
    if not request.host:
        return announce_refusals.not_a_room()
    if not await request.host.is_admin():
        unsure = request.button and request.host.hides_admins
        return announce_refusals.type_it_instead() if unsure else announce_refusals.admins_only()
    return target


def _placed(reply: Reply, usual: Placement) -> Reply:
    return reply if reply.place else replace(reply, place=usual)


def _in_own_style(call: Call, reply: Reply) -> Reply:
    """What a room sees is the same whoever asked for it."""
    request, place = call.request, reply.place
    public = place is Placement.PUBLIC or (place is Placement.EDIT and request.pressed_in_public)
    unseen = place is Placement.NOTICE or (request.can_whisper and not public)
    return call.views.styled(reply, call.style) if call.style and unseen else reply


def _apology(request: Request, language: str, why: Callable[[], Reply]) -> Reply:
    with speaking(language):
        return _aside(request, why())


def _aside(request: Request, reply: Reply) -> Reply:
    """A refusal never replaces a board, and is public only where everything is."""
    passing = request.button and not reply.buttons
    return replace(reply, place=Placement.NOTICE if passing else Placement.PRIVATE)


def _outage_view(request: Request, outage: Outage) -> Callable[[], Reply]:
    if request.page:
        return refusals.kept_for_retry
    if request.abilities.redelivers:
        return refusals.delayed
    return refusals.maybe_saved if outage.maybe_saved else refusals.not_saved
