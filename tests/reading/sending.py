"""Reads a text as a handler would."""

from bot.chat import Request
from bot.engine.variants import VARIANTS
from bot.languages import speaking
from bot.reading.messages import read_message
from bot.service.guesses import TypedGuess


def message(text, language="en", **sent):
    with speaking(language):
        return read_message(Request("direct", "Ann", "1", 0, language=language, **sent), text)


def reading(game, text, language="en", **sent):
    return message(text, language, **sent).readings[VARIANTS[game]]


def plays(text, language):
    """The games in which this bare message would spend a turn."""
    return [v.key for v, guess in message(text, language).guesses.items() if not guess.doubt]


def is_guess(game, text, language):
    return isinstance(reading(game, text, language), TypedGuess)
