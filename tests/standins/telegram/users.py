"""A person using Telegram; each action queues an update and returns it."""

from tests.standins.telegram.chats import Message, PrivateChat, written
from tests.standins.telegram.launching import launch_data
from tests.standins.telegram.limits import app_payload, start_payload


class User:
    """Someone with a private chat, who is also a member of every group."""

    def __init__(self, server, user_id, name, language):
        self.server, self.id, self.name, self.language = server, user_id, name, language
        self.chat = PrivateChat(server, user_id, "private", name)

    def json(self):
        user = {"id": self.id, "is_bot": False, "first_name": self.name}
        return user | ({"language_code": self.language} if self.language else {})

    def send(self, text, chat=None, thread=None, reply_to=None, sent_at=None):
        """Write a message; `reply_to` is one of the bot's messages or an earlier update."""
        fields = written(text)
        if reply_to:
            own = isinstance(reply_to, Message)
            fields["reply_to_message"] = reply_to.json() if own else reply_to["message"]
        return self._send(chat, thread=thread, sent_at=sent_at, **fields)

    def forward(self, text):
        origin = {"type": "hidden_user", "sender_user_name": "A friend", "date": 1}
        return self._send(None, forward_origin=origin, **written(text))

    def send_sticker(self, chat=None):
        sticker = {"file_id": "sticker", "file_unique_id": "sticker", "type": "regular"}
        sticker |= {"width": 512, "height": 512, "is_animated": False, "is_video": False}
        return self._send(chat, sticker=sticker)

    def _send(self, chat, **fields):
        chat = chat or self.chat
        if chat is self.chat:
            chat.started = True
        message = chat.incoming(self.json(), **fields)
        return self.server.queue("message", message, chat.hears(message))

    def edit(self, update, text):
        message = {key: value for key, value in update["message"].items() if key != "entities"}
        message |= written(text) | {"edit_date": int(self.server.clock())}
        chat = self.server.chats[message["chat"]["id"]]
        return self.server.queue("edited_message", message, chat.hears(message))

    def press(self, message, label=None, data=None):
        """Press the button with this label, or send any `data` as if from a button."""
        if data is None:
            data = message.button(label)["callback_data"]
        shown = message.json()
        if message not in message.chat.messages:
            shown = message.chat.envelope(message.id, 0, None)
        query = {"message": shown, "chat_instance": str(message.chat.id), "data": data}
        return self._ask("callback_query", query)

    def follow(self, message, label):
        """Open a deep-link button and press Start."""
        payload = start_payload(message.button(label)["url"], self.server.username)
        assert payload is not None, f"{label!r} does not link to the bot"
        return self.send(f"/start {payload}".strip())

    def launch_data(self, start_param=None, signed_at=None):
        """The initData of a Mini App that this user opens, by a link if it has a `start_param`."""
        signed_at = self.server.clock() if signed_at is None else signed_at
        user = self.json() | ({"allows_write_to_pm": True} if self.chat.started else {})
        return launch_data(self.server.token, user, signed_at, start_param)

    def launch(self, message, label):
        """Open a Mini App button, and return the initData."""
        if "web_app" in message.button(label):
            return self.launch_data()
        payload = app_payload(message.address(label), self.server.username)
        assert payload is not None, f"{label!r} opens no Mini App"
        assert self.server.switches["has_main_web_app"], "the link only opens the bot's chat"
        return self.launch_data(payload)

    def add_to_group(self, link, group):
        """Open a `startgroup` link and pick a group: the bot joins if need be, and hears /start."""
        assert "?startgroup" in link, f"{link} adds no bot"
        if group.kicked:
            group.add_bot(self)
        name = self.server.username
        return self.send(f"/start@{name} {start_payload(link, name)}".strip(), group)

    def inline(self, query):
        return self._ask("inline_query", {"query": query, "offset": ""})

    def _ask(self, kind, fields):
        query_id = str(next(self.server.ids))
        self.server.open_queries.add((kind, query_id))
        return self.server.queue(kind, {"id": query_id, "from": self.json()} | fields)

    def block(self):
        return self.chat.change_bot(self, blocked=True)

    def unblock(self):
        return self.chat.change_bot(self, blocked=False)
