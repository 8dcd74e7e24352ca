from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.clocks import is_zone, same_clock, tz
from bot.languages.catalogues import offered
from bot.places.labels import zone_label
from bot.places.names import index
from bot.places.search import zones_of
from bot.places.tables import REGIONS, WELL_KNOWN
from bot.places.zones import countries
from bot.reading.values import Typed
from bot.reading.zones import configured_zone, read_zone, suggest_zones

NOW = datetime(2026, 1, 15, 13, 5, tzinfo=UTC).timestamp()

SPELLINGS = {
    "Europe/Berlin": ["Europe/Berlin", "europe/berlin", "BERLIN", "München", "germany", "CEST"],
    "America/New_York": ["new york", "newyork", "EST", "Eastern Standard Time", "US/Eastern"],
    "America/Los_Angeles": ["pacific", "california", "seattle", "PST", "San Jose, USA"],
    "America/Chicago": ["Dallas, Texas", "central time"],
    "America/Sao_Paulo": ["São Paulo", "sao paulo"],
    "Asia/Kolkata": ["india", "delhi", "mumbai", "Asia/Calcutta"],
    "Asia/Shanghai": ["china", "beijing"],
    "Asia/Seoul": ["south korea", "korea"],
    "Asia/Tokyo": ["JST", "japan"],
    "Atlantic/Reykjavik": ["iceland"],
    "Europe/Kyiv": ["Kiev", "ukraine"],
    "Europe/London": ["uk", "U.K.", "britain"],
    "Europe/Madrid": ["spain"],
    "Europe/Oslo": ["oslo", "norway"],
    "Europe/Paris": ["Paris, France"],
    "Pacific/Auckland": ["NZ", "new zealand"],
    "UTC": ["UTC", "gmt", "Etc/UTC", "utc+0", "-00:00"],
    "UTC+05:30": ["UTC+5:30", "+0530", "+530", "GMT + 5.5", "UTC+05:30"],
    "UTC-03:00": ["gmt-3", "UTC−3", "Etc/GMT+3"],
    "UTC+02:00": ["+2"],
    "UTC+14:00": ["+14"],
}


@pytest.mark.parametrize(("zone", "texts"), SPELLINGS.items())
def test_zones_are_read_as_people_type_them(zone, texts):
    assert {text: read_zone(text, NOW, "en").zone for text in texts} == dict.fromkeys(texts, zone)


@pytest.mark.parametrize(
    ("text", "first", "other"),
    [
        ("IST", "Asia/Kolkata", "Europe/Dublin"),
        ("CST", "Asia/Shanghai", "America/Chicago"),
        ("BST", "Asia/Dhaka", "Europe/London"),
        ("usa", "America/New_York", "Pacific/Honolulu"),
        ("australia", "Australia/Sydney", "Australia/Perth"),
        ("georgia", "America/New_York", "Asia/Tbilisi"),
    ],
)
def test_an_ambiguous_name_offers_choices(text, first, other):
    zone, meant, choices, _ = read_zone(text, NOW, "en")
    assert (zone, choices[0], bool(meant)) == (None, first, True)
    assert other in choices


@pytest.mark.parametrize("text", ["berln", "Europe/Berln", "berl", "berlin bananas"])
def test_a_near_miss_is_offered_but_never_taken(text):
    zone, meant, choices, _ = read_zone(text, NOW, "en")
    assert (zone, choices[0], bool(meant)) == (None, "Europe/Berlin", False)


@pytest.mark.parametrize("text", ["+15", "UTC-13", "UTC+5:99", "gmt+", "2", "", "../x"])
def test_nothing_is_made_of_a_broken_offset_or_junk(text):
    assert read_zone(text, NOW, "en")[:2] == (None, ())


@pytest.mark.parametrize("text", ["14:05", "2:05 pm", "14.05", "2pm", "14:01", "2:05"])
def test_the_present_time_offers_the_places_where_it_is_so(text):
    zone, meant, choices, _ = read_zone(text, NOW, "en")
    assert (zone, bool(meant)) == (None, True)
    assert {"Europe/Berlin", "Africa/Lagos"} <= set(choices)
    assert "Europe/London" not in choices


def test_the_present_time_is_enough_where_the_clocks_agree_all_year():
    assert read_zone("18:35", NOW, "en").zone == "Asia/Kolkata"
    assert read_zone("22:05", NOW, "en").zone == "Asia/Tokyo"


def test_the_present_time_may_be_off_across_midnight():
    before_midnight_in_tokyo = datetime(2026, 1, 15, 14, 58, tzinfo=UTC).timestamp()
    assert read_zone("00:01", before_midnight_in_tokyo, "en").zone == "Asia/Tokyo"


def test_abbreviations_follow_daylight_saving():
    clock = tz(read_zone("EST", NOW, "en").zone)
    assert datetime(2026, 7, 1, tzinfo=clock).utcoffset() == timedelta(hours=-4)


def test_an_offset_has_the_sign_that_people_mean():
    assert tz("UTC-03:30").utcoffset(None) == -timedelta(hours=3, minutes=30)


@pytest.mark.parametrize(
    "text", ["../x", "", "Europe", "europe/berlin", "UTC+5", "UTC+15:00", "UTC\n", "zone.tab"]
)
def test_only_exact_zones_are_stored(text):
    assert not is_zone(text)
    with pytest.raises(ValueError, match="Not a time zone"):
        tz(text)


def test_labels_are_short():
    zones = ["America/New_York", "UTC+05:30", "UTC-10:00", "UTC", "Etc/GMT+3"]
    assert list(map(zone_label, zones)) == ["New York", "UTC+5:30", "UTC-10", "UTC", "UTC-3"]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("", "America/New_York"),
        ("ber", "Europe/Berlin"),
        ("europe/lo", "Europe/London"),
        ("york", "America/New_York"),
        ("berln", "Europe/Berlin"),
        ("+2", "UTC+02:00"),
        ("18:35", "Asia/Kolkata"),
    ],
)
def test_suggestions_start_with_the_likeliest(text, first):
    assert suggest_zones(text, NOW, "en")[0] == first


def test_every_listed_zone_exists():
    listed = [*map(zones_of, index("en").values()), *REGIONS.values(), WELL_KNOWN]
    assert [zone for zones in listed for zone in zones if not is_zone(zone)] == []


@pytest.mark.parametrize("zones", REGIONS.values(), ids=REGIONS)
def test_a_region_fits_three_rows_of_buttons(zones):
    assert len(set(zones)) == len(zones) <= 15


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.text() | st.text("0123456789+-:., hapmUTC/", max_size=9),
    st.floats(0, 4e9),
    st.sampled_from(sorted(offered())),
)
def test_any_text_gives_real_zones(text, now, language):
    zone, _, choices, _ = read_zone(text, now, language)
    suggestions = suggest_zones(text, now, language)
    assert 1 <= len(choices) <= 15
    assert 1 <= len(suggestions) <= 25
    for found in {zone or "UTC", *choices, *suggestions}:
        assert is_zone(found)
        assert len(found.encode("ascii")) <= 32
        assert zone_label(found)
        assert tz(found)
    assert is_zone(text) in {True, False}


WHOLE = {
    "America/New_York": "Portland, ME|portland maine|Albany, NY|Hartford, CT, USA|New York 06:31",
    "America/Chicago": "Birmingham, AL|Austin TX|(UTC-06:00) Central Time (US & Canada)",
    "America/Denver": "El Paso, TX|mountain time|MDT",
    "America/Phoenix": "US Mountain Standard Time|(UTC-07:00) Arizona",
    "America/Regina": "Canada Central Standard Time",
    "America/Caracas": "Valencia, Venezuela",
    "Asia/Karachi": "Peshawar, Pakistan|Hyderabad Pakistan",
    "Asia/Kolkata": "Mumbai, IN|it's 18:35|It is 6:35 pm here|۱۸:۳۵",
    "Asia/Shanghai": "(UTC+08:00) Beijing, Hong Kong, Urumqi",
    "Australia/Melbourne": "Melbourne Australia|Melbourne, VIC",
    "Australia/Perth": "Perth, WA",
    "Europe/Berlin": "I’m in Berlin|berlin time please|Berlin (GMT+1)|it's 14:05 in Berlin",
    "Europe/London": "GMT Standard Time|(UTC) London",
    "UTC+05:30": "UTC+5:30 17:35|(UTC+05:30)",
    "UTC+09:00": "ＵＴＣ＋９|UTC+۹",
}


@pytest.mark.parametrize(
    ("zone", "text"), [(zone, text) for zone, texts in WHOLE.items() for text in texts.split("|")]
)
def test_a_place_is_read_whole(zone, text):
    assert read_zone(text, NOW, "en").zone == zone


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Ontario, CA", "America/Los_Angeles America/Toronto"),
        ("Nowhere, Texas", "America/Chicago America/Denver"),
        ("Nowhere, Spain", "Europe/Madrid Atlantic/Canary"),
        ("Cayenne, France", "America/Cayenne"),
        ("Bogotá, DC", "America/Bogota"),
        ("Valencia", "Europe/Madrid America/Caracas"),
        ("Hyderabad", "Asia/Kolkata Asia/Karachi"),
        ("MST", "America/Denver America/Phoenix"),
        ("Mountain Standard Time", "America/Denver America/Phoenix"),
        ("Atlantic Standard Time", "America/Halifax America/Puerto_Rico"),
        ("(UTC-06:00) Central America", "America/Mexico_City"),
        ("Berlin UTC+9", "Europe/Berlin Asia/Tokyo"),
        ("it's 14:05", "Europe/Berlin"),
    ],
)
def test_a_doubtful_place_asks_and_offers_the_right_clock(text, offered):
    zone, _, choices, _ = read_zone(text, NOW, "en")
    assert zone is None
    assert set(offered.split()) <= set(choices)


@pytest.mark.parametrize(
    "text",
    [
        "Russia Time Zone 4",
        "not Berlin",
        "bananas, Berlin",
        "bananas Germany",
        "on weekdays, Germany",
        "Berlin" + "," * 100 + "Texas",
    ],
)
def test_a_known_word_among_unknown_ones_is_not_enough(text):
    assert read_zone(text, NOW, "en").zone is None


def test_every_suggestion_reads_as_its_zone_some_minutes_later():
    for zone in (*countries(), "UTC", "UTC-03:00"):
        label = f"{zone_label(zone)} {datetime.fromtimestamp(NOW, tz(zone)):%H:%M}"
        assert read_zone(label, NOW + 20 * 60, "en").zone == zone


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("EST", "EST"),
        ("berlin", "Europe/Berlin"),
        ("mst", "America/Denver"),
        ("Mountain Standard Time", "America/Denver"),
        ("Valencia", "Europe/Madrid"),
        ("Paris, Texas", "America/Chicago"),
        ("Portland, US", "America/Los_Angeles"),
        ("Bilbao, Spain", "Europe/Madrid"),
        ("Hartford, CT", "America/New_York"),
        ("Birmingham", "Europe/London"),
        ("Hyderabad", "Asia/Kolkata"),
        ("Milano", "Europe/Rome"),
        ("Kleinstadt, Germany", "Europe/Berlin"),
        ("gmt+", None),
        ("Nowhere, CT", None),
        ("IST", None),
        ("usa", None),
        ("berln", None),
    ],
)
def test_a_setting_takes_the_usual_meaning_of_a_name(text, zone):
    assert configured_zone(text) == zone


def test_clocks_are_told_from_places():
    clocks = ["EST", "gmt", "(CET)", "UTC+2", "+2", "eastern time", "India Standard Time"]
    places = ["Berlin", "berlin time", "LA", "uk", "Europe/London", "Hartford, CT", "bananas", ""]
    typed = [text for text in clocks + places if read_zone(text, NOW, "en").typed is Typed.CLOCK]
    assert typed == clocks


def test_two_zones_may_share_a_clock_for_part_of_the_year():
    july = NOW + 180 * 86400
    assert same_clock("America/Phoenix", "America/Denver", NOW)
    assert not same_clock("America/Phoenix", "America/Denver", july)
    assert same_clock("Europe/London", "UTC+01:00", july)
