"""One of the bot's own messages, as much of it as an edit needs."""

from datetime import datetime
from typing import NamedTuple, Self

from telegram import Message


class Posted(NamedTuple):
    chat: int
    topic: int | None
    id: int
    photo: bool = False
    changed: datetime | None = None

    @classmethod
    def of(cls, message: Message) -> Self:
        changed = message.edit_date or message.date
        return cls(message.chat_id, topic_of(message), message.id, bool(message.photo), changed)

    @classmethod
    def from_handle(cls, handle: str, private_chat: int = 0) -> Self:
        if private_chat:
            return cls(private_chat, None, int(handle))
        chat, topic, number, photo = map(int, handle.split(":"))
        return cls(chat, topic or None, number, bool(photo))

    @property
    def handle(self) -> str:
        """A private chat's id is its user's, so it stays out."""
        if self.private:
            return str(self.id)
        return f"{self.chat}:{self.topic or 0}:{self.id}:{self.photo:d}"

    @property
    def key(self) -> tuple[int, int]:
        return self.chat, self.id

    @property
    def private(self) -> bool:
        return self.chat > 0


def topic_of(message: Message) -> int | None:
    """A reply outside a forum has a thread id too, but Telegram refuses to send to that."""
    return message.message_thread_id if message.is_topic_message else None
