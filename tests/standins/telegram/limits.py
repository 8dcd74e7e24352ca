"""What Telegram refuses: markup, sizes and rates."""

import html
import math
import re
from urllib.parse import parse_qs, urlsplit

from tests.standins.loopback import Window

TAGS = {"a", "b", "blockquote", "code", "del", "em", "i", "ins", "pre", "s", "span", "strike"}
TAGS |= {"strong", "tg-emoji", "tg-spoiler", "tg-time", "u"}
TAG = re.compile(r"<(/?)([^\s>]*)([^>]*)(>?)")
ESCAPE = re.compile(r"&(lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);")


class Refusal(Exception):
    """An error answer of the Bot API."""

    def __init__(self, description, status=400, **parameters):
        prefix = {400: "Bad Request: ", 403: "Forbidden: ", 409: "Conflict: "}.get(status, "")
        self.description = prefix + description.removeprefix(prefix)
        self.status = status
        self.parameters = {key: value for key, value in parameters.items() if value is not None}
        super().__init__(self.description)


class Violation(Refusal):
    """A refusal that only a bug in the bot can cause."""


def require(condition, description):
    if not condition:
        raise Violation(description)


def units(text):
    """Length in UTF-16 units, the stricter of the ways in which Telegram counts."""
    return len(text.encode("utf-16-le")) // 2


def parse_html(source):
    """Return the text that the reader sees, and a (tag, text) pair for each tag."""

    def plain(part):
        return ESCAPE.sub(lambda found: html.unescape(found[0]), part)

    def check(condition, problem):
        require(condition, f"can't parse entities: {problem}")

    text, entities, opened, position = "", [], [], 0
    for found in TAG.finditer(source):
        text += plain(source[position : found.start()])
        position = found.end()
        closing, tag = found[1], found[2].lower()
        where = f"at byte offset {len(source[: found.start()].encode())}"
        check(found[4], f"Unclosed {'end' if closing else 'start'} tag {where}")
        if closing:
            check(opened, f"Unexpected end tag {where}")
            expected, start, index = opened.pop()
            mismatch = f'Unmatched end tag {where}, expected "</{expected}>", found "</{tag}>"'
            check(tag in (expected, ""), mismatch)
            entities[index] = (expected, text[start:])
        else:
            check(tag in TAGS, f'Unsupported start tag "{tag}" {where}')
            spoiler = "tg-spoiler" in found[3]
            check(tag != "span" or spoiler, f'Tag "span" must have class "tg-spoiler" {where}')
            timed = re.fullmatch(r' unix="\d+"( format="(r|w?[dD]?[tT]?)")?', found[3])
            check(tag != "tg-time" or timed, f"Invalid date or its format {where}")
            opened.append((tag, len(text), len(entities)))
            entities.append(None)
    for tag, _, _ in reversed(opened):
        check(False, f'Can\'t find end tag corresponding to start tag "{tag}"')
    return text + plain(source[position:]), entities


def content(params, key):
    """Check the "text" or "caption" of a request and return it as message fields."""
    source, mode = params.get(key, ""), params.get("parse_mode", "").lower()
    require(mode in ("", "html"), "unsupported parse_mode")
    text, entities = parse_html(source) if mode else (source, [])
    text = text.strip()
    if key == "text":
        require(text, "message text is empty")
        require(units(text) <= 4096, "message is too long")
    else:
        require(units(text) <= 1024, "message caption is too long")
    require(len(entities) <= 100, "ENTITIES_TOO_LONG")
    return {"text": text, "html": source, "entities": entities}


def _link_query(url, username):
    parts = urlsplit(url if "://" in url else f"https://{url}")
    if parts.netloc != "t.me" or parts.path.strip("/").lower() != username:
        return None
    return parse_qs(parts.query, keep_blank_values=True)


def start_payload(url, username):
    """The payload of a deep link to this bot's chat, or None for any other address."""
    query = _link_query(url, username)
    if query is None or "startapp" in query:
        return None
    return (query.get("start") or query.get("startgroup") or [""])[0]


def app_payload(url, username):
    """The payload of a link to this bot's Main Mini App, or None for any other address."""
    return (_link_query(url, username) or {}).get("startapp", [None])[0]


def keyboard(params, username, private=False):
    """Check the inline keyboard of a request and return its rows."""
    rows = params.get("reply_markup", {}).get("inline_keyboard", [])
    buttons = [button for row in rows for button in row]
    # Telegram drops surplus buttons and bad payloads silently; a refusal makes a test notice.
    require(len(buttons) <= 100 and all(len(row) <= 8 for row in rows), "reply markup is too long")
    for button in buttons:
        problem = "can't parse inline keyboard button: "
        require(button.get("text"), problem + 'Can\'t find field "text"')
        acts = button.keys() - {"text", "style"}
        require(acts, problem + "Text buttons are unallowed in the inline keyboard")
        require(len(acts) == 1, "BUTTON_TYPE_INVALID")
        if "callback_data" in button:
            require(1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
        if "copy_text" in button:
            require(1 <= len(button["copy_text"]["text"]) <= 256, "BUTTON_COPY_TEXT_INVALID")
        if "url" in button:
            _check_url(button["url"], username)
        if "web_app" in button:
            _check_web_app(button["web_app"]["url"], private)
    return rows


def _check_url(url, username):
    host = urlsplit(url if "://" in url else f"https://{url}").hostname or ""
    named = url.startswith("tg://") or "." in host or ":" in host
    require(named, f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
    if payload := start_payload(url, username) or app_payload(url, username):
        require(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", payload), "BUTTON_URL_INVALID")


def _check_web_app(url, private):
    problem = f"inline keyboard button Web App URL '{url}' is invalid: "
    require(url.startswith("https://"), problem + "Only HTTPS links are allowed")
    require(private, "BUTTON_TYPE_INVALID")


def check_inline_result(result, username):
    require(1 <= len(result["id"].encode()) <= 64, "RESULT_ID_INVALID")
    if result["type"] == "article":
        require(result.get("title"), "ARTICLE_TITLE_EMPTY")
        require(result.get("input_message_content"), "input message content is not specified")
    keyboard(result, username)
    if message := result.get("input_message_content"):
        content(message | {"text": message["message_text"]}, "text")


def language(params):
    code = params.get("language_code", "")
    require(re.fullmatch("([a-z]{2})?", code), "invalid language code specified")
    return code


def check_commands(commands):
    require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        require(re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(command["description"].strip()) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")


class FloodControl:
    """30 messages a second overall, 20 a minute per group, 5 in 5 seconds per private chat.

    An edit counts as a message.
    """

    def __init__(self, timer):
        self.timer = timer
        self.overall = Window(30, 1)
        self.chats = {}

    def retry_after(self, chat):
        """Count a message and return 0, or return the whole seconds it has to wait."""
        private, now = chat.type == "private", self.timer()
        if chat not in self.chats:
            self.chats[chat] = Window(5, 5) if private else Window(20, 60)
        windows = (self.overall, self.chats[chat])
        if wait := max(window.wait(now) for window in windows):
            return math.ceil(wait)
        for window in windows:
            window.take(now)
        return 0
