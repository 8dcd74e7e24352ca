import pytest

from bot.engine.variants import DAILIES, VARIANTS
from bot.palettes import peg_of
from bot.palettes.colours import COLOURS
from bot.palettes.fruits import FRUITS
from bot.reading.game_names import find_variant


@pytest.mark.parametrize(
    ("key", "name", "length", "choices", "turns", "codes"),
    [
        ("fruit", "Fruit Code", 4, 6, 5, 1296),
        ("classic", "Code Breaker", 4, 6, 10, 1296),
        ("unique", "Code Breaker, no repeats", 4, 6, 10, 360),
        ("hard", "Code Breaker, hard", 5, 8, 10, 32768),
        ("hard-unique", "Code Breaker, hard, no repeats", 5, 8, 10, 6720),
    ],
)
def test_a_released_variant_keeps_its_rules(key, name, length, choices, turns, codes):
    variant = VARIANTS[key]
    assert (variant.name, variant.length, variant.turns) == (name, length, turns)
    assert (
        len({peg_of(variant, digit) for digit in variant.digits}) == len(variant.digits) == choices
    )
    assert variant.positional == (key == "fruit")
    assert len(set(variant.codes())) == codes


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_codes_come_in_numeric_order_and_repeat_pegs_only_where_allowed(variant):
    codes = list(variant.codes())
    assert codes == sorted(codes)
    assert set("".join(codes)) == set(variant.digits)
    assert any(len(set(code)) < variant.length for code in codes) == variant.repeats


def test_there_are_two_dailies():
    assert [(daily.key, daily.command) for daily in DAILIES] == [
        ("fruit", "fruit"),
        ("classic", "breaker"),
    ]


@pytest.mark.parametrize(
    ("key", "names", "emoji"),
    [
        ("fruit", "apple blueberry pear banana orange grapes", "🍎🫐🍐🍌🍊🍇"),
        ("hard", "red orange yellow green blue purple pink cyan", "🔴🔶⭐🍀🟦💜🌸💎"),
    ],
)
def test_pegs_are_numbered_from_one(key, names, emoji):
    pegs = [peg_of(VARIANTS[key], digit) for digit in VARIANTS[key].digits]
    assert [peg.name for peg in pegs] == names.split()
    assert [peg.emoji for peg in pegs] == list(emoji)


@pytest.mark.parametrize("palette", [FRUITS, COLOURS], ids=["fruits", "colours"])
def test_no_spelling_means_two_pegs(palette):
    spellings = [
        spelling
        for peg in palette.pegs
        for spelling in {peg.name, peg.emoji, *peg.typed.split(", "), *peg.other_emoji}
    ]
    assert len(spellings) == len(set(spellings))


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("fruit", "fruit"),
        ("Fruit Code", "fruit"),
        ("breaker", "classic"),
        (" CLASSIC ", "classic"),
        ("code  breaker", "classic"),
        ("no repeats", "unique"),
        ("hard", "hard"),
        ("hard-unique", "hard-unique"),
        ("hard unique", "hard-unique"),
        ("Hard, no repeats", "hard-unique"),
    ],
)
def test_a_variant_is_found_by_key_command_or_name(name, key):
    assert find_variant(name, "en") is VARIANTS[key]


@pytest.mark.parametrize("name", ["", " , ", "code", "chess", "1234"])
def test_other_words_name_no_variant(name):
    assert find_variant(name, "en") is None
