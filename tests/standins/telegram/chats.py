"""Chats, the bot's messages in them, and what can happen to the bot there."""

import itertools
import re
from dataclasses import dataclass, field

from tests.standins.telegram.limits import Refusal

ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
ADMIN_RIGHTS = """manage_chat delete_messages manage_video_chats restrict_members promote_members
    change_info invite_users post_stories edit_stories delete_stories post_messages edit_messages"""
MEMBER_RIGHTS = """send_messages send_audios send_documents send_photos send_videos send_polls
    send_video_notes send_voice_notes send_other_messages add_web_page_previews change_info
    invite_users pin_messages manage_topics edit_tag react_to_messages"""


def rights(names, granted):
    return {f"can_{name}": granted for name in names.split()}


def address_of(button):
    """What a `url` or `web_app` button opens."""
    return button.get("web_app", button)["url"]


@dataclass(eq=False)
class Message:
    """One of the bot's messages, as its readers see it now."""

    chat: "Chat" = field(repr=False)
    id: int
    date: int
    text: str
    html: str = field(repr=False)
    entities: list
    buttons: list
    thread: int | None = None
    photo: bytes | None = field(default=None, repr=False)
    document: tuple | None = field(default=None, repr=False)
    file_id: str | None = None
    edits: int = 0
    edited: int | None = None
    stripped: bool = False  # its last edit only took its buttons

    def button(self, label):
        """The first button with this label or, failing that, with a label containing it."""
        buttons = [button for row in self.buttons for button in row]
        found = [button for button in buttons if button["text"] == label]
        found += [button for button in buttons if label in button["text"]]
        assert found, f"no button {label!r} among {[button['text'] for button in buttons]}"
        return found[0]

    def address(self, label):
        return address_of(self.button(label))

    def json(self):
        body = self.chat.envelope(self.id, self.date, self.thread)
        body |= {"from": self.chat.server.me, "caption" if self.file_id else "text": self.text}
        file = {"file_id": self.file_id, "file_unique_id": self.file_id}
        if self.photo:
            body["photo"] = [file | {"width": 1, "height": 1}]
        if self.document:
            body["document"] = file | {"file_name": self.document[0]}
        if self.edited:
            body["edit_date"] = self.edited
        if self.buttons:
            body["reply_markup"] = {"inline_keyboard": self.buttons}
        return body


class Chat:
    """What every kind of chat has."""

    def __init__(self, server, chat_id, kind, title):
        self.server, self.id, self.type, self.title = server, chat_id, kind, title
        self.messages = []
        self.threads = set()
        self.topic_names = {}
        self.standings = {}  # of the users who are not ordinary members
        self.permissions = rights(MEMBER_RIGHTS, True)  # of those who are
        self.admins = []
        self.anonymous = []  # those of the admins whom the bot cannot see
        self.forum = False
        self.message_ids = itertools.count(1)
        server.chats[chat_id] = self

    def json(self):
        name = "first_name" if self.type == "private" else "title"
        body = {"id": self.id, "type": self.type, name: self.title}
        return body | ({"is_forum": True} if self.forum else {})

    def envelope(self, message_id, date, thread):
        body = {"message_id": message_id, "date": date, "chat": self.json()}
        if not thread:
            return body
        body |= {"message_thread_id": thread, "is_topic_message": True}
        created = {"name": self.topic_names.get(thread, "Chatter"), "icon_color": 0x6FB9F0}
        opening = body | {"message_id": thread, "forum_topic_created": created}
        return body | {"reply_to_message": opening}

    def topic(self, name):
        """Open a topic, and return its id."""
        thread = next(self.message_ids) + 1000  # 1 is the General topic
        self.threads.add(thread)
        self.topic_names[thread] = name
        return thread

    def restrict(self, user, is_member=True, **granted):
        standing = {"status": "restricted", "is_member": is_member, "until_date": 0}
        self.standings[user] = standing | rights(MEMBER_RIGHTS, False) | granted

    def remove(self, user, ban=False):
        self.standings[user] = {"status": "kicked", "until_date": 0} if ban else {"status": "left"}

    def incoming(self, sender, thread=None, sent_at=None, **fields):
        """A new message from someone other than the bot; writing in a topic creates it."""
        if thread:
            self.threads.add(thread)
        date = int(self.server.clock() if sent_at is None else sent_at)
        message = self.envelope(next(self.message_ids), date, thread)
        if answered := fields.get("reply_to_message"):  # replies are never nested
            fields["reply_to_message"] = {
                k: v for k, v in answered.items() if k != "reply_to_message"
            }
        return message | ({"from": sender} if sender else {}) | fields

    def hears(self, message):
        return True

    def member(self, user):
        if user in self.anonymous:
            return {"status": "left", "user": user.json()}
        if user not in self.admins:
            return self.standings.get(user, {"status": "member"}) | {"user": user.json()}
        admin = {"user": user.json(), "is_anonymous": False}
        if user is self.admins[0]:
            return admin | {"status": "creator"}
        admin |= {"status": "administrator", "can_be_edited": False}
        admin |= rights(ADMIN_RIGHTS, True)
        if self.type != "channel":
            del admin["can_post_messages"], admin["can_edit_messages"]
        return admin

    def change_bot(self, by, **state):
        """Change the bot's standing here and tell it so."""
        old = self.bot_member()
        vars(self).update(state)
        change = {"old_chat_member": old, "new_chat_member": self.bot_member()}
        context = {"chat": self.json(), "date": int(self.server.clock())}
        sender = by.json() if by else ANONYMOUS_ADMIN
        return self.server.queue("my_chat_member", context | {"from": sender} | change)


def written(text):
    """The fields of a text message, with the entity that Telegram gives a leading command."""
    if command := re.match(r"/\w{1,64}(@\w+)?", text, re.ASCII):
        entity = {"type": "bot_command", "offset": 0, "length": command.end()}
        return {"text": text, "entities": [entity]}
    return {"text": text}


class PrivateChat(Chat):
    """The chat between one user and the bot."""

    started = False
    blocked = False

    def bot_member(self):
        status = {"status": "kicked", "until_date": 0} if self.blocked else {"status": "member"}
        return status | {"user": self.server.me}

    def check_access(self, posting):
        if posting and self.blocked:
            raise Refusal("bot was blocked by the user", 403)
        if posting and not self.started:
            raise Refusal("bot can't initiate conversation with a user", 403)


class Group(Chat):
    """A group or supergroup, in which the bot starts as an ordinary member."""

    kicked = False
    muted = False
    old_id = None

    def bot_member(self):
        bot = {"user": self.server.me}
        if self.kicked:
            return bot | {"status": "kicked", "until_date": 0}
        if self.muted:
            bot |= {"status": "restricted", "is_member": True, "until_date": 0}
            return bot | rights(MEMBER_RIGHTS, False)
        return bot | {"status": "member"}

    def check_access(self, posting):
        if self.kicked:
            raise Refusal(f"bot was kicked from the {self.type} chat", 403)
        if posting and self.muted:
            if self.type == "channel":
                raise Refusal("need administrator rights in the channel chat")
            raise Refusal("not enough rights to send text messages to the chat")

    def hears(self, message):
        """Privacy mode: only commands and replies to the bot get through."""
        replied_to = message.get("reply_to_message", {}).get("from")
        return not self.kicked and ("entities" in message or replied_to == self.server.me)

    def add_bot(self, by=None):
        """Add the bot, or give it back the right to post."""
        new = self.kicked
        update = self.change_bot(by, kicked=False, muted=False)
        if new and self.type != "channel":
            sender = by.json() if by else ANONYMOUS_ADMIN
            added = self.incoming(sender, new_chat_members=[self.server.me])
            return self.server.queue("message", added)
        return update

    def kick_bot(self, by=None):
        return self.change_bot(by, kicked=True)

    def mute_bot(self, by=None):
        return self.change_bot(by, muted=True)

    def upgrade(self, announce=True):
        """Become a supergroup with a new id; return the last service update, if any."""
        news = self.upgrade_news()
        return [self.server.queue(*item) for item in news][-1] if announce else None

    def upgrade_news(self):
        """Become a supergroup; return its three updates unqueued. One of them looks like a join."""
        new_id = self.server.new_chat_id("supergroup")
        sender = self.admins[0].json() if self.admins else ANONYMOUS_ADMIN
        farewell = self.incoming(sender, migrate_to_chat_id=new_id)
        self.old_id, self.id, self.type = self.id, new_id, "supergroup"
        self.server.chats[new_id] = self
        join = {"chat": self.json(), "date": farewell["date"], "from": sender}
        join["old_chat_member"] = {"status": "left", "user": self.server.me}
        join["new_chat_member"] = self.bot_member()
        arrival = self.incoming(ANONYMOUS_ADMIN, migrate_from_chat_id=self.old_id)
        return [("my_chat_member", join), ("message", arrival), ("message", farewell)]

    def send_anonymously(self, text, thread=None, reply_to=None):
        message = self.incoming(ANONYMOUS_ADMIN, thread, sender_chat=self.json(), **written(text))
        if reply_to:
            message["reply_to_message"] = reply_to.json()
        return self.server.queue("message", message, self.hears(message))


class Channel(Group):
    """A channel, in which the bot can only be an administrator."""

    def bot_member(self):
        if self.kicked:
            return super().bot_member()
        bot = {"status": "administrator", "user": self.server.me}
        bot |= {"can_be_edited": False, "is_anonymous": False}
        return bot | rights(ADMIN_RIGHTS, True) | {"can_post_messages": not self.muted}

    def post(self, text):
        message = self.incoming(None, sender_chat=self.json(), **written(text))
        return self.server.queue("channel_post", message, not self.kicked)
