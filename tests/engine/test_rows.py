import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.rows import EMPTY, Row


def after(taps, length=4):
    """Digits drop pegs, letters tap slots from a on, and < is Delete."""
    row = Row.blank(length)
    for tap in taps:
        if tap.isdigit():
            row = row.dropping(tap)
        else:
            row = row.deleting() if tap == "<" else row.tapping("abcde".index(tap))
    return row


@pytest.mark.parametrize(
    ("taps", "pegs", "slot"),
    [
        pytest.param("", "0000", 0, id="a new row starts at the left"),
        pytest.param("12", "1200", 2, id="the highlight moves on"),
        pytest.param("1234", "1234", None, id="a full row has no highlight"),
        pytest.param("12345", "1234", None, id="a full row takes no more"),
        pytest.param("d4", "0004", 0, id="the highlight wraps round"),
        pytest.param("b2a1", "1200", 2, id="the highlight passes filled slots"),
        pytest.param("1234b", "1234", 1, id="a first tap selects"),
        pytest.param("1234bb", "1034", 1, id="a second tap clears"),
        pytest.param("1234bc", "1234", 2, id="a tap elsewhere only selects"),
        pytest.param("1234b6", "1634", None, id="a peg replaces the selected one"),
        pytest.param("12<", "1000", 1, id="delete takes the last peg back"),
        pytest.param("1234<", "1230", 3, id="delete reopens a full row"),
        pytest.param("1234b<", "1034", 1, id="delete takes the selected peg"),
        pytest.param("d4<", "0000", 3, id="delete follows a wrapped highlight"),
        pytest.param("c<", "0000", 0, id="delete on an empty row goes to the start"),
    ],
)
def test_taps_fill_select_and_clear(taps, pegs, slot):
    assert after(taps) == Row(pegs, slot)


def test_a_row_is_full_only_with_every_slot_filled():
    assert after("1234").full
    assert not after("1234bb").full
    assert not after("1234", length=5).full


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("123abcde<", max_size=30))
def test_after_any_taps_a_row_can_be_filled_and_emptied(taps):
    row = after(taps, length=5)
    assert len(row.pegs) == 5
    assert row.full if row.slot is None else 0 <= row.slot < 5
    assert after(taps + "1" * (row.pegs.count(EMPTY) + 1), length=5).full
    assert after(taps + "<" * 5, length=5).pegs == EMPTY * 5
