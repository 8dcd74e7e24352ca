"""A database that each release filled, and the buttons that it sent, after an upgrade."""

import json
import re

import pytest

from bot.chat import Room
from bot.service import web
from storage.schema import revision_of, revisions
from tests.released.snapshot import SAVED_AT, SESSION, press_each, read_rows
from tests.worlds.clock import Clock

CLUB = Room("100", "101")
TODAY = Clock(SAVED_AT).day()


def person(world, name, room=None, platform="discord"):
    return world.person(name, room, platform=platform)


async def press(person, button):
    request = person.request(button=button["data"], pressed_in_public=button["public"])
    return await person.send(request)


async def press_saved(person, start):
    """Press the button that the release sent them last, of those whose data begins so."""
    theirs = (
        b
        for b in person.world.release.buttons
        if (b["platform"], b["user"]) == (person.platform, person.name)
    )
    return await press(person, [b for b in theirs if b["data"].startswith(start)][-1])


async def stored_game(person, key):
    rows = await read_rows(person.world.database)
    players = {(row["platform"], row["id"]): row["player_id"] for row in rows["identities"]}
    wanted = players[person.platform, person.name], key
    return next(row for row in rows["games"] if (row["player_id"], row["key"]) == wanted)


def streak(screen):
    return int(re.search(r"streak\D{1,3}(\d+)", screen.text, re.IGNORECASE)[1])


async def test_every_old_value_is_still_there(upgraded, release):
    assert await revision_of(upgraded) == revisions()[-1]
    rows = await read_rows(upgraded)
    rows["install"] = [row for row in rows["install"] if row["name"] != "uptimes"]  # new
    for chat in release.rows["chats"]:
        del chat["streaks"]  # a cache, which test_chats.py follows into chat_days
    for table, old_rows in release.rows.items():
        kept = [{column: row[column] for column in old_rows[0]} for row in rows[table]]
        assert sorted(kept, key=json.dumps) == sorted(old_rows, key=json.dumps), table


async def test_every_sent_button_still_works(world):
    working = [button for button in world.release.buttons if button["outcome"] == "answered"]
    expired = [button for button in world.release.buttons if button["outcome"] == "expired"]
    assert len(working) + len(expired) == len(world.release.buttons)
    broken = [
        (button["data"], outcome)
        async for button, outcome in press_each(world, working + expired)
        if outcome not in ("answered", button["outcome"])
    ]
    assert not broken


async def test_a_streak_goes_on(world):
    ann = person(world, "Ann", CLUB)
    assert streak(await ann.win()) == 6
    world.clock.advance(days=1)
    assert streak(await ann.win()) == 7


async def test_a_streak_goes_on_over_an_excused_date(world):
    bob = person(world, "Bob", platform="telegram")
    assert streak(await bob.win(day=TODAY + 1)) == 6


async def test_a_half_filled_row_goes_on(world):
    ann, key = person(world, "Ann", CLUB), f"fruit.{TODAY}"
    [first] = (await stored_game(ann, key))["guesses"].split()
    await press_saved(ann, f"peg:{key}:1:3")
    board = await press_saved(ann, f"peg:{key}:1:4")
    await ann.tap(board, "Check")
    assert (await stored_game(ann, key))["guesses"].split() == [first, "2534"]


async def test_check_plays_the_row_that_was_waiting(world):
    cy, key = person(world, "Cy"), f"classic.{TODAY}"
    assert streak(await press_saved(cy, f"check:{key}")) == 1
    assert (await stored_game(cy, key))["guesses"] == await world.code("breaker")


async def test_a_kept_guess_is_played(world):
    dee = person(world, "Dee")
    [button] = [b for b in world.release.buttons if re.match(r"kept:\w+:fruit", b["data"])]
    assert streak(await press(dee, button)) == 1


async def test_a_challenge_is_finished(world):
    gus = person(world, "Gus", CLUB)
    [key] = [row["key"] for row in world.release.rows["games"] if row["key"].startswith("c.")]
    await gus.guess("1356")
    game = await stored_game(gus, key)
    assert (game["guesses"], game["finished_at"]) == ("1122 1356", world.clock())


async def test_a_row_on_a_shared_board_goes_on(world):
    gus = person(world, "Gus", CLUB)
    [board] = [
        row["id"] for row in world.release.rows["group_games"] if row["channel"] == CLUB.channel
    ]
    route = "tap" if world.release.revision == "0001" else "own"
    world.clock.advance(seconds=5)  # it was saved at the very moment of the board's last guess
    for key in ("6", "6", "check"):
        await press_saved(gus, f"{route}:{board}:{key}")
    guesses = (await read_rows(world.database))["group_guesses"]
    assert [row["guess"] for row in guesses if row["game_id"] == board] == ["1122", "4566"]


async def test_linked_accounts_stay_one_and_a_pending_link_is_confirmed(world):
    await press_saved(person(world, "Ivy", platform="telegram"), "link:")
    identities = (await read_rows(world.database))["identities"]
    for name in ("Hal", "Ivy"):
        here, there = (row["player_id"] for row in identities if row["id"] == name)
        assert here == there


async def test_the_post_and_the_reminder_go_out_once_when_due(world):
    for time, recipients in [("12:04", []), ("12:05", ["100"]), ("20:00", ["100", "Ann"])]:
        await world.at(f"2026-06-15 {time}")
        await world.restart()
        world.clock.advance(seconds=30)
        await world.tick()
        assert [address.chat for _, address, _ in world.platform.sent] == recipients


@pytest.mark.parametrize("release", ["0001"], indirect=True)
async def test_an_old_chat_stays_english_whatever_the_default_becomes(world):
    world.service.languages.default = "es"
    await world.at("2026-06-15 12:05")
    [post] = world.platform.texts
    assert "new puzzles are here" in post


@pytest.mark.parametrize("release", ["0001"], indirect=True)
async def test_an_old_player_whose_app_is_spanish_is_told_once_how_to_go_back(world):
    ann = world.person("Ann", platform="discord", language="es-ES")
    first, second = await ann.command("stats"), await ann.command("stats")
    assert "Jugados" in second
    assert first.text == f"{second.text}\n\nI have switched to Español. /language goes back."


@pytest.mark.parametrize("release", ["0005"], indirect=True)
async def test_a_session_on_the_web_board_goes_on(world):
    visitor = (await web.live_session(world.service.sessions, SESSION, world.clock())).user
    assert visitor[:3] == ("discord", "Quin", "Quin")


@pytest.mark.parametrize("release", ["0005"], indirect=True)
async def test_a_date_that_the_operator_excused_stays_excused(world):
    assert streak(await person(world, "Lea").win()) == 14


@pytest.mark.parametrize("release", ["0005"], indirect=True)
async def test_a_chosen_language_stays(world):
    assert "1 gespielt" in await person(world, "Pia", platform="telegram").command("stats")
