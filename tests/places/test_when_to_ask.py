"""A place is saved unasked only if it cannot well be another. The inputs are model-written."""

from datetime import UTC, datetime

import pytest

from bot.languages.catalogues import offered
from bot.places.zones import countries, home_countries, year_of_offsets
from bot.reading.zones import read_zone

NOW = datetime(2027, 1, 15, 13, 5, tzinfo=UTC).timestamp()


def clock(zone):
    return year_of_offsets(zone, NOW)


@pytest.mark.parametrize(
    ("language", "text", "zones"),
    [
        ("ru", "в Туле", "Europe/Moscow America/Thule"),
        ("ru", "в Бресте", "Europe/Minsk Europe/Paris"),
        ("ru", "Железногорск", "Europe/Moscow Asia/Krasnoyarsk"),
        ("pt_BR", "Franca", "America/Sao_Paulo Europe/Paris"),
        ("pt_BR", "Colombo", "America/Sao_Paulo Asia/Colombo"),
        ("pt_BR", "Santiago", "America/Sao_Paulo America/Santiago"),
        ("pt_BR", "Lagos", "Europe/Lisbon Africa/Lagos"),
        ("es", "Guadalajara", "America/Mexico_City Europe/Madrid"),
        ("es", "Andalucía", "Europe/Madrid America/Bogota"),
        ("es", "hora central", "America/Mexico_City America/Chicago"),
        ("fr", "Laval", "America/Toronto Europe/Paris"),
        ("en", "Birmingham", "Europe/London America/Chicago"),
        ("en", "St Petersburg", "Europe/Moscow America/New_York"),
    ],
)
def test_readings_on_different_clocks_are_all_offered(language, text, zones):
    reading = read_zone(text, NOW, language)
    assert reading.zone is None
    assert set(map(clock, zones.split())) <= set(map(clock, reading.choices))


@pytest.mark.parametrize(
    ("language", "text", "zone"),
    [
        ("de", "Gera", "Europe/Berlin"),
        ("de", "deutsche Zeit", "Europe/Berlin"),
        ("es", "Sonora", "America/Hermosillo"),
        ("ru", "в Чите", "Asia/Chita"),
        ("uk", "у Полтаві", "Europe/Kyiv"),
        ("en", "London", "Europe/London"),
        ("en", "Sydney", "Australia/Sydney"),
        ("en", "Boston", "America/New_York"),
        ("en", "Dallas", "America/Chicago"),
        ("en", "San Francisco", "America/Los_Angeles"),
        ("de", "Neuseeland", "Pacific/Auckland"),
        ("id", "Ljubljana", "Europe/Ljubljana"),
        ("uk", "Чикаго", "America/Chicago"),
        ("en", "Graz, Austria", "Europe/Vienna"),
        ("de", "America/Boise", "America/Boise"),
        ("pt_BR", "PST", "America/Los_Angeles"),
    ],
)
def test_a_town_at_home_a_country_a_capital_or_a_great_city_is_saved(language, text, zone):
    assert read_zone(text, NOW, language).zone == zone


@pytest.mark.parametrize(
    ("language", "text", "zone"),
    [
        ("de", "Boulder", "America/Denver"),
        ("de", "Hartford, CT", "America/New_York"),
        ("fr", "Maine", "America/New_York"),
        ("en", "Cancún", "America/Cancun"),
        ("uk", "Краків", "Europe/Warsaw"),
    ],
)
def test_a_lesser_place_abroad_is_offered_beside_the_zones_at_home(language, text, zone):
    reading = read_zone(text, NOW, language)
    assert (reading.zone, reading.choices[0]) == (None, zone)
    assert countries()[reading.choices[1]] == home_countries(language)[0]


@pytest.mark.parametrize("language", offered())
def test_two_letters_name_a_clock_only_in_english(language):
    readings = [read_zone(text, NOW, language) for text in ("PT", "ET", "CT", "MT")]
    assert [bool(reading.meant) for reading in readings] == [language == "en"] * 4


@pytest.mark.parametrize(
    ("language", "texts", "zones"),
    [
        ("de", "Bayern|Sachsen|NRW|Kärnten", "Europe/Berlin"),
        ("id", "Kalimantan Timur|Papua|Madura", "Asia/Jakarta Asia/Makassar Asia/Jayapura"),
        ("uk", "у Сумах|Волинь", "Europe/Kyiv"),
        ("ru", "Тува|Камчатка", "Europe/Moscow Asia/Krasnoyarsk Asia/Kamchatka"),
        ("fr", "Bretagne|au Mans", "Europe/Paris America/Toronto"),
        ("pt_BR", "Minho|Nordeste", "America/Sao_Paulo Europe/Lisbon America/Manaus"),
        ("es", "Patagonia", "Europe/Madrid America/Mexico_City America/Argentina/Buenos_Aires"),
    ],
)
def test_an_unknown_place_brings_the_zones_of_the_languages_countries(language, texts, zones):
    for text in texts.split("|"):
        reading = read_zone(text, NOW, language)
        assert (reading.zone, reading.meant, reading.choices[0]) == (None, (), zones.split()[0])
        assert set(map(clock, zones.split())) <= set(map(clock, reading.choices))


def test_a_region_is_not_taken_for_a_small_town_of_its_name():
    assert read_zone("Lorraine", NOW, "fr").zone is None  # Quebec has one


def test_the_present_time_names_the_players_own_country():
    assert read_zone("20:05", NOW, "ru").zone == "Asia/Novosibirsk"
    assert read_zone("14:05", NOW, "de").choices[0] == "Europe/Berlin"
