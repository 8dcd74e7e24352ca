"""The coach's facts as a player reads them."""

import pytest

from bot.coach.facts import reason
from bot.engine.variants import VARIANTS
from bot.service.core.players import Style
from bot.spans import without_markup
from bot.views.parts.facts import reason_text
from bot.views.parts.styles import in_style
from bot.views.web.spotlight import spotlight


@pytest.mark.parametrize(
    ("mode", "clue", "guess", "words", "clue_slots", "guess_slots"),
    [
        ("fruit", "6123 -WW-", "1625", "the code has no grapes", [0], [1]),
        ("fruit", "1234 B---", "5155", "slot 1 is apple", [0], [0]),
        ("fruit", "1234 W---", "1155", "slot 1 is not apple", [0], [0]),
        ("fruit", "1234 W---", "5555", "the code has apple somewhere", [0], []),
        ("fruit", "1134 WB--", "5155", "the code has apple at least twice", [0, 1], [1]),
        ("fruit", "1134 B---", "1515", "the code has apple only once", [0, 1], [0, 2]),
        ("classic", "1122 B---", "1133", "the code has red once at most", [0, 1], [0, 1]),
        (
            "classic",
            "1234 BW--",
            "1123",
            "exactly two of its pegs are in the code, but this guess keeps three",
            [0, 1, 2],
            [0, 2, 3],
        ),
        (
            "classic",
            "1234 BW--",
            "2155",
            "exactly one of its pegs is in the right place, but this guess leaves none of them"
            " in place",
            [],
            [],
        ),
    ],
)
def test_a_reason_has_its_words_and_its_pegs(mode, clue, guess, words, clue_slots, guess_slots):
    variant, (played, marks) = VARIANTS[mode], clue.split()
    why = reason(variant, [(played, marks)], guess)
    said = without_markup(in_style(reason_text(variant, why, Style.WORDS), Style.WORDS))
    assert said == f"Clue 1 showed that {words}."
    lit = spotlight(why, [played], guess)
    assert (lit["turn"], lit["clue_slots"], lit["guess_slots"]) == (1, clue_slots, guess_slots)
