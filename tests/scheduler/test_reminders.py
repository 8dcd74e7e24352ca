"""Who is reminded, and of what."""

import asyncio

import pytest

from tests.conversations.test_linking import link


@pytest.fixture
async def ann(direct):
    ann = direct.person()
    await ann.command("remind", time="20:00 UTC")
    return ann


async def evening(world, day):
    before = len(world.platform.sent)
    await world.at(f"2026-{day} 20:00")
    return "".join(world.platform.texts[before:])


async def test_a_finished_day_or_a_daily_tried_just_once_brings_no_reminder(direct, ann):
    await ann.lose("breaker")
    for day in (15, 16, 17):
        direct.clock.set(f"2026-06-{day} 12:00")
        await ann.win()
    assert await evening(direct, "06-17") == ""
    assert (await evening(direct, "06-18")).endswith("#169: keep your 3-day streak going.")


async def test_it_rests_after_14_days_without_play_and_wakes_with_a_guess(direct, ann):
    await ann.win()
    assert "Fruit Code" in await evening(direct, "06-29")
    assert await evening(direct, "06-30") == ""
    assert "rests" in await ann.command("remind")
    await ann.win("breaker")
    assert "Code Breaker" in await evening(direct, "07-01")


async def test_it_follows_the_player_to_a_new_zone(direct, ann):
    await ann.command("timezone", zone="new york")
    assert await evening(direct, "06-15") == ""
    await direct.at("2026-06-15 20:00", "America/New_York")
    assert len(direct.platform.sent) == 1


async def test_one_that_is_set_and_stopped_in_the_same_moment_is_off(direct):
    bob = direct.person("Bob")
    await asyncio.gather(bob.command("remind", time="20:00 UTC"), bob.command("remind", time="off"))
    assert await evening(direct, "06-15") == ""


async def test_a_pause_lasts_until_the_next_guess_and_keeps_the_time(direct, ann):
    await ann.win()
    assert "paused" in await ann.command("remind", time="pause")
    await direct.restart()
    await ann.command("fruit")
    assert await evening(direct, "06-16") == ""
    await ann.win()
    assert "paused" not in await ann.command("remind")
    assert "Fruit Code" in await evening(direct, "06-17")


async def test_a_guess_on_a_shared_board_ends_a_pause(direct, ann):
    await ann.command("remind", time="pause")
    await direct.in_group().command("together")
    assert "paused" in await ann.command("remind")
    await direct.in_group().guess("1122", "together")
    assert "paused" not in await ann.command("remind")


async def test_a_button_or_a_new_time_ends_a_pause(direct, ann):
    paused = await ann.tap(await ann.command("remind"), "Pause")
    assert "I will message you at 20:00" in await ann.tap(paused, "Resume")
    assert "paused" in await ann.say("pause my reminders")
    assert "paused" not in await ann.command("remind", time="20:00")
    assert "waiting" in await evening(direct, "06-15")


async def test_a_pause_goes_with_its_reminder_and_not_to_a_linked_account(direct, ann):
    there = direct.person(platform="telegram")
    for time in ("9:00 UTC", "pause", "off"):
        await there.command("remind", time=time)
    await link(there, ann)
    assert "paused" not in await ann.command("remind")


async def test_no_link_pauses_it_and_a_room_learns_no_time(direct, ann):
    assert "paused" not in await ann.send(ann.request(command="start", text="go:remind-pause"))
    assert "paused" not in await direct.person("Bob").command("remind", time="pause")
    told = await direct.in_group().command("remind", time="pause")
    assert told.text == "Your reminder is paused until you next play."


@pytest.mark.parametrize("text", ["pause until friday", "don't pause", "pause 3 days"])
async def test_a_pause_with_other_words_is_not_taken_for_a_plain_one(ann, text):
    await ann.command("remind", time=text)
    assert "paused" not in await ann.command("remind")


@pytest.mark.parametrize(
    ("language", "word"),
    [
        *{"de": "pausieren", "es": "pausa", "fr": "mettre en pause", "id": "jeda"}.items(),
        *{"pt-BR": "pausar", "ru": "пауза", "uk": "призупинити"}.items(),
    ],
)
async def test_a_pause_is_typed_in_any_language(direct, ann, language, word):
    await direct.person(language=language).command("remind", time=word)
    assert await evening(direct, "06-15") == ""
