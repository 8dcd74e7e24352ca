import pytest

from bot.reading.plain_words import Word, read_word


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("en", "thank", Word.THANKS),
        ("en", "good day everyone", Word.HELLO),
        ("en", "howdy all!", Word.HELLO),
        ("de", "hallo zusammen", Word.HELLO),
        ("en", "help everyone", None),
        ("en", "stopreminders", Word.STOP_REMINDERS),
        ("en", "remindersoff", Word.STOP_REMINDERS),
        ("en", "myreminders", None),
    ],
)
def test_a_plain_word_is_known_in_its_looser_forms(language, text, word):
    assert read_word(text, language) is word
