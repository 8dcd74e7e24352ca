"""Choosing a time zone, on each platform."""


async def test_a_zone_is_read_as_people_type_it_and_confirmed_with_the_local_time(world):
    ann = world.person()
    for typed, time in [
        ("Europe/Berlin", "14:00"),
        ("NEW YORK", "08:00"),
        ("india", "17:30"),
        ("CET", "14:00"),
        ("utc+5:30", "17:30"),
        ("17:45", "17:45"),
    ]:
        assert f"where it is {time}" in await ann.command("timezone", zone=typed)


async def test_an_ambiguous_or_unknown_zone_gets_buttons(world):
    ann = world.person()
    assert "17:30" in await ann.tap(await ann.command("timezone", zone="IST"), "Kolkata")
    assert "07:00" in await ann.tap(await ann.command("timezone", zone="usa"), "Chicago")
    assert "No clock shows 12:15" in await ann.command("timezone", zone="12:15")
    unknown = await ann.command("timezone", zone="<b>@everyone")
    assert "where <b>@everyone is." in unknown
    regions = await ann.tap(unknown, "Somewhere else")
    assert "21:00" in await ann.tap(await ann.tap(regions, "East Asia"), "Tokyo")


async def test_the_zone_is_offered_once_on_the_first_finished_board(world):
    ann = world.person()
    board = await ann.lose("fruit")
    assert "Is it 12:00 for you?" in board
    assert "Is it" not in await ann.win("breaker")
    assert "Your time zone is now UTC" in await ann.tap(board, "Yes")
