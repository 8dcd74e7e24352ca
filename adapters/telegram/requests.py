"""Updates as Requests."""

import re
from dataclasses import replace
from typing import NamedTuple

from telegram import (
    Bot,
    CallbackQuery,
    Chat,
    ChatMember,
    ChatMemberRestricted,
    ChatMemberUpdated,
    Message,
    Update,
    User,
)
from telegram.constants import ChatID, ChatType

from adapters.telegram.group import Group
from adapters.telegram.messages import Posted, data_of, topic_of
from bot.chat import Abilities, News, Request, Room

PLATFORM = "telegram"
NOWHERE = 0  # in place of a chat's id, which Telegram has left out
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_NOBODY = (ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT)


class Origin(NamedTuple):
    """Where a request came from, and so where its reply goes."""

    chat: int
    topic: int | None = None
    pressed: Posted | None = None
    callback: str | None = None
    inline: str | None = None

    @property
    def private(self) -> bool:
        return self.chat > 0


def read_update(api: Bot, update: Update, now: float) -> tuple[Request, Origin] | None:
    """None for an update that is not addressed to the bot."""
    if query := update.callback_query:
        return _press(api, update, query, now)
    if asking := update.inline_query:
        user = asking.from_user
        request = Request(PLATFORM, str(user.id), asking.id, now, text=asking.query, inline=True)
        return replace(request, locale=_locale(user)), Origin(user.id, inline=asking.id)
    if change := update.my_chat_member:
        at = change.date.timestamp()
        return _news(update, change.chat, _change_in(change), at, by=change.from_user)
    if message := update.message or update.edited_message or update.channel_post:
        return _news_in(api, update, message, now) or _said(api, update, message)
    return None


def _press(api: Bot, update: Update, query: CallbackQuery, now: float) -> tuple[Request, Origin]:
    user, event = query.from_user, f"{update.update_id}.{query.id}"
    if query.message is None:  # it may be from any chat, and only a pop-up can answer it there
        request = Request(PLATFORM, str(user.id), event, now, button=query.data or "?")
        unplaced = replace(request, can_whisper=False, pressed_in_public=True, locale=_locale(user))
        return unplaced, Origin(NOWHERE, callback=query.id)
    chat = query.message.chat
    pressed = query.message if isinstance(query.message, Message) else None
    posted = Posted.of(pressed) if pressed else None
    origin = Origin(chat.id, posted.topic if posted else None, posted, query.id)
    host = Group(api, chat, user.id)
    request = _request(origin, user, event, now, host, button=query.data or "?")
    return replace(request, channel_name=_topic_name(pressed)), origin


def _news_in(
    api: Bot, update: Update, message: Message, now: float
) -> tuple[Request, Origin] | None:
    if message.migrate_to_chat_id:
        return _news(update, message.chat, News.MOVED, now, str(message.migrate_to_chat_id))
    if message.migrate_from_chat_id:
        old = Chat(message.migrate_from_chat_id, ChatType.GROUP)
        return _news(update, old, News.MOVED, now, str(message.chat.id))
    if _adds_us_to_supergroup(api, message):
        at = message.date.timestamp()
        return _news(update, message.chat, News.JOINED, at, by=message.from_user)
    return None


def _said(api: Bot, update: Update, message: Message) -> tuple[Request, Origin] | None:
    if not (message.text or message.effective_attachment):
        return None
    origin = Origin(message.chat.id, topic_of(message))
    command, text = "", (message.text or "").strip()
    if match := _COMMAND.fullmatch(text):
        if match[2] and match[2].lower() != api.username.lower():
            return None
        command, text = match[1].lower(), match[3] or ""
    replying_to = _first_button(api, message.reply_to_message)
    if not (command or replying_to or origin.private):
        return None
    if command == "start":
        text = data_of(text)
    sender = None if message.sender_chat else message.from_user
    sent_at = message.date.timestamp()
    event = f"{update.update_id}.{sent_at:.0f}"
    edited = update.edited_message is not None
    # Only an admin can write in the name of the chat itself.
    as_chat = update.channel_post is not None or message.sender_chat == message.chat
    host = Group(api, message.chat, sender.id if sender else None, as_chat)
    request = _request(origin, sender, event, sent_at, host)
    return replace(
        request,
        command=command,
        text=text,
        edited=edited,
        replying_to=replying_to,
        forwarded=message.forward_origin is not None,
        channel_name=_topic_name(message),
    ), origin


def _request(
    origin: Origin,
    sender: User | None,
    event: str,
    sent_at: float,
    host: Group,
    button: str = "",
) -> Request:
    person = sender if sender and sender.id not in _NOBODY else None
    return Request(
        platform=PLATFORM,
        user=str(person.id) if person else "",
        event=event,
        sent_at=sent_at,
        button=button,
        name=person.first_name if person else "",
        room=None if origin.private else Room(str(origin.chat), str(origin.topic or "")),
        host=None if origin.private else host,
        can_whisper=origin.private,
        pressed_in_public=bool(button) and not origin.private,
        abilities=Abilities(can_add_bot=host.api.can_join_groups, redelivers=True),
        locale=_locale(person),
    )


def _locale(user: User | None) -> str:
    """Telegram may leave it out."""
    return (user.language_code or "") if user and user.id not in _NOBODY else ""


def _adds_us_to_supergroup(api: Bot, message: Message) -> bool:
    """An upgrade to a supergroup looks like a join, but only a real one has this message."""
    added = any(user.id == api.id for user in message.new_chat_members)
    return added and message.chat.type == ChatType.SUPERGROUP


def _change_in(change: ChatMemberUpdated) -> News | None:
    was_in, is_in = map(_is_member, (change.old_chat_member, change.new_chat_member))
    if change.chat.type == ChatType.PRIVATE:
        return None if is_in else News.BLOCKED
    if not is_in:
        return News.LEFT
    return News.JOINED if not was_in and change.chat.type == ChatType.GROUP else None


def _is_member(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


def _news(
    update: Update, chat: Chat, news: News | None, at: float, text: str = "", by: User | None = None
) -> tuple[Request, Origin] | None:
    origin = Origin(chat.id)
    request = Request(
        platform=PLATFORM,
        user=str(chat.id) if origin.private else "",
        event=f"{update.update_id}.{at:.0f}",
        sent_at=at,
        text=text,
        room=None if origin.private else Room(str(chat.id)),
        can_whisper=origin.private,
        news=news,
        locale=_locale(by),
        abilities=Abilities(redelivers=True),
    )
    return (request, origin) if news else None


def _first_button(api: Bot, message: Message | None) -> str:
    if not (
        message and message.from_user and message.from_user.id == api.id and message.reply_markup
    ):
        return ""
    return str(message.reply_markup.inline_keyboard[0][0].callback_data or "")


def _topic_name(message: Message | None) -> str:
    """A message that answers no other is a reply to the one that opened its topic."""
    opening = message.reply_to_message if message and message.is_topic_message else None
    return opening.forum_topic_created.name if opening and opening.forum_topic_created else ""
