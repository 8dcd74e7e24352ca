"""What the bot and a chat platform say to each other, free of any platform's library."""

import hashlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple, Protocol

from bot.languages import spoken


class Room(NamedTuple):
    """A place inside a server or group."""

    chat: str  # the server or group
    channel: str = ""  # the channel, thread or topic, where the chat has several


class News(Enum):
    """Something that happened to the bot in a chat."""

    JOINED = auto()
    LEFT = auto()
    MOVED = auto()  # the chat has a new id, given as the request's text
    BLOCKED = auto()


class Lack(NamedTuple):
    permission: str  # as the platform's own settings name it
    cost: str = ""  # what the post does without, if it can go out at all


class Host(Protocol):
    """What a platform knows about the server or group that a request came from."""

    @property
    def hides_admins(self) -> bool:
        """Whether someone who presses a button may be an admin that `is_admin` cannot tell."""

    async def is_admin(self) -> bool: ...

    async def lacks(self, channel: str, role: str) -> list[Lack]:
        """The permissions that the bot is missing for a post there."""

    def channels(self) -> Mapping[str, str]:
        """The names, by id, of the channels that a post can be sent to from elsewhere."""

    def roles(self) -> Mapping[str, str]:
        """The names, by id, of the roles that a post can ping."""


class Outlet(Protocol):
    """How the bot reaches a room on the sender's behalf, apart from answering them."""

    async def may_write(self, room: Room) -> bool:
        """Whether the sender could write there themself. Raises TryLater."""

    async def post(self, room: Room, reply: "Reply") -> None:
        """A new public message. Raises Undeliverable or TryLater."""

    def refresh(self, reply: "Reply") -> None:
        """Soon, and in the order of these calls, edit each public message of `reply.live`."""


class Abilities(NamedTuple):
    """What an adapter can do, whoever asks and whatever for."""

    can_message: bool = True  # a player, unasked
    can_add_bot: bool = False  # to a room, by a button in the private chat
    shows_pictures: bool = True
    redelivers: bool = False  # it brings a request again after Reply.retry


class WebPage(NamedTuple):
    """The web board, open for someone who signed in as a chat platform's user."""

    zone: str = ""  # the time zone that their device reports
    looking: bool = False  # it asks by itself, to stay up to date, so nothing may be saved
    in_chat_app: bool = False  # as a Mini App, and not in a browser
    has_leave: bool = True  # to message them; a Mini App must ask for it
    # Set where a reply cannot carry a file. It raises Undeliverable or TryLater.
    send_privately: "Callable[[Reply], Awaitable[None]] | None" = None


@dataclass(slots=True)  # never changed, but freezing would triple the cost of making one
class Request:
    """A command, a button press or, with neither, a bare message."""

    platform: str
    user: str  # empty when the platform hides who is speaking
    event: str  # the platform's id for this event, the same if it is delivered again
    sent_at: float

    # What was sent
    command: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    text: str = ""  # a bare message, or all that follows a command
    button: str = ""
    news: News | None = None
    inline: bool = False  # the sender wants offers to send into some other chat
    edited: bool = False  # an earlier message, reworded
    forwarded: bool = False  # the sender passed these words on, and did not write them
    replying_to: str = ""  # the data of a button on the bot's message that this one answers
    overdue: float = 0  # it waited at the platform, for up to this many seconds before sent_at

    # By whom
    name: str = ""  # what the room calls the sender
    locale: str = ""  # the language of the sender's app, as the platform tags it
    language: str = ""  # in which the sender types; the router fills it in
    via: str = ""  # the token of the chat whose link led them here; the router fills it in

    # From where
    abilities: Abilities = field(default_factory=Abilities)
    room: Room | None = None  # None in a private chat
    channel_name: str = ""  # where the platform cannot name a channel by its id
    can_whisper: bool = True  # whether a reply here can be for the sender's eyes only
    pressed_in_public: bool = False  # whether others see the message that the button is on
    host: Host | None = None  # set where the bot is a member of the room
    outlet: Outlet | None = None
    page: WebPage | None = None  # set on the web board

    @property
    def looking(self) -> bool:
        return bool(self.page and self.page.looking)

    @property
    def who(self) -> str:
        return fingerprint(self.platform, self.user)


def fingerprint(platform: str, user: str) -> str:
    """Stands for someone where their id need not be kept or shown."""
    return hashlib.sha256(f"{platform}:{user}".encode()).hexdigest()[:16]


class Placement(Enum):
    """Where a reply goes."""

    PRIVATE = auto()  # a new message, for the sender alone where the platform can do that
    PUBLIC = auto()  # a new message for the whole room
    EDIT = auto()  # in place of the message whose button was pressed
    NOTICE = auto()  # a passing word that leaves the pressed message as it is


class Tone(Enum):
    PLAIN = auto()
    HIGHLIGHT = auto()
    GO = auto()
    DANGER = auto()


class Need(Enum):
    """What a button is left out without."""

    ROOM = auto()
    WEB_BOARD = auto()
    MINI_APP = auto()  # a web board that opens inside the chat app
    ADDING_BOT = auto()  # a way to add the bot to a room, where its data comes back with /start


class Button(NamedTuple):
    label: str
    data: str = ""  # comes back as Request.button
    tone: Tone = Tone.PLAIN
    key: str = ""  # presses it on a keyboard: "1" to "8", "left", "right", "backspace", "enter"
    opens_privately: bool = False  # where nobody can whisper, it leads to the private chat
    shares: str = ""  # text for the platform's own share dialog; left out where there is none
    needs: Need | None = None
    mini_app: str = ""  # the address that it opens inside the chat app, in place of its data
    url: str = ""  # the address that it opens in a browser; it has no data
    with_row: bool = False  # the web board sends its row along, as Request.text


Rows = Sequence[Sequence[Button]]


class Picture(NamedTuple):
    draw: Callable[[], bytes]
    alt: str
    instead: str  # the reply's text where the picture cannot be shown
    unchanged: bool = False  # the pressed message shows it already, so it is not drawn
    png: bytes = b""  # filled in before an adapter sees it


class Document(NamedTuple):
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Reply:
    """Text is plain but for its spans, so adapters escape all of it."""

    text: str
    buttons: Rows = ()
    place: Placement | None = None  # None until the router fills in what the command table declares
    retry: bool = False  # it may not be saved: deliver the request again later
    vital: bool = False  # if the room refuses it, try the sender's private chat
    discreet: bool = False  # where nobody can whisper, try the sender's private chat first
    picture: Picture | None = None
    document: Document | None = None
    offers: Sequence[tuple[str, "Reply"]] = ()  # for an inline request, each with its title
    glance: str = ""  # a board's row or latest clue, to flash while the board itself must wait
    row_only: bool = False  # a board on which only the row has changed, so it may wait a moment
    asks: str = ""  # what the next bare message answers, written like a button's data
    live: str = ""  # names a game that has one live message in a chat, which this one becomes
    final: bool = False  # it retires the last live message, but is never retired itself
    verbatim: bool = False  # people copy it, so its symbols stay Unicode
    language: str = field(default_factory=spoken)  # of its words, for an adapter that adds any
    needs_leave: bool = False  # a Mini App asks for leave to message the sender, and tries again
    signs_out: bool = False  # the sender's sessions on the web board have ended
    title: str = ""  # for the web board, which heads each screen
    here: str = ""  # data that shows this screen there again, if what was pressed does not
    scene: Mapping[str, object] | None = None  # what the web board draws, above the text

    def as_text(self) -> "Reply":
        return replace(self, text=self.picture.instead, picture=None) if self.picture else self


SILENCE = Reply("")


class LiveMessages(Protocol):
    """Which message is a game's live one in each chat. A handle is the adapter's own text."""

    async def swap(self, platform: str, chat: str, live: str, handle: str) -> str:
        """Remember this handle, or none if it is empty, and return the last. Never raises."""

    async def handles(self, platform: str, live: str) -> list[str]:
        """In every chat. Never raises."""

    def attach(self, platform: str, refresh: Callable[[Reply], None] | None) -> None:
        """How a move made elsewhere reaches this platform's messages. None while it is off."""


class Responder(Protocol):
    """The bot, as an adapter sees it."""

    @property
    def live_messages(self) -> LiveMessages: ...

    @property
    def offers_web_board(self) -> bool: ...

    def place(self, request: Request) -> Placement:
        """Where the reply is expected to go, for a platform that must be told early."""

    async def complete(self, request: Request, option: str) -> Mapping[str, str]:
        """Values for an option that is still being typed, each with its label. Never raises."""

    async def handle(self, request: Request) -> Reply:
        """Act on the request and commit. Never raises."""
