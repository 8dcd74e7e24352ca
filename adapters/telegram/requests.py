"""Updates as Requests."""

import re
from typing import NamedTuple

from telegram import Bot, Chat, Message, Update, User
from telegram.constants import ChatID, ChatType

from bot.chat import Request, Room

PLATFORM = "telegram"
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_NOBODY = (ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT)


class Origin(NamedTuple):
    """Where a request came from, and so where its reply goes."""

    chat: int
    topic: int | None = None
    pressed: Message | None = None
    callback: str | None = None

    @property
    def private(self) -> bool:
        return self.chat > 0


def read_update(api: Bot, update: Update, now: float) -> tuple[Request, Origin] | None:
    """None for an update that is not addressed to the bot."""
    if query := update.callback_query:
        chat = query.message.chat if query.message else Chat(query.from_user.id, ChatType.PRIVATE)
        pressed = query.message if isinstance(query.message, Message) else None
        origin = Origin(chat.id, _topic(pressed) if pressed else None, pressed, query.id)
        event = f"{update.update_id}.{query.id}"
        return _request(origin, query.from_user, event, now, button=query.data or "?"), origin

    message = update.message or update.edited_message
    if not message or not (message.text or message.effective_attachment):
        return None
    origin = Origin(message.chat.id, _topic(message))
    command, text = "", (message.text or "").strip()
    if match := _COMMAND.fullmatch(text):
        if match[2] and match[2].lower() != api.username.lower():
            return None
        command, text = match[1].lower(), match[3] or ""
    if not command and not origin.private:
        return None
    if command == "start":
        text = text.replace("_", ":")  # a link's payload is a button's data, in the allowed signs
    sender = None if message.sender_chat else message.from_user
    sent_at = message.date.timestamp()
    event = f"{update.update_id}.{sent_at:.0f}"
    edited = update.edited_message is not None
    return _request(origin, sender, event, sent_at, command, text, edited=edited), origin


def _request(
    origin: Origin,
    sender: User | None,
    event: str,
    sent_at: float,
    command: str = "",
    text: str = "",
    button: str = "",
    edited: bool = False,
) -> Request:
    person = sender if sender and sender.id not in _NOBODY else None
    return Request(
        platform=PLATFORM,
        user=str(person.id) if person else "",
        event=event,
        sent_at=sent_at,
        command=command,
        text=text,
        button=button,
        name=person.first_name if person else "",
        edited=edited,
        room=None if origin.private else Room(str(origin.chat), str(origin.topic or "")),
        can_whisper=origin.private,
        pressed_in_public=bool(button) and not origin.private,
        redeliverable=True,
    )


def _topic(message: Message) -> int | None:
    """A reply outside a forum has a thread id too, but Telegram refuses to send to that."""
    return message.message_thread_id if message.is_topic_message else None
