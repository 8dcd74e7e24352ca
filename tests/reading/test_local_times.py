"""Times and dates in each language."""

from datetime import date

import pytest

from bot.engine.days import date_of, day_of
from bot.languages.formats import locale_of
from bot.reading.dates import read_day
from bot.reading.switches import is_off
from bot.reading.times import find_time
from tests.reading.test_local_pegs import LANGUAGES, rows
from tests.reading.test_times import is_duration, split_time

TIMES = """
es | a las 8 de la noche | 20:00 |
es | a las ocho y media de la tarde | 20:30 |
es | a la una menos cuarto de la tarde | 12:45 |
es | 12 de la noche | 0:00 |
es | al mediodía | 12:00 |
es | recuérdame todos los días a las 9:15, por favor | 9:15 |
es | mañana a las 7 de la mañana | 7:00 |
es | a las 20:00 en La Paz | 20:00 | La Paz
es | a las 8 Las Vegas | 8:00 | Las Vegas
es | 21 hs Tres Arroyos | 21:00 | Tres Arroyos
es | 21 hs Entre Ríos | 21:00 | Entre Ríos
es | 8 y 20 pm UTC-3 | 20:20 | UTC-3
es | half past 8 in the evening | 20:30 |
pt_BR | 8h da noite | 20:00 |
pt_BR | às 20h30 | 20:30 |
pt_BR | meio-dia e meia | 12:30 |
pt_BR | à meia-noite | 0:00 |
pt_BR | vinte e uma horas | 21:00 |
pt_BR | dez para as nove | 8:50 |
pt_BR | às 9 no horário de São Paulo | 9:00 | São Paulo
pt_BR | 8h e meia Rio de Janeiro | 8:30 | Rio de Janeiro
ru | в 8 вечера | 20:00 |
ru | в 20:00 Москва | 20:00 | Москва
ru | 20-30 | 20:30 |
ru | в 8-00 вечера | 20:00 |
ru | в полдевятого | 8:30 |
ru | в половине первого ночи | 0:30 |
ru | без десяти девять | 8:50 |
ru | в час дня | 13:00 |
ru | в 3 часа ночи | 3:00 |
ru | 8 часов 30 минут | 8:30 |
ru | в 9 утра Йошкар-Ола | 9:00 | Йошкар-Ола
uk | о 20:00 | 20:00 |
uk | о восьмій вечора Київ | 20:00 | Київ
uk | о пів на девʼяту | 8:30 |
uk | о 8-й годині ранку | 8:00 |
de | 20 Uhr | 20:00 |
de | halb neun | 8:30 |
de | um halb 9 abends | 20:30 |
de | halb eins | 12:30 |
de | Viertel vor eins | 12:45 |
de | Viertel vor zwoelf | 11:45 |
de | 10 Minuten nach 8 | 8:10 |
de | um 20.15 Uhr in Frankfurt am Main | 20:15 | Frankfurt am Main
de | 20 Uhr 30 Gießen | 20:30 | Gießen
de | 8 am Abend | 20:00 |
de | acht Uhr dreissig | 8:30 |
fr | 20h30 | 20:30 |
fr | à 8h du soir | 20:00 |
fr | dix-huit heures trente | 18:30 |
fr | neuf heures moins le quart | 8:45 |
fr | midi et demi | 12:30 |
fr | 3h de l’après-midi | 15:00 |
fr | à 20h à Le Havre | 20:00 | Le Havre
id | jam 8 malam | 20:00 |
id | setengah 9 | 8:30 |
id | jam setengah sembilan malam | 20:30 |
id | jam 11 siang | 11:00 |
id | jam 1 siang | 13:00 |
id | jam dua belas malam | 0:00 |
id | pukul 20.00 WIB | 20:00 | WIB
"""


@pytest.mark.parametrize(("language", "text", "time", "place"), rows(TIMES))
def test_a_time_and_its_place(language, text, time, place):
    hour, minute = map(int, time.split(":"))
    assert split_time(text, language) == (hour * 60 + minute, place)


DURATIONS = """
es | en 2 horas
es | dentro de media hora
pt_BR | daqui a 2h
ru | через 2 часа
ru | через час
uk | через 20 хвилин
de | in zwei Stunden
de | alle 3 Stunden
fr | dans 2h30
id | 2 jam lagi
id | in 2 hours
"""
UNCLEAR = """
es | entre 8 y 9
es | 8 y 9
es | 12 de la mañana
es | 20 de la mañana
es | ocho y treinta y cinco
pt_BR | 25 horas
ru | четверть девятого
ru | с 8 до 9
ru | десять минут девятого
de | fünf vor halb neun
de | 8-10 Uhr
id | jam 8 Lima
"""


@pytest.mark.parametrize(("language", "text"), rows(DURATIONS))
def test_a_duration_is_no_time(language, text):
    assert is_duration(text, language)
    assert split_time(text, language) == (None, text)


@pytest.mark.parametrize(("language", "text"), rows(UNCLEAR))
def test_an_unclear_time_is_not_read(language, text):
    assert split_time(text, language) == (None, text)


ASKED = """
es | 8 noche | 8:00 20:00
es | ocho y cuarto tarde | 8:15 20:15
es | 8 y pico | 8:00 20:00
es | 12 de la mañana | 0:00 12:00
pt_BR | 8h noite | 8:00 20:00
pt_BR | 8 e meia noite | 8:30 20:30
ru | в 8 вечер | 8:00 20:00
ru | 20-15 | 20:15
uk | 8 годин вечора | 8:00 20:00
uk | о 20 годин | 20:00
de | 8 Uhr Abend | 8:00 20:00
de | 3 Nachmittag | 3:00 15:00
de | 10 Vormittag | 10:00 22:00
de | kurz vor 8 | 8:00 20:00
de | viertel neun | 9:00 21:00
fr | 08h30 soir | 8:30 20:30
fr | avant 20h | 20:00
id | stengah 8 malem | 8:00 20:00
id | set 8 malam | 8:00 20:00
id | jam 8 kurang | 8:00 20:00
en | 8 tonite | 8:00 20:00
"""


@pytest.mark.parametrize(("language", "text", "offers"), rows(ASKED))
def test_what_is_not_understood_is_kept_and_the_hour_is_offered(language, text, offers):
    time = find_time(text, language)
    assert time.rest
    assert [f"{minute // 60}:{minute % 60:02}" for minute in sorted(time.offers)] == offers.split()


OFF = """
es | desactiva el recordatorio | no apagar
pt_BR | desligar | não desligar
ru | выключи напоминания, пожалуйста | не выключай
uk | вимкни | не вимикай
de | Erinnerung aus | nicht aus
fr | desactiver le rappel | le rappel
id | matikan pengingat | jangan matikan
"""


@pytest.mark.parametrize(("language", "off", "other"), rows(OFF))
def test_off(language, off, other):
    assert [is_off(text, language) for text in (off, "off", other)] == [True, True, False]


TODAY = day_of(date(2027, 12, 31))  # a Friday
DATES = """
es | 14 de marzo | 03-14
es | el 14 de marzo de 2027 | 03-14
es | 14 ago | 08-14
es | 3 days ago | 12-28
es | hace tres días | 12-28
es | el miercoles pasado | 12-29
es | mar | 12-28
es | 3/4 | 04-03
es | 3/14 |
en | 3/4 | 03-04 04-03
pt_BR | 2ª |
pt_BR | 6ª feira |
es | 5 de |
es | 2027-03-14 | 03-14
es | pasado mañana |
pt_BR | anteontem | 12-29
pt_BR | 1º de março | 03-01
pt_BR | segunda | 12-27
pt_BR | terça-feira passada | 12-28
pt_BR | há 2 semanas | 12-17
ru | вчера | 12-30
ru | 14 марта 2027 г. | 03-14
ru | 14-го мая | 05-14
ru | в прошлую среду | 12-29
ru | неделю назад | 12-24
ru | 3 дня |
uk | 14 березня | 03-14
uk | у п’ятницю | 12-24
uk | 3 дні тому | 12-28
de | 14. März | 03-14
de | am 14. Maerz 2027 | 03-14
de | 14.03. | 03-14
de | vor 3 Tagen | 12-28
de | letzten Montag | 12-27
de | Montag, 14. März |
de | in 3 Tagen |
fr | avant-hier | 12-29
fr | le 1er août | 08-01
fr | 7 sept. | 09-07
fr | il y a sept jours | 12-24
fr | 14 jui | 06-14 07-14
id | kemarin | 12-30
id | 14 Maret | 03-14
id | 3 hari yang lalu | 12-28
id | minggu lalu | 12-24 12-26
id | senin kemarin | 12-27
"""


@pytest.mark.parametrize(("language", "text", "dates"), rows(DATES))
def test_dates(language, text, dates):
    assert [f"{date_of(day):%m-%d}" for day in read_day(text, TODAY, language)] == dates.split()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("context", ["format", "stand-alone"])
@pytest.mark.parametrize("width", ["wide", "abbreviated"])
def test_every_name_in_the_calendar(language, context, width):
    locale = locale_of(language)
    for month, name in locale.months[context][width].items():
        assert read_day(f"14 {name}", TODAY, language) == [day_of(date(2027, month, 14))], name
    for weekday, name in locale.days[context][width].items():
        assert [date_of(day).weekday() for day in read_day(name, TODAY, language)] == [weekday]
