"""People's accounts: the Requests that their adapters make, and the messages that they can see."""

from dataclasses import dataclass, field
from itertools import count

from bot.chat import Abilities, Request, Room, Tone
from bot.engine.rows import EMPTY, Row
from bot.engine.variants import VARIANTS
from bot.palettes import peg_of

ROOMS = {"discord": Room("100", "101"), "telegram": Room("-200")}
EMOJI = {peg_of(v, digit).emoji: digit for v in VARIANTS.values() for digit in v.digits}
_events = count()


class Host:
    """A chat in which everyone is an admin, and the bot may do everything."""

    hides_admins = False

    async def is_admin(self):
        return True

    async def lacks(self, channel, role):
        return []

    def channels(self):
        return {}

    roles = channels


def route_of(data):
    return data.partition("|")[0].partition(":")[0]


@dataclass
class Message:
    """One of the bot's. Later edits replace its buttons."""

    buttons: list
    in_room: bool
    public: bool
    asked_at: float  # when the request that it answers was sent

    def having(self, route):
        return [button for button in self.buttons if route_of(button.data) == route]

    @property
    def row(self):
        """As the labels show it."""
        slots = self.having("slot")
        chosen = next((i for i, slot in enumerate(slots) if slot.tone is Tone.HIGHLIGHT), None)
        return Row("".join(self._digit(slot.label) for slot in slots), chosen)

    def _digit(self, label):
        pegs = self.having("peg")
        return next((str(i) for i, peg in enumerate(pegs, 1) if peg.label in label), EMPTY)

    def row_after(self, row, button):
        """What a tap on this board does to the row that its player has in mind."""
        match route_of(button.data):
            case "peg":
                return row.dropping(self._digit(button.label))
            case "slot":
                return row.tapping(self.having("slot").index(button))
            case "delete":
                return row.deleting()
        return row


@dataclass
class Account:
    platform: str
    user: str
    messages: list = field(default_factory=list)  # oldest first
    delivered: list = field(default_factory=list)  # of Action
    delayed: list = field(default_factory=list)

    @property
    def identity(self):
        return self.platform, self.user

    def request(self, now, in_room=False, **fields):
        room = ROOMS.get(self.platform) if in_room else None
        telegram = self.platform == "telegram"
        return Request(
            self.platform,
            self.user,
            str(next(_events)),
            now,
            name=self.user,
            room=room,
            host=Host() if room else None,
            can_whisper=not (room and telegram),
            abilities=Abilities(
                self.platform != "terminal", shows_pictures=False, redelivers=telegram
            ),
            **fields,
        )

    def command(self, now, name, in_room=False, **options):
        """Only Discord has named options."""
        if self.platform == "discord":
            return self.request(now, in_room, command=name, options=options)
        return self.request(now, in_room, command=name, text=" ".join(options.values()))

    def message(self, now, text, replying_to=None, forwarded=False):
        """A room's talk reaches the bot only on Telegram, and only as a reply to it."""
        telegram = self.platform == "telegram"
        if self.platform == "terminal" or (replying_to and replying_to.in_room and not telegram):
            replying_to = None
        return self.request(
            now,
            bool(replying_to and replying_to.in_room),
            text=text,
            replying_to=replying_to.buttons[0].data if replying_to else "",
            forwarded=forwarded and telegram,
        )

    def press(self, now, message, button):
        """In a Telegram group, a button that opens privately is a start link."""
        if self.platform == "telegram" and message.in_room and button.opens_privately:
            return self.request(now, command="start", text=button.data)
        return self.request(
            now, message.in_room, button=button.data, pressed_in_public=message.public
        )
