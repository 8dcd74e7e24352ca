"""Our emoji, tappable commands and countdowns in Discord's text and buttons."""

import discord
import pytest

from adapters.discord.emoji import SYMBOLS
from adapters.discord.markup import Markup
from adapters.discord.messages import new_message
from bot.chat import Button, Reply
from bot.spans import Symbol, bold, countdown, frame, literal
from bot.views.pictures.emoji import emoji_art

NAMES = {"🍎": "apple", "●": "full", "○": "ring", "·": "dot", "❓": "next"}
APPLE, BANANA, FULL, RING, DOT, NEXT = (str(Symbol(glyph, "", "")) for glyph in "🍎🍌●○·❓")


@pytest.fixture
def markup():
    markup = Markup()
    markup.use_emoji({s: discord.PartialEmoji(name=name, id=1) for s, name in NAMES.items()})
    markup.use_commands(dict.fromkeys(["play", "guess", "announce", "timezone"], "2"))
    return markup


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        (
            f"{APPLE} · {FULL}{RING}{DOT}{DOT} · {BANANA}",
            "<:apple:1> · <:full:1><:ring:1><:dot:1><:dot:1> · 🍌",
        ),
        ("🍎 and ●○·· are plain text", None),
        (bold(f"a_{APPLE}") + literal("🍎 /play"), "**a\\_**<:apple:1>`🍎 /play`"),
        ("/play leads on; see /timezone.", "</play:2> leads on; see </timezone:2>."),
        ("Send /announce again. Or /guess\n1", "Send </announce:2> again. Or </guess:2>\n1"),
        ("Envía /announce allí.", "Envía </announce:2> allí."),
        ("/announce 9:00 gives a post.", None),
        ("/announce off, /timezone paris, /guess 1122", None),
        ("https://a.example/play?b_c X/10 and/play /unknown /playful", None),
        (countdown(1234.5, "in 5 h"), "<t:1234:R>"),
    ],
)
def test_text(markup, text, sent):
    assert markup.text(Reply(text)) == (sent or text)


def test_what_people_copy_stays_as_it_is(markup):
    reply = Reply(f"{APPLE} /play {countdown(1, 'in 5 h')}", [[Button(APPLE, "x")]], verbatim=True)
    message = new_message(reply, markup)
    assert message["content"] == "🍎 /play in 5 h"
    assert message["view"].to_components()[0]["components"][0]["label"] == "🍎"


def test_a_text_that_would_be_too_long_falls_back_to_unicode(markup):
    assert markup.text(Reply(APPLE * 200)) == "<:apple:1>" * 200
    assert markup.text(Reply(APPLE * 200 + "/play")) == "🍎" * 200 + "</play:2>"
    assert markup.text(Reply(APPLE * 1995 + "/play")) == "🍎" * 1995 + "/play"


@pytest.mark.parametrize(
    ("label", "emoji", "left"),
    [
        (APPLE, "apple", None),
        (frame("[") + APPLE + frame("]"), "apple", None),
        (frame("▸") + f"1{APPLE}" + frame("◂"), "apple", "1"),
        (NEXT, "next", None),
        (f"{APPLE} Fruit Code", "apple", "Fruit Code"),
        (f"Fruit Code: {APPLE}{APPLE}", None, "Fruit Code: 🍎🍎"),
        (frame("[") + BANANA + frame("]"), None, "[🍌]"),
        ("✓ Check", None, "✓ Check"),
    ],
)
def test_a_buttons_face(markup, label, emoji, left):
    face = markup.face(label)
    assert (face.get("emoji", {}).get("name"), face.get("label")) == (emoji, left)


def test_all_the_art_is_uploaded():
    assert sorted(SYMBOLS) == sorted(emoji_art())
