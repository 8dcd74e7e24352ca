"""The bot with no adapter in between."""

from uuid import uuid4

from bot.chat import Abilities, Placement, Request, Room, WebPage
from bot.posting import MessageGone
from bot.service.live_messages import StoredLiveMessages
from bot.spans import without_markup
from tests.worlds.base import Person, Screen, World

GROUP = Room("group")


class Mailbox:
    """A platform that keeps what it is given."""

    key, ready, honours_nonces = "direct", True, False

    def __init__(self, clock):
        self.clock = clock
        self.sent = []  # of (moment, address, text)
        self.messages = {}  # the reply that each shows now, until it is deleted

    async def ping(self):
        """It is never out of reach."""

    async def post(self, address, reply, nonce):
        self.sent.append((self.clock(), address, without_markup(reply.text)))
        self.messages[message := str(len(self.sent))] = reply
        return address._replace(message=message)

    async def edit(self, address, reply):
        if address.message not in self.messages:
            raise MessageGone
        self.messages[address.message] = reply

    @property
    def texts(self):
        return [text for _, _, text in self.sent]


class DirectWorld(World):
    async def open(self):
        self.replies = []
        self.posted = []  # of (room, screen), for what went elsewhere than its request came from
        self.live = {}  # the screen that each live public message shows now
        self.platform = Mailbox(self.clock)

    def in_group(self, name="Ann", room=GROUP, admin=False, language=""):
        """Where, as on Telegram, everyone sees every message."""
        person = self.person(name, room, admin, language=language)
        person.can_whisper = False
        return person

    def person(self, name="Ann", room=None, admin=False, platform="direct", language=""):
        return DirectPerson(self, name, room, admin, platform, language)


class DirectPerson(Person):
    hides_admins = False

    def __init__(self, world, name, room, admin, platform, language=""):
        super().__init__(world, name)
        self.language = language  # of their app
        self.room, self.admin, self.platform = room, admin, platform
        self.muted_in = set()  # of channels
        self.can_whisper = True

    async def is_admin(self):
        return self.admin

    async def lacks(self, channel, role):
        return []

    def channels(self):
        return {}

    roles = channels

    async def may_write(self, room):
        return room.channel not in self.muted_in

    async def post(self, room, reply):
        self.world.posted.append((room, _screen(reply)))
        await self._keep(room, reply)

    def refresh(self, reply):
        if reply.live in self.world.live:
            self.world.live[reply.live] = _screen(reply)

    async def _keep(self, room, reply):
        if reply.live:
            self.world.live[reply.live] = _screen(reply)
            stored = StoredLiveMessages(self.world.service)
            await stored.swap(self.platform, room.chat, reply.live, uuid4().hex)

    def request(self, shows_pictures=False, on_web=False, zone="", **fields):
        usual = {"event": uuid4().hex, "sent_at": self.world.clock(), "room": self.room}
        usual |= {"name": self.name, "host": self if self.room else None}
        usual |= {"can_whisper": self.can_whisper, "locale": self.language}
        usual |= {"abilities": Abilities(shows_pictures=shows_pictures)}
        usual |= {"page": WebPage(zone) if on_web else None}
        return Request(self.platform, self.name, outlet=self, **usual | fields)

    async def send(self, request):
        reply = await self.world.bot.handle(request)
        self.world.replies.append(reply)
        edits_public = reply.place is Placement.EDIT and request.pressed_in_public
        if request.room and (reply.place is Placement.PUBLIC or edits_public):
            await self._keep(request.room, reply)
        return _screen(reply)

    async def command(self, name, /, **options):
        return await self.send(self.request(command=name, options=options))

    async def say(self, text, **fields):
        return await self.send(self.request(text=text, **fields))

    async def press(self, screen, data):
        return await self.send(
            self.request(button=data, pressed_in_public=bool(screen and screen.public))
        )


def _screen(reply):
    rows = [
        [(without_markup(button.label), button.data) for button in row] for row in reply.buttons
    ]
    return Screen(without_markup(reply.text), rows, reply.place is Placement.PUBLIC, reply)
