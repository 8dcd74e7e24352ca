"""The bot's messages: where one is, and a reply as Telegram's HTML and inline keyboard."""

from datetime import datetime
from functools import partial
from html import escape
from typing import NamedTuple, Self
from urllib.parse import quote, urlencode

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Message, User, WebAppInfo

from bot.chat import Button, Need, Reply, Rows, Tone
from bot.languages import speaking, tr
from bot.spans import Span, countdown_parts, render, unmarked, without_markup

_STYLES = {Tone.HIGHLIGHT: "primary", Tone.GO: "success", Tone.DANGER: "danger"}
_TAGS = {Span.BOLD: "b", Span.LITERAL: "code"}  # nothing inside <code> is a link or a mention


class Posted(NamedTuple):
    """One of the bot's own messages, as much of it as an edit needs."""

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
        """Its stored form. A private chat's id is its user's, so that is left out."""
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


def html(reply: Reply, username: str) -> str:
    with speaking(reply.language):
        return render(reply.text, partial(_markup, username))


def keyboard(rows: Rows, me: User, private: bool) -> InlineKeyboardMarkup | None:
    buttons = [[_button(button, me, private) for button in row] for row in rows]
    return InlineKeyboardMarkup(buttons) if buttons else None


def share_link(username: str, text: str, data: str) -> str:
    query = urlencode({"url": _link(username, data), "text": text}, quote_via=quote)
    return f"https://t.me/share/url?{query}"


def data_of(payload: str) -> str:
    """A link's payload is a button's data, in the allowed signs."""
    return payload.replace("_", ":")


def _payload(data: str) -> str:
    return data.replace(":", "_")


def _link(username: str, data: str) -> str:
    return f"https://t.me/{username}" + (f"?start={_payload(data)}" if data else "")


def _markup(username: str, span: Span | None, text: str) -> str:
    if span is Span.LINK:
        return f"\n{_link(username, text)}"
    if span is Span.CHANNEL:
        return escape(_place(text), quote=False)
    if span is Span.COUNTDOWN:
        moment, words = countdown_parts(text)
        return f'<tg-time unix="{moment}" format="r">{escape(words, quote=False)}</tg-time>'
    text = escape(unmarked(span, text), quote=False)
    return f"<{_TAGS[span]}>{text}</{_TAGS[span]}>" if span in _TAGS else text


def _place(topic: str) -> str:
    if topic:
        # Translators: a topic of a Telegram group. It stands where Discord shows #channel, mostly
        # after "in", as in "I can't post in … yet". Use the form that fits those messages.
        return tr("a topic")
    # Translators: it stands where Discord shows #channel, mostly after "in", as in
    # "I can't post in … yet". Use the form that fits those messages.
    return tr("this chat")


def _button(button: Button, me: User, private: bool) -> InlineKeyboardButton:
    label, style = without_markup(button.label), _STYLES.get(button.tone)
    if button.mini_app and private:  # Telegram allows this kind nowhere else
        return InlineKeyboardButton(label, web_app=WebAppInfo(button.mini_app), style=style)
    if address := _address(button, me, private):
        return InlineKeyboardButton(label, address, style=style)
    return InlineKeyboardButton(label, callback_data=button.data, style=style)


def _address(button: Button, me: User, private: bool) -> str:
    """Empty for a button whose press comes back to the bot."""
    username = me.username or ""
    if button.url:
        return button.url
    if button.shares:
        return share_link(username, button.shares, button.data)
    if button.needs is Need.ADDING_BOT:
        return f"https://t.me/{username}?startgroup={button.data}"
    if button.mini_app and me.has_main_web_app:
        return f"https://t.me/{username}?startapp={_payload(button.data)}"
    if button.mini_app or (button.opens_privately and not private):
        return _link(username, button.data)
    return ""
