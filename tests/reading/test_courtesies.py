import pytest

from bot.engine.variants import VARIANTS
from bot.languages.catalogues import offered
from bot.reading import courtesies
from bot.reading.pegs import read_code
from bot.reading.vocabulary import phrases, understood_phrases
from bot.service.guesses import Doubt, Fault, TypedGuess
from tests.reading.sending import is_guess, reading

FRUIT, CLASSIC = "fruit", "classic"


def readings(language, texts):
    return {text: reading(CLASSIC, text, language) for text in texts.split("|")}


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", "please red red green blue|red red green blue, please!|I guess rrgb|pls 1 1 4 5"),
        ("en", "my guess: 1145|guess:1145|Let’s try 🔴🔴🍀🟦 please|1145 is my guess."),
        ("en", "guess: :red_circle: :red_circle: :four_leaf_clover: :blue_square:"),
        ("de", "bitte rot rot grün blau|Ich tippe auf rot rot gru\u0308n blau|1145 please"),
        ("es", "¡Por favor, rojo rojo verde azul!|mi intento es 1145|comprobar 1145"),
        ("fr", "rouge rouge vert bleu s’il te plaît|mon essai : 1145|j'essaie 1145 stp"),
        ("id", "tolong merah merah hijau biru|tebakanku 1145 dong"),
        ("pt_BR", "meu palpite é vermelho vermelho verde azul|1145 por favor"),
        ("ru", "Мой вариант — 1145|красный красный зелёный синий, пожалуйста"),
        ("uk", "будь ласка червоний червоний зелений синій|моя спроба: 1145"),
    ],
)
def test_a_courtesy_changes_nothing(language, texts):
    assert readings(language, texts) == dict.fromkeys(texts.split("|"), TypedGuess("1145"))


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", "I think 1145|try rrgb|please maybe 1145|1145 maybe|1145 please?|guess 11 45"),
        ("de", "vielleicht 1145|wie wär's mit 1145|versuch mal 1145"),
        ("es", "creo que es 1145|¿qué tal 1145?"),
        ("fr", "peut-être 1145|je dirais 1145"),
        ("id", "mungkin 1145"),
        ("pt_BR", "acho que é 1145"),
        ("ru", "может, 1145"),
        ("uk", "мабуть 1145"),
    ],
)
def test_a_hedge_could_be_talk(language, texts):
    assert readings(language, texts) == dict.fromkeys(
        texts.split("|"), TypedGuess("1145", Doubt.TALK)
    )


@pytest.mark.parametrize(
    ("language", "negation"),
    [
        *(("en", word) for word in ("not", "no", "don't", "never")),
        *zip(["de", "es", "fr", "id"], ["nicht", "no", "pas", "bukan"], strict=True),
        *zip(["pt_BR", "ru", "uk"], ["não", "не", "не"], strict=True),
    ],
)
def test_a_negation_is_never_a_guess(language, negation):
    around = {"please", "maybe"} | phrases(language, courtesies.MY_GUESS)
    around |= phrases(language, courtesies.MAYBE)
    forms = ("{1} {2}", "{0} {1} {2}", "{1} {0} {2}", "{2} {0} {1}", "{2} {1} {0}")
    texts = {f.format(a, negation, pegs) for f in forms for a in around for pegs in ("1145", "114")}
    assert [t for t in texts if is_guess(CLASSIC, t, language)] == []


@pytest.mark.parametrize("language", offered())
def test_no_courtesy_is_also_a_peg(language):
    messages = ("PLEASE", "MY_GUESS", "MAYBE", "CHECK", "THANKS")
    known = understood_phrases(language, *(getattr(courtesies, name) for name in messages))
    rows = [(v, f"{p} {'1' * n}") for v in VARIANTS.values() for p in known for n in range(1, 5)]
    assert [text for v, text in rows if isinstance(read_code(v, text, language), str)] == []


def test_what_is_left_is_read_as_ever():
    assert reading(FRUIT, "12:15 please").fault is Fault.CLOCK_TIME
    assert reading(CLASSIC, "red red please green blue").word == "please"
    assert reading(CLASSIC, "please", command="guess").word == "please"
    assert reading(CLASSIC, "pleased red red green blue").word == "pleased"
