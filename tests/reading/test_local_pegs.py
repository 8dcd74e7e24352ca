"""Guesses, and what is no guess, in each language."""

from itertools import product

import pytest

from bot.engine.variants import DAILIES, VARIANTS
from bot.languages import speaking
from bot.languages.catalogues import offered
from bot.palettes import palette_of, peg_name, peg_of
from bot.reading import courtesies, game_names, plain_words, typed_words
from bot.reading.game_names import find_series, find_variant, split_off_name
from bot.reading.peg_names import shown_names
from bot.reading.pegs import read_code
from bot.reading.plain_words import Word, read_word, yes_or_no
from bot.reading.vocabulary import phrases
from bot.service.guesses import Doubt, Fault, Slip, TypedGuess
from tests.reading.sending import message, plays, reading

LANGUAGES = [code for code in offered() if code != "en"]


def rows(table):
    return [tuple(cell.strip() for cell in line.split("|")) for line in table.strip().splitlines()]


GUESSES = """
es | classic | rojo rojo verde azul | 1145
es | classic | Rojo, rojo, verde y azul | 1145
es | classic | roja amarilla lila violeta | 1366
es | classic | PURPURA púrpura amarillo azul | 6635
es | classic | roj roj ver azu | 1145
es | classic | r n v m | 1246
es | classic | r y g b | 1345
es | classic | rojo red verde blue | 1145
es | classic | 1, 2, 3 y 4 | 1234
es | classic | rojorojoverdeazul | 1145
es | hard | azul claro azul rosa celeste rojo | 85781
es | fruit | manzana platano banana arándanos | 1442
es | fruit | 🍎 🍐 uva y naranja | 1365
pt_BR | classic | vermelho verde roxo e amarelo | 1463
pt_BR | hard | cor-de-rosa rosa lilas azuis ciano | 77658
pt_BR | fruit | maca maçã pêra uvas | 1136
ru | classic | красный жёлтый желтый и синий | 1335
ru | classic | крас зел син фиол | 1456
ru | classic | к о ж з | 1234
ru | hard | голубой синяя розовый сиреневый зеленые | 85764
ru | fruit | яблоко груша черника виноград | 1326
uk | classic | червоний жовта синій та оранжевий | 1352
uk | fruit | яблуко, лохина, груша і банан | 1234
de | classic | rot grün gruen grun | 1444
de | classic | rot gelb blau und violett | 1356
de | classic | r, g, b, y | 1453
de | fruit | Äpfel aepfel Birne Blaubeere | 1132
fr | classic | rouge verte bleu et mauve | 1456
fr | classic | r j b o | 1352
fr | hard | bleu clair bleu rose violet jaune | 85763
fr | fruit | pomme poire clementine raisins | 1356
id | classic | merah kuning hijau dan biru | 1345
id | hard | merah muda merah biru muda biru ungu | 71856
id | fruit | apel pir pisang anggur | 1346
"""


@pytest.mark.parametrize(("language", "game", "text", "code"), rows(GUESSES))
def test_a_guess_is_read_and_is_not_in_doubt(language, game, text, code):
    assert reading(game, text, language) == TypedGuess(code)


COULD_BE_TALK = """
de | fruit | aahh | 1122
de | fruit | Oohh | 5522
de | classic | rgby | 1453
de | classic | o-o-b-b | 2255
es | fruit | mmuu | 1166
es | classic | rrvv | 1144
es | classic | rrgb | 1145
es | classic | rojo rojo am az | 1135
es | classic | ver rojo verde azul | 4145
fr | classic | Rroo ! | 1122
fr | classic | b.j.r.r | 5311
id | classic | oohh... | 2244
id | classic | h m h m | 4141
pt_BR | fruit | uull | 6655
ru | classic | оокк | 2211
ru | classic | ккзс | 1145
ru | classic | о-о-о-к | 2221
uk | classic | ччзз | 1144
"""


@pytest.mark.parametrize(("language", "game", "text", "code"), rows(COULD_BE_TALK))
def test_letters_that_could_be_talk_wait_unless_they_follow_the_command(language, game, text, code):
    assert reading(game, text, language) == TypedGuess(code, Doubt.TALK)
    assert reading(game, text, language, command="guess") == TypedGuess(code)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_of_initials_is_played_bare_outside_english(language):
    for variant in DAILIES:
        names = (
            shown_names(palette_of(variant), one)[: variant.choices] for one in (language, "en")
        )
        for initials in ({name[0] for name in shown} for shown in names):
            words = ["".join(letters) for letters in product(sorted(initials), repeat=4)]
            assert [word for word in words[::7] if plays(word, language)] == []


@pytest.mark.parametrize("language", ["ru", "uk"])
@pytest.mark.parametrize("text", ["rrpp", "r r p p", "1 1 p p", "red red p p"])
def test_initials_in_another_alphabet_wait_even_after_the_command(language, text):
    assert reading("classic", text, language).doubt
    assert reading("classic", text, language, command="guess") == TypedGuess("1166", Doubt.PEGS)


@pytest.mark.parametrize(
    ("language", "text"), [("ru", "в 1:15"), ("uk", "о 12:15"), ("id", "1.15 h"), ("es", "a 1:25")]
)
def test_a_letter_beside_a_clock_time_is_no_initial(language, text):
    readings = message(text, language, command="guess").readings.values()
    assert {slip.fault for slip in readings} == {Fault.CLOCK_TIME}


COUNTS = """
es | dos rojos dos azules | 1155
es | 2 rojos y 2 azules | 1155
pt_BR | três vermelhos e um verde | 1114
ru | два красных два синих | 1155
ru | 3 красных синий | 1115
uk | два червоних і два синіх | 1155
de | zweimal rot zwei mal blau | 1155
fr | deux rouges et deux bleus | 1155
id | merah dua biru dua | 1155
id | two red two blue | 1155
"""


@pytest.mark.parametrize(("language", "text", "code"), rows(COUNTS))
def test_counts(language, text, code):
    assert reading("classic", text, language) == TypedGuess(code, Doubt.PEGS)


SLIPS = """
de | classic | r r g b | AMBIGUOUS | 34
de | classic | rrgb | AMBIGUOUS | 34
es | classic | r a v m | AMBIGUOUS | 35
es | fruit | a a p p | AMBIGUOUS | 12
fr | classic | r r v v | AMBIGUOUS | 46
fr | fruit | p p o o | AMBIGUOUS | 13
es | classic | rojo verde y azul | COUNT |
es | classic | 3 rojos 3 azules | COUNT |
es | classic | rojo rojo verde amarrillo | MISSPELT | 3
id | classic | merah muda merah biru ungu | HARD_ONLY | 7
ru | classic | голубой синий синий синий | HARD_ONLY | 8
ru | classic | чёрный синий синий синий | UNKNOWN |
"""


@pytest.mark.parametrize(("language", "game", "text", "fault", "digits"), rows(SLIPS))
def test_a_slip_has_its_cause(language, game, text, fault, digits):
    slip = reading(game, text, language, command="guess")
    assert (slip.fault, slip.digits) == (Fault[fault], digits)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_name_on_the_board_and_in_english_is_its_peg(language):
    for variant in (VARIANTS["fruit"], VARIANTS["hard"]):
        for digit in variant.digits:
            with speaking(language):
                shown, peg = peg_name(variant, digit), peg_of(variant, digit)
            others = palette_of(variant).typed_names(peg, language)
            for name in (shown, peg.name, peg.emoji, *others):
                text = ", ".join([name] * variant.length)
                assert read_code(variant, text, language) == digit * variant.length, name


@pytest.mark.parametrize("language", LANGUAGES)
def test_english_initials_are_the_same_guess_or_a_question(language):
    for letters in map(" ".join, product("roygbp", repeat=4)):
        guess = read_code(VARIANTS["classic"], letters, language)
        if isinstance(guess, Slip):
            assert guess.fault is Fault.AMBIGUOUS, letters
        else:
            assert guess == read_code(VARIANTS["classic"], letters, "en"), letters


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_list_of_words_is_empty(language):
    modules = (typed_words, courtesies, game_names, plain_words)
    lists = {v for m in modules for k, v in vars(m).items() if k.isupper() and isinstance(v, str)}
    assert [message for message in lists if not phrases(language, message)] == []


CHAT = {
    "es": "jaja jajaja jeje xd hola vale mama mamá papa papá nana ama amar amor mapa pana rana "
    "vara van mar ver nada para pero bien bobo papi mmmm aaaa rara mano una puma pum mana nunca "
    "a o y 1_2_y_3 11_y_15 a_ver_a_ver ver_ver_ver_ver rojo_o_verde_azul manzana_a_pera_uva "
    "a_las_12 2_o_3_o ¿rojo_rojo_verde_azul 2_peras_3_4 na_na_na_na ama_a_mar_y",
    "pt_BR": "kkkk kkkkk rsrs haha vlw blz pfv obg bora papo lala mala bala bola lula uva ala rala "
    "arara vara lava mama baba bobo opa oba pala lupa pula mula ama lar ver a o e pqp mlb "
    "a_la_la_la maçã_o_pera_uva 12_e_15 ver_a_cor_la azul_a_roxo_roxo",
    "ru": "хаха ахах ахаха лол кек спс пжлст ок окок коко кокос сок баба ага агаа вава бага ваба "
    "ясно чаво сос скок кофф жжжж оооо аааа кккк кскс ооок гага я а и о в я_а_я_а о_к_о_к "
    "а_я_в_бан груша_а_яблоко_банан 12_и_15 в_12_15 кс_го_кс_го",
    "uk": "хаха ахах лол дяки баба ага агаа бач чаба вага гав гавв ппц пппп жжжж чччч ссср ось оса "
    "я а і й у в я_а_я_а а_я_в_бан груша_а_яблуко_банан о_12_15 12_і_15 по_по_по_по",
    "de": "haha hihi lol grob ob aber baba boah oha ahha abba aha hallo brr brrr grrr lolo roll "
    "logo gogo tobt oooo hmmm bla_bla_bla_bla rot_o_blau_blau 12_und_15 um_12_15 20_Uhr otto",
    "fr": "mdr mdrr ptdr lol bjr bjrr bobo papa mama bravo robo jojo oror bof rrrr oooo popo rapp "
    "pomp job vroo y a on_y_va or_or_or_or rouge_or_bleu_y 12_et_15 12h15 il_y_a_4 ba_ba_ba_ba",
    "id": "wkwk wkwkwk haha hehe hmmm mhmm hmhm kuku buku kumu bubu ohok okok kok mbok boku bumbu "
    "apaa apa gpp gapapa bapa papa baja jaja aja bbbb kkkk muuu huhu hukum ku_me_ku_hi jam_12_15 "
    "apel_a_pir_pisang 12_dan_15 orang_orang_apel_pir",
}


@pytest.mark.parametrize("language", CHAT)
def test_chat_never_spends_a_turn(language):
    said = [words.replace("_", " ") for words in CHAT[language].split()]
    assert [text for text in said if plays(text, language)] == []


@pytest.mark.parametrize(
    ("language", "yes", "no", "neither"),
    [
        ("es", "Sí, por favor", "no, gracias", "no sé"),
        ("pt_BR", "sim", "nao", "não sei"),
        ("ru", "Да!", "нет", "да нет"),
        ("uk", "так", "ні", "не знаю"),
        ("de", "ja bitte", "nö", "jein"),
        ("fr", "d’accord", "non merci", "peut-être"),
        ("id", "iya", "nggak", "gak tau"),
    ],
)
def test_yes_and_no(language, yes, no, neither):
    answers = [yes_or_no(text, language) for text in (yes, "yes", no, "nope", neither, "")]
    assert answers == [True, True, False, False, None, None]


MODES = """
es | dificil | hard
es | Code Breaker, difícil, sin repetir | hard-unique
pt_BR | sem repetição | unique
ru | без повторов | unique
uk | без повторів складний | hard-unique
de | schwer | hard
fr | classique | classic
id | buah | fruit
id | Fruit Code | fruit
"""


@pytest.mark.parametrize(("language", "name", "key"), rows(MODES))
def test_modes(language, name, key):
    assert find_variant(name, language) is VARIANTS[key]


def test_an_emoji_beside_a_name_stays_in_the_guess():
    assert split_off_name("🍎🍎🍐🍌 fruta", find_series, "es") == ("🍎🍎🍐🍌", VARIANTS["fruit"])


@pytest.mark.parametrize("language", offered())
def test_each_phrase_of_a_plain_word_means_that_word_alone(language):
    for word in set(Word) - {Word.STOP_REMINDERS}:
        said = phrases(language, word.value) | phrases("en", word.value)
        assert said
        assert [phrase for phrase in said if read_word(phrase, language) is not word] == []


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Heyyy there!", Word.HELLO),
        ("👋", Word.HELLO),
        ("howtoplay", Word.RULES),
        ("please stop, bot", Word.STOP),
        ("no more reminders", Word.STOP_REMINDERS),
        ("remind me at 8", Word.REMIND),
        ("check 🍀", Word.CHECK),
        ("thanks ❤️❤️❤️❤️", Word.THANKS),
        ("check 🔴🔴🍀🟦", None),
        ("yyoo", None),
        ("off", None),
    ],
)
@pytest.mark.parametrize("language", ["en", "ru"])
def test_english_plain_words_are_read_for_everyone(language, text, word):
    assert read_word(text, language) is word
