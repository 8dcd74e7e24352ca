"""The Bot API methods, each named as on the wire but in snake case."""

import re
from contextlib import suppress

from tests.standins.telegram import limits
from tests.standins.telegram.chats import Message
from tests.standins.telegram.limits import Refusal, require

NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the "
    "same as a current content and reply markup of the message"
)


def menu_key(params):
    scope = params.get("scope", {"type": "default"})
    key = [scope["type"], scope.get("chat_id"), scope.get("user_id"), limits.language(params)]
    return ":".join(str(part) for part in key if part)


def profile_key(field, params):
    return ":".join(filter(None, [field, limits.language(params)]))


class Methods:
    """Every public method takes the request's parameters and returns its result."""

    def __init__(self, server):
        self._server = server
        self._files = {}
        self._polls = 0
        self._last_offset = self._last_poll_at = None

    def get_me(self, params):
        return self._server.me | self._server.switches

    async def get_updates(self, params):
        server = self._server
        if server.webhook:
            raise Refusal(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first",
                409,
            )
        poll = self._polls = self._polls + 1
        limit = self._batch_limit(params)
        server.allowed_updates = params.get("allowed_updates", server.allowed_updates)
        for number in list(server.pending):
            if number < params.get("offset", 0) and number not in server.repeats:
                del server.pending[number]
        server.wake()
        with suppress(TimeoutError):
            await server.until(
                lambda: server.pending or server.closing or server.revoked or poll != self._polls,
                params.get("timeout", 0),
            )
        if server.revoked:
            raise Refusal("Unauthorized", 401)
        if poll != self._polls:
            raise Refusal(
                "terminated by other getUpdates request; "
                "make sure that only one bot instance is running",
                409,
            )
        numbers = sorted(server.pending)[:limit]
        server.repeats.difference_update(numbers)
        return [server.pending[number] for number in numbers]

    def set_webhook(self, params):
        if url := params.get("url"):
            secure = url.startswith("https://")
            require(secure, "bad webhook: An HTTPS URL must be provided for webhook")
            secret = re.fullmatch(r"[A-Za-z0-9_-]{0,256}", params.get("secret_token", ""))
            require(secret, "secret token contains unallowed characters")
            if not self._server.resolves_hosts:
                raise Refusal(
                    "bad webhook: Failed to resolve host: Temporary failure in name resolution"
                )
        self._server.webhook = params if url else None
        if params.get("drop_pending_updates"):
            self._server.pending.clear()
        return True

    def delete_webhook(self, params):
        return self.set_webhook(params | {"url": ""})

    def get_webhook_info(self, params):
        return {
            "url": (self._server.webhook or {}).get("url", ""),
            "has_custom_certificate": False,
            "pending_update_count": len(self._server.pending),
            "last_error_message": self._server.webhook_error,
        }

    def set_my_settings(self, params):
        if params["callback_query_mode"] not in ("default", "auto", "inline"):
            raise limits.Violation("invalid callback query mode")
        self._server.callback_query_mode = params["callback_query_mode"]
        return True

    def set_my_commands(self, params):
        limits.check_commands(params["commands"])
        self._server.commands[menu_key(params)] = params["commands"]
        return True

    def delete_my_commands(self, params):
        self._server.commands.pop(menu_key(params), None)
        return True

    def get_my_commands(self, params):
        return self._server.commands.get(menu_key(params), [])

    def set_my_description(self, params):
        return self._describe("description", params, 512)

    def get_my_description(self, params):
        return {"description": self._server.profile.get(profile_key("description", params), "")}

    def set_my_short_description(self, params):
        return self._describe("short_description", params, 120)

    def get_my_short_description(self, params):
        key = profile_key("short_description", params)
        return {"short_description": self._server.profile.get(key, "")}

    def send_message(self, params):
        return self._send(params, limits.content(params, "text"))

    def send_photo(self, params):
        media = self._media("photo", params.get("photo"))
        return self._send(params, limits.content(params, "caption") | media)

    def send_document(self, params):
        media = self._media("document", params.get("document"))
        return self._send(params, limits.content(params, "caption") | media)

    def edit_message_text(self, params):
        message = self._message(params, "edit")
        if message.file_id:
            raise Refusal("there is no text in the message to edit")
        return self._edit(message, params, limits.content(params, "text"))

    def edit_message_caption(self, params):
        message = self._message(params, "edit")
        if not message.file_id:
            raise Refusal("there is no caption in the message to edit")
        return self._edit(message, params, limits.content(params, "caption"))

    def edit_message_media(self, params):
        message, media = self._message(params, "edit"), params["media"]
        file = params.get(media["media"].removeprefix("attach://"), media["media"])
        fields = limits.content(media, "caption") | self._media(media["type"], file)
        return self._edit(message, params, fields)

    def edit_message_reply_markup(self, params):
        return self._edit(self._message(params, "edit"), params, {})

    def delete_message(self, params):
        message = self._message(params, "delete")
        if self._server.clock() - message.date > 48 * 3600:
            raise Refusal("message can't be deleted for everyone")
        message.chat.messages.remove(message)
        return True

    def answer_callback_query(self, params):
        require(limits.units(params.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        return self._answer("callback_query", params, self._server.answers)

    def answer_inline_query(self, params):
        results = params.get("results", [])
        require(len(results) <= 50, "RESULTS_TOO_MUCH")
        require(len({result["id"] for result in results}) == len(results), "RESULT_ID_DUPLICATE")
        for result in results:
            limits.check_inline_result(result, self._server.username)
        return self._answer("inline_query", params, self._server.inline_answers)

    def save_prepared_inline_message(self, params):
        if params["user_id"] not in self._server.users:
            raise Refusal("user not found")
        kinds = ("user", "bot", "group", "channel")
        allowed = any(params.get(f"allow_{kind}_chats") for kind in kinds)
        require(allowed, "at least one chat type must be allowed")
        limits.check_inline_result(params["result"], self._server.username)
        name = f"prepared{len(self._server.prepared)}"
        self._server.prepared[name] = params
        return {"id": name, "expiration_date": int(self._server.clock()) + 3600}

    def get_chat(self, params):
        chat = self._chat(params)
        gifts = ["unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription"]
        body = chat.json() | {"accent_color_id": 0, "max_reaction_count": 11}
        body["accepted_gift_types"] = dict.fromkeys([*gifts, "gifts_from_channels"], False)
        if chat.type.endswith("group"):
            body["permissions"] = chat.permissions
        return body

    def get_chat_member(self, params):
        chat = self._chat(params)
        if params["user_id"] == self._server.me["id"]:
            return chat.bot_member()
        if params["user_id"] not in self._server.users:
            raise Refusal("member not found")
        return chat.member(self._server.users[params["user_id"]])

    def get_chat_administrators(self, params):
        chat = self._chat(params)
        if chat.type == "private":
            raise Refusal("there are no administrators in the private chat")
        bot = [chat.bot_member()] if chat.type == "channel" else []
        return [chat.member(admin) for admin in chat.admins if admin not in chat.anonymous] + bot

    def _describe(self, field, params, longest):
        text = params.get(field, "")
        require(limits.units(text) <= longest, "BOT_INFO_INVALID")
        self._server.profile.pop(key := profile_key(field, params), None)
        if text:
            self._server.profile[key] = text
        return True

    def _batch_limit(self, params):
        """One, for a poll that repeats an offset within half a second of the last poll."""
        offset, now = params.get("offset", 0), self._server.timer()
        hasty = offset == self._last_offset and now < self._last_poll_at + 0.5
        self._last_offset, self._last_poll_at = offset, now
        return 1 if hasty else min(params.get("limit") or 100, 100)

    def _chat(self, params, posting=False):
        chat = self._server.chats.get(params.get("chat_id"))
        if not chat:
            raise Refusal("chat not found")
        if chat.id != params["chat_id"]:
            upgraded = "group chat was upgraded to a supergroup chat"
            raise Refusal(upgraded, migrate_to_chat_id=chat.id)
        chat.check_access(posting)
        return chat

    def _message(self, params, verb):
        for message in reversed(self._chat(params, posting=verb == "edit").messages):
            if message.id == params.get("message_id"):
                return message
        raise Refusal(f"message to {verb} not found")

    def _media(self, kind, file):
        """Message fields for an upload, which is (name, bytes), or for a known file id."""
        require(file, f"there is no {kind} in the request")
        if isinstance(file, tuple):
            require(file[1], "file must be non-empty")
            require(kind != "photo" or len(file[1]) <= 10 * 2**20, "file is too big for a photo")
            file_id = f"file{len(self._files)}"
            self._files[file_id] = file
        elif (file_id := file) not in self._files:
            raise Refusal("wrong file identifier/HTTP URL specified")
        name, data = self._files[file_id]
        shown = {"photo": data} if kind == "photo" else {"document": (name, data)}
        return {"photo": None, "document": None, "file_id": file_id} | shown

    def _send(self, params, fields):
        chat, thread = self._chat(params, posting=True), params.get("message_thread_id")
        buttons = self._keyboard(params, chat)
        if thread and (thread == 1 or thread not in chat.threads):
            raise Refusal("message thread not found")
        self._throttle(chat)
        number, date = next(chat.message_ids), int(self._server.clock())
        chat.messages.append(Message(chat, number, date, buttons=buttons, thread=thread, **fields))
        return chat.messages[-1].json()

    def _edit(self, message, params, fields):
        fields["buttons"] = self._keyboard(params, message.chat)
        if all(getattr(message, key) == fields[key] for key in fields.keys() - {"html"}):
            raise Refusal(NOT_MODIFIED)
        self._throttle(message.chat)
        message.stripped = fields == {"buttons": []}
        vars(message).update(fields, edits=message.edits + 1, edited=int(self._server.clock()))
        return message.json()

    def _keyboard(self, params, chat):
        return limits.keyboard(params, self._server.username, chat.type == "private")

    def _throttle(self, chat):
        flood = self._server.flood_control
        if flood and (wait := flood.retry_after(chat)):
            self._server.too_many += 1
            raise Refusal(f"Too Many Requests: retry after {wait}", 429, retry_after=wait)

    def _answer(self, kind, params, answers):
        query_id = params[f"{kind}_id"]
        if (kind, query_id) not in self._server.open_queries:
            raise Refusal("query is too old and response timeout expired or query ID is invalid")
        self._server.open_queries.remove((kind, query_id))
        answers[query_id] = params
        return True
