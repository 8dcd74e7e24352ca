"""Replies as Telegram's HTML and inline keyboards."""

from functools import partial
from html import escape
from urllib.parse import quote, urlencode

from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from bot.chat import Button, Rows, Tone
from bot.spans import Span, countdown_parts, render

_STYLES = {Tone.HIGHLIGHT: "primary", Tone.GO: "success", Tone.DANGER: "danger"}
_TAGS = {Span.BOLD: "b", Span.LITERAL: "code"}  # nothing inside <code> is a link or a mention


def html(text: str, username: str) -> str:
    return render(text, partial(_markup, username))


def keyboard(rows: Rows, username: str, private: bool) -> InlineKeyboardMarkup | None:
    buttons = [[_button(button, username, private) for button in row] for row in rows]
    return InlineKeyboardMarkup(buttons) if buttons else None


def _link(username: str, data: str) -> str:
    return f"https://t.me/{username}" + (f"?start={data.replace(':', '_')}" if data else "")


def _markup(username: str, span: Span | None, text: str) -> str:
    if span is Span.LINK:
        return f"\n{_link(username, text)}"
    if span is Span.CHANNEL:
        return "a topic" if text else "this chat"
    if span is Span.COUNTDOWN:
        moment, words = countdown_parts(text)
        return f'<tg-time unix="{moment}" format="r">{escape(words, quote=False)}</tg-time>'
    text = escape(text, quote=False)
    return f"<{_TAGS[span]}>{text}</{_TAGS[span]}>" if span in _TAGS else text


def _button(button: Button, username: str, private: bool) -> InlineKeyboardButton:
    style = _STYLES.get(button.tone)
    if button.shares:
        query = urlencode(
            {"url": _link(username, button.data), "text": button.shares}, quote_via=quote
        )
        return InlineKeyboardButton(button.label, f"https://t.me/share/url?{query}", style=style)
    if button.adds_bot:
        link = f"https://t.me/{username}?startgroup={button.data}"
        return InlineKeyboardButton(button.label, link, style=style)
    if button.opens_privately and not private:
        return InlineKeyboardButton(button.label, _link(username, button.data), style=style)
    return InlineKeyboardButton(button.label, callback_data=button.data, style=style)
