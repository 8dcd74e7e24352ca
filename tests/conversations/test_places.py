"""Places are read in the player's language, and off the event loop."""

import threading

import pytest

from bot.chat import Request, Room
from bot.places import towns


def request(clock, zone, locale):
    options = {"zone": zone}
    return Request(
        "direct", "ann", "1", clock(), command="timezone", options=options, locale=locale
    )


@pytest.fixture
def readers(monkeypatch):
    """The threads that have read the table of towns."""
    seen, table = set(), towns.table
    monkeypatch.setattr(towns, "table", lambda: seen.add(threading.current_thread()) or table())
    return seen


async def test_a_place_is_read_and_named_in_the_players_language(direct, readers):
    assert "Вена" in await direct.person(language="ru").command("timezone", zone="Австрия")
    assert readers
    assert threading.current_thread() not in readers


async def test_a_suggestion_is_in_the_players_language_and_reads_back(direct, bot, clock, readers):
    found = await bot.complete(request(clock, "Österr", "de"), "zone")
    assert found["Europe/Vienna"] == "Wien 14:00"
    assert "Wien" in await direct.person(language="de").command("timezone", zone="Wien 14:00")
    assert readers
    assert threading.current_thread() not in readers


async def test_the_time_in_an_unknown_place_settles_its_zone(direct):
    direct.clock.set("2026-12-15 12:00")
    budi = direct.person(language="id")
    asked = await budi.command("timezone", zone="Kalimantan Timur")
    assert "Jam berapa" in asked
    assert [label.split()[0] for label in asked.labels[:3]] == ["Jakarta", "Makassar", "Jayapura"]
    assert "Makassar" in await budi.say("20.00")


@pytest.mark.parametrize("command", ["remind", "announce"])
@pytest.mark.parametrize(
    ("language", "text", "offered"),
    [
        ("ru", "в 20:00 в Туле", "Москва"),
        ("pt-BR", "20h em Franca", "São Paulo"),
        ("pt-BR", "20h PT", "Lisboa"),
        ("de", "20 Uhr Bayern", "Berlin"),
        ("uk", "о 20:00 у Сумах", "Київ"),
        ("id", "jam 20 Kalimantan Timur", "Makassar"),
        ("es", "20:00 Guadalajara", "Madrid"),
        ("fr", "20h à Laval", "Paris"),
    ],
)
async def test_a_doubtful_place_beside_a_time_is_asked_about(
    direct, command, language, text, offered
):
    room = Room("server", "daily") if command == "announce" else None
    asked = await direct.person("Ann", room, admin=True, language=language).command(
        command, time=text
    )
    assert any(offered in label for label in asked.labels)
