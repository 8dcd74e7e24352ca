"""Marked text in the terminal."""

from adapters.terminal.widgets import styled
from bot.spans import countdown


def test_a_countdown_shows_just_its_words():
    assert styled(f"Next {countdown(1800000000, 'in 5 h')}.").plain == "Next in 5 h."
