"""Towns, states and countries, in every language."""

from collections import Counter
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import pytest
from babel.core import get_global

from bot.engine.clocks import is_zone, tz, utc_offset
from bot.languages import speaking
from bot.languages.catalogues import offered
from bot.places.labels import zone_label
from bot.places.towns import table
from bot.places.zones import countries, current_name, year_of_offsets
from bot.reading.values import Typed
from bot.reading.zones import read_zone, suggest_zones

NOW = datetime(2027, 1, 15, 13, 5, tzinfo=UTC).timestamp()
HERE = Path(__file__).parent


@cache
def clock(zone):
    return year_of_offsets(zone, NOW)


def outcome(text, zone, language="en"):
    reading = read_zone(text, NOW, language)
    if reading.zone:
        return "read" if clock(reading.zone) == clock(zone) else "misread"
    return "offered" if clock(zone) in map(clock, reading.choices) else "missed"


def rows(name):
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


# The table is built from the same data, so this checks the reading and not GeoNames.
@pytest.mark.parametrize(("kind", "read"), [("largest", 0.6), ("us", 0.95), ("us-small", 0)])
def test_towns_give_their_clock_or_offer_it(kind, read):
    sample = [(text, zone) for of, text, zone in rows("geonames_sample.tsv") if of == kind]
    outcomes = [(text, outcome(text, zone)) for text, zone in sample]
    counts = Counter(result for _, result in outcomes)
    assert [text for text, result in outcomes if result == "misread"] == []
    assert counts["read"] + counts["offered"] >= 0.99 * len(sample) > 0
    assert counts["read"] >= read * len(sample)


@pytest.mark.parametrize("language", offered())
def test_what_people_type_in_their_language(language):
    typed = [row[1:] for row in rows("typed_places.tsv") if row[0] == language]
    assert {text: outcome(text, zone, language) for text, zone, _ in typed} == {
        text: expected for text, _, expected in typed
    }


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Hartford, CT", "America/New_York"),
        ("Baton Rouge, LA", "America/Chicago"),
        ("Fresno, CA", "America/Los_Angeles"),
        ("Dallas, Georgia", "America/New_York"),
        ("Birmingham, MI", "America/Detroit"),
        ("Paris, Texas", "America/Chicago"),
        ("Pensacola, Florida", "America/Chicago"),
        ("Las Palmas, Spain", "Atlantic/Canary"),
        ("London, Ontario", "America/Toronto"),
        ("Peshawar", "Asia/Karachi"),
        ("Reading, UK", "Europe/London"),
        ("Nice France", "Europe/Paris"),
        ("Central America Standard Time", "America/Guatemala"),
        ("Pacific SA Standard Time", "America/Santiago"),
        ("(UTC+08:00) Beijing, Chongqing, Nanjing", "Asia/Shanghai"),
    ],
)
def test_a_town_or_a_windows_name_is_read(text, zone):
    assert read_zone(text, NOW, "en").zone == zone


def test_a_windows_list_of_towns_gives_its_offset():
    zone = read_zone("(UTC+08:00) Beijing, Chongqing, Hong Kong, Urumqi", NOW, "en").zone
    assert utc_offset(zone, NOW) == 8 * 60


def test_every_windows_name_gives_its_clock_or_offers_it():
    named = get_global("windows_zone_mapping").items()
    outcomes = {name: outcome(name, z) for name, z in named if current_name(z) in countries()}
    assert len(outcomes) > 100
    assert [name for name, result in outcomes.items() if result not in {"read", "offered"}] == []


@pytest.mark.parametrize(
    "word", ["nice", "reading", "best", "of", "split", "nada", "tarde", "essen", "час"]
)
def test_an_everyday_word_is_not_taken_for_a_town(word):
    assert read_zone(word, NOW, "en")[:2] == (None, ())


def test_a_name_does_not_lose_to_a_larger_towns_alias():
    assert outcome("Thái Nguyên", "Asia/Ho_Chi_Minh") == "offered"


def test_labels_follow_the_language():
    labels = []
    for language in ("en", "de", "ru"):
        with speaking(language):
            labels.append((zone_label("Europe/Vienna"), zone_label("UTC"), zone_label("UTC+02:00")))
    assert labels == [(city, "UTC", "UTC+2") for city in ("Vienna", "Wien", "Вена")]


@pytest.mark.parametrize("language", sorted(set(offered()) - {"en"}))
def test_every_translated_label_reads_back(language):
    english = {zone: zone_label(zone) for zone in countries()}
    with speaking(language):
        labels = {zone: zone_label(zone) for zone in countries()}
    translated = [zone for zone in labels if labels[zone] != english[zone]]
    assert translated
    for zone in translated[:: 1 + len(translated) // 60]:
        label = f"{labels[zone]} {datetime.fromtimestamp(NOW, tz(zone)):%H:%M}"
        assert read_zone(label, NOW, language).zone == zone


@pytest.mark.parametrize(
    ("language", "text", "first"),
    [
        ("en", "pesha", "Asia/Karachi"),
        ("en", "Hartford, CT", "America/New_York"),
        ("de", "Österr", "Europe/Vienna"),
        ("ru", "Новосиб", "Asia/Novosibirsk"),
        ("uk", "Харк", "Europe/Kyiv"),
    ],
)
def test_suggestions_know_towns_and_the_language(language, text, first):
    assert suggest_zones(text, NOW, language)[0] == first


def test_a_clocks_name_is_no_place_in_any_language():
    assert read_zone("Mitteleuropäische Zeit", NOW, "de").typed is Typed.CLOCK
    assert read_zone("Wien", NOW, "de").typed is Typed.PLACE


def test_the_zones_of_states_exist():
    zones = {zone for area in table().areas.values() for zone in area.zones}
    assert zones
    assert all(map(is_zone, zones))
