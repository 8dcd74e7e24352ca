"""Messages that are one plain word or phrase, such as "menu", "give up" or "yes"."""

import re
from enum import Enum
from functools import cache

from bot.languages import translatable_in
from bot.palettes import PALETTES
from bot.reading import courtesies, typed_words
from bot.reading.peg_names import named, tokens_of
from bot.reading.switches import is_off, read_pause
from bot.reading.talk import CHEERS, HEARTS
from bot.reading.vocabulary import any_of, fold, phrases, understood, understood_phrases, words_of


class Word(Enum):
    """Each value is the message that lists the ways to say it."""

    # Translators: What people type for a greeting, with commas between.
    HELLO = translatable_in(
        "typed",
        "hi, hey, hello, hiya, howdy, yo, greetings, gm, morning, afternoon, evening, "
        "good morning, good afternoon, good evening, good day",
    )
    # Translators: What people type for the menu, with commas between.
    MENU = translatable_in("typed", "menu, main menu, home, back, game, games")
    # Translators: What people type for help, with commas between.
    HELP = translatable_in("typed", "help, help me")
    # Translators: What people type for the list of commands, with commas between.
    COMMANDS = translatable_in("typed", "commands, list of commands")
    # Translators: What people type for the rules, with commas between.
    RULES = translatable_in(
        "typed",
        "rules, the rules, instructions, how to play, how do I play, how does it work, "
        "how does this work",
    )
    # Translators: What people type for a hint, with commas between.
    HINT = translatable_in(
        "typed",
        "hint, hints, clue, a hint, a clue, give me a hint, give me a clue, give me hints, "
        "I need a hint, I need a clue, I need hints",
    )
    # Translators: What people type for giving up a game, with commas between.
    GIVE_UP = translatable_in("typed", "give up, I give up, resign, surrender, forfeit, reveal")
    # Translators: What people type for a new game, with commas between.
    NEW_GAME = translatable_in(
        "typed",
        "new, new game, restart, reset, start over, start again, again, play again, another, "
        "another one, another game",
    )
    # Translators: What people type for stop, with commas between.
    STOP = translatable_in("typed", "stop, stop it, quit, exit, end, unsubscribe")
    # Translators: What people type for dropping a question, with commas between.
    CANCEL = translatable_in("typed", "cancel, never mind, nvm, abort")
    # Translators: What people type for seeing the board again, with commas between.
    BOARD = translatable_in(
        "typed",
        "board, the board, my board, show board, show the board, show my board, continue, resume",
    )
    THANKS = courtesies.THANKS
    CHECK = courtesies.CHECK
    REMIND = typed_words.REMIND_ME  # a time may follow
    STOP_REMINDERS = typed_words.REMINDER  # beside a word for "off"


# Translators: What people type for yes, with commas between.
YES = translatable_in(
    "typed", "y, yes, yeah, yep, ok, okay, right, correct, yes it is, yeah it is, yep it is"
)
# Translators: What people type for no, with commas between.
NO = translatable_in(
    "typed", "n, no, nope, nah, no thanks, nope thanks, nah thanks, no it's not, no it isn't"
)
# Translators: What people type for a code that is dealt at random, with commas between.
RANDOM = translatable_in("typed", "random, any, surprise")
# Translators: Words for whom a greeting is meant, as in "hello everyone", with commas between.
EVERYONE = translatable_in("typed", "all, everyone, everybody, there")

_OUR_NAMES = ("bot", "cluepeg")


def read_word(text: str, language: str) -> Word | None:
    if not (said := _said(text, language)):
        return Word.HELLO if "👋" in text else None
    word = _words(language).get(said) or _words(language).get(_squeezed(said))
    if word in (Word.THANKS, Word.CHECK) and _has_pegs(text, word, language):
        return None
    if word:
        return word
    if _greets_everyone(said, language):
        return Word.HELLO
    if _stops_reminders(said, language):
        return Word.STOP_REMINDERS
    about_reminders = re.search(any_of(understood_phrases(language, typed_words.REMINDER)), said)
    if about_reminders and read_pause(said, language) is not None:
        return Word.REMIND
    return Word.REMIND if re.match(_remind_me(language), said) else None


def yes_or_no(text: str, language: str) -> bool | None:
    said = _said(text, language)
    if said in understood_phrases(language, YES) or (not said and "👍" in text):
        return True
    return False if said in understood_phrases(language, NO) else None


def asks_for_random(text: str, language: str) -> bool:
    return _said(text, language) in understood_phrases(language, RANDOM)


def after_remind_me(text: str, language: str) -> str:
    found = re.search(_remind_me(language), fold(text))
    return text[found.end() if found else 0 :].strip(" ,:")


def _said(text: str, language: str) -> str:
    """Its words, apart from a "please" and the bot's name."""
    aside = any_of((*understood_phrases(language, typed_words.PLEASE), *_OUR_NAMES))
    return " ".join(re.sub(aside, " ", words_of(text)).split())


def _greets_everyone(said: str, language: str) -> bool:
    greeting = re.sub(f" {any_of(understood_phrases(language, EVERYONE))}$", "", said)
    return _words(language).get(_squeezed(greeting)) is Word.HELLO


def _stops_reminders(said: str, language: str) -> bool:
    """Also as one word, which is how a command is typed: `stopreminders`."""
    reminders = understood_phrases(language, typed_words.REMINDER)
    if " " not in said and (inside := [word for word in reminders if word in said]):
        said = " ".join(said.partition(max(inside, key=len))).strip()
    return bool(re.search(any_of(reminders), said)) and is_off(said, language)


def _remind_me(language: str) -> str:
    return any_of(understood_phrases(language, typed_words.REMIND_ME))


@cache
def _words(language: str) -> dict[str, Word]:
    """English comes last, so that its phrases mean the same for everyone."""
    return {
        spelling: word
        for one in understood(language)
        for word in Word
        if word not in (Word.REMIND, Word.STOP_REMINDERS)
        for phrase in phrases(one, word.value)
        for spelling in (_squeezed(phrase), phrase.replace(" ", ""), phrase)
    }


def _squeezed(words: str) -> str:
    """`holaaa` is `hola`. A doubled first letter stays: `yyoo` is a guess, and no greeting."""
    return words[:1] + re.sub(r"(.)\1+", r"\1", words[1:])


def _has_pegs(text: str, word: Word, language: str) -> bool:
    """Emoji are no words, so a guess may stand beside one. A heart or a clover is for luck."""
    emoji = [
        token
        for token in tokens_of(text, language)
        if not token.isalpha() and any(named(p, token, (language,)) for p in PALETTES.values())
    ]
    for_luck = set(emoji) <= HEARTS or (len(set(emoji)) == 1 and emoji[0] in CHEERS)
    if word is Word.THANKS:
        return len(emoji) > 2 and not for_luck
    return len(emoji) > 1 or not for_luck
