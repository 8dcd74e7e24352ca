"""What the command table is made of."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Placement, Reply, Request, Room
from bot.engine.days import Moment
from bot.languages import speaking
from bot.service import questions
from bot.service.core import excuses
from bot.service.core.allowances import Limit
from bot.service.core.players import Style
from bot.service.core.state import Refusal, State
from bot.service.service import GameService
from bot.views.button_data import Route
from bot.views.table import CHAT, Views
from storage.database import Outage

CONFIRM_TTL = 600  # seconds

T = TypeVar("T")
Args = TypeVarTuple("Args")


class OnlyLooking(Refusal):
    """The handler would change something, and nobody has asked for that."""


@dataclass(slots=True)
class Call:
    """One request, and the service that answers it."""

    request: Request
    service: GameService
    views: Views = CHAT
    from_link: bool = False  # anyone can make a link, so opening one must change nothing
    committed: bool = False
    question_dropped: bool = False
    streak_saved: bool = False  # by an outage's excuse, of which the player has yet to be told
    style: Style | None = None  # the sender's, once a use case has seen their state

    @property
    def now(self) -> Moment:
        return self.service.clock()

    async def write(self, use_case: Callable[[State, *Args], T], *args: *Args) -> T:
        """At most once per call: the event's id commits with it."""
        if self.request.looking:
            raise OnlyLooking

        def moving_on(state: State) -> T:
            questions.drop(state)
            return self._run(state, use_case, *args)

        result = await self.service.write(self.request, moving_on)
        self.committed = self.question_dropped = True
        return result

    async def write_extra(self, use_case: Callable[[State, *Args], object], *args: *Args) -> None:
        """A last write that is harmless to repeat. An outage in it cannot hide an earlier one."""
        if self.request.looking:
            return
        try:
            await self.service.write(self.request, use_case, *args, once=False)
        except Outage:
            if not self.committed:
                raise

    def read(self, use_case: Callable[[State, *Args], T], *args: *Args) -> Awaitable[T]:
        return self.service.read(self.request, self._run, use_case, *args)

    def _run(self, state: State, use_case: Callable[[State, *Args], T], *args: *Args) -> T:
        try:
            result = use_case(state, *args)
        finally:  # a refusal is in the player's style too
            self.style = state.player.style
        self.streak_saved = excuses.saved_a_streak(state)
        return result

    async def transact_once(
        self, use_case: Callable[[AsyncConnection, *Args], Awaitable[T]], *args: *Args
    ) -> T:
        """A write that is about more than one player's state."""
        if self.request.looking:
            raise OnlyLooking
        result = await self.service.transact_once(self.request, use_case, *args)
        self.committed = True
        return result

    @contextmanager
    def spending(self, limit: Limit) -> Iterator[None]:
        """Around something costly. A try that an outage ends is free."""
        spend = partial(
            self.service.allowances.spend, self.request.who, limit, self.request.sent_at
        )
        spend()
        try:
            yield
        except Outage:
            spend(-1)
            raise

    async def in_public(self, room: Room) -> AbstractContextManager[None]:
        """Around the making of what is meant for the whole room. All else is for the sender."""
        return speaking(await self.service.languages.of_chat(self.request.platform, room))

    def confirms(self, asked_at: int | None) -> bool:
        """Whether a Yes button that was sent at this moment still means yes."""
        return asked_at is not None and 0 <= self.now - asked_at < CONFIRM_TTL


# Takes the Call, then a string for each of a command's options.
Handler = Callable[..., Awaitable[Reply]]
Suggestions = Mapping[str, str]  # value → label


@dataclass(frozen=True)
class Option:
    name: str
    description: str
    required: bool = False
    choices: Suggestions = field(default_factory=dict)
    complete: Callable[[Call, str], Awaitable[Suggestions]] | None = None


@dataclass(frozen=True)
class Command:
    """Where a platform has no named options, all that follows the command is the first."""

    name: str
    description: str
    handler: Handler
    options: Sequence[Option] = ()
    place: Placement = Placement.PRIVATE
    personal: bool = True  # whether the reply is for its player's eyes only
    everyday: bool = False  # whether it belongs in a short menu
    for_rooms: bool = False  # whether it belongs in a group's menu
    linkable: bool = False  # whether a button or a link may carry its argument
    admin: bool = False  # whether it is only for those who manage the room


# These two are not generic classes: in a table of them, mypy would then check no handler.
class OnPress:
    """What a kind of button does. Its handlers take the Call, then the route's values."""

    def __init__(
        self,
        route: Route[*Args],
        handler: Callable[[Call, *Args], Awaitable[Reply]],
        place: Placement = Placement.EDIT,
        personal: bool = True,  # whether only the player who was given the button may press it
        admin: bool = False,  # whether it is for any of those who manage the room, and no other
        # Takes a bare message that replies to one of ours whose first button is of this kind.
        on_reply: Callable[[Call, *Args], Awaitable[Reply]] | None = None,
    ) -> None:
        self.route: Route[*tuple[Any, ...]] = route
        self.handler: Handler = handler
        self.on_reply: Handler | None = on_reply
        self.place, self.personal, self.admin = place, personal and not admin, admin


class OnAnswer:
    """What answers a kind of question. It takes the Call, the answer, then the route's values."""

    def __init__(
        self, route: Route[*Args], handler: Callable[[Call, str, *Args], Awaitable[Reply]]
    ) -> None:
        self.route: Route[*tuple[Any, ...]] = route
        self.handler: Handler = handler
