"""One text for every style and platform: its wordings, symbols and heading."""

from adapters.web.screens import screen
from bot.chat import Button, Placement, Reply
from bot.engine.variants import VARIANTS
from bot.spans import bold, heading, in_words, literal, ornament, without_markup, worded
from bot.views.chat import refusals
from bot.views.parts import symbols
from bot.views.web.text import line
from tests.worlds.direct import GROUP

PEGS = symbols.pegs(VARIANTS["fruit"], "13")


def test_a_sentence_holds_pegs_as_pictures_or_as_names():
    sentence = f"Try {bold(f'these: {PEGS}')}."
    assert without_markup(sentence) == "Try these: 🍎🍐."
    assert without_markup(in_words(sentence)) == "Try these: apple, pear."
    assert line(sentence) == [
        {"text": "Try "},
        {"text": "these: ", "kind": "bold"},
        {"text": "apple", "art": "fruit-1"},
        {"text": "pear", "art": "fruit-3"},
        {"text": "."},
    ]


def test_wordings_nest():
    text = worded(ornament("✓ ") + worded("1/5", "?"), f"{worded('?', 'one')} of five")
    assert (without_markup(text), in_words(text)) == ("✓ 1/5", "one of five")


def test_text_that_only_looks_like_a_score_or_a_peg_is_left_alone():
    text = f"3/4 · 🍎 {literal('X/5 ‹ ' + PEGS)}"
    assert in_words(text) == text
    assert not any("art" in piece for piece in line(text))


def test_a_page_is_titled_by_its_heading_and_not_by_a_bold_line():
    def shown(first):
        page = screen(Reply(f"{first}\n\nBody", [[Button("Go", "x")]], Placement.EDIT))
        return page["title"], len(page["text"])

    assert shown(heading("Tips")) == ("Tips", 1)
    assert shown(bold("Tips")) == ("Cluepeg", 2)


async def test_even_a_refusal_names_its_pegs_for_a_listener(direct, monkeypatch):
    monkeypatch.setattr(refusals, "explain", lambda _: Reply(f"Not {PEGS}"))
    ann, listener = direct.person("Ann"), direct.person("Listener")
    await listener.command("settings", style="words")
    assert (await ann.command("review")).text == "Not 🍎🍐"
    assert (await listener.command("review")).text == "Not apple, pear"


async def test_a_listeners_guess_leaves_the_rooms_board_in_pictures(direct):
    listener = direct.person("Listener", GROUP)
    await listener.command("settings", style="words")
    listener.can_whisper = False
    await listener.command("together", mode="classic")
    board = await listener.command("guess", code="1122")
    assert board.public
    assert "🔴🔴🔶🔶" in board
