"""Places are read in the player's language, and off the event loop."""

import threading

import pytest

from bot.chat import Request
from bot.places import towns


def request(clock, zone, locale):
    options = {"zone": zone}
    return Request("direct", "ann", "1", clock(), "timezone", options, locale=locale)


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
