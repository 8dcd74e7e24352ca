"""A restore undoes play, yet costs no streak and tells a chat nothing twice."""

import pytest

from bot.chat import Room
from bot.engine.days import DAY
from bot.service.core import outages
from bot.service.recap import recaps
from bot.spans import without_markup
from tests.service.test_attendance import all_chats
from tests.storage.test_restoring import erase

CLUB = Room("club")


@pytest.fixture
def site(site):
    """At noon yesterday, since a restore distrusts moments far ahead of the real time."""
    site.clock.advance(seconds=-site.clock() % DAY - 1.5 * DAY)
    return site


async def recap(world, day):
    chats = await world.service.query(all_chats)
    [found] = (await recaps(world.service, chats, day)).values()
    return found


async def test_an_undone_solve_breaks_no_streak_and_excuses_nobody_else(site):
    site.clock.advance(days=-1)
    async with site.running() as world:
        ann, bob = (world.person(name, CLUB) for name in ("Ann", "Bob"))
        await ann.win()
        await bob.win()
        site.clock.advance(days=1)
        saved = await site.back_up()
        await ann.win()
        await bob.lose()
    await site.restore(saved)
    site.clock.advance(days=1)
    async with site.running() as world:
        assert "Streak 2" in await world.person("Ann", CLUB).win()
        assert "Streak 1" in await world.person("Bob", CLUB).win()
        assert (await recap(world, site.clock.day())).turnout.streak == 3


async def test_a_date_that_the_operator_has_excused_since_stays_excused(site):
    async with site.running() as world:
        await world.person("Ann").win()
        saved = await site.back_up()
        await world.service.transact(outages.pardon, [site.clock.day() + 1])
    await site.restore(saved)
    site.clock.advance(days=2)
    async with site.running() as world:
        assert "Streak 2" in await world.person("Ann").win()


@pytest.mark.parametrize("leaver", [None, "Dee"])
async def test_solves_that_were_told_are_not_counted_again(site, leaver):
    day = site.clock.day()
    async with site.running() as world:
        for name in ("Ann", "Bob", "Cy", "Dee"):
            await world.person(name, CLUB).win()
        saved = await site.back_up()
        told = (await recap(world, day)).solves
        assert told
        if leaver:
            site.clock.advance(minutes=1)
            await erase(world.person(leaver))
    await site.restore(saved)
    async with site.running() as world:
        assert list((await recap(world, day)).solves) == ([] if leaver else told)


async def test_no_post_or_reminder_comes_again(site):
    async with site.running() as world:
        ann = world.person("Ann", CLUB, admin=True)
        await ann.command("announce", time="13:00 UTC")
        await ann.command("remind", time="13:00 UTC")
        saved = await site.back_up()
        site.clock.advance(hours=1)
        await world.tick()
        assert len(world.platform.texts) == 2
    await site.restore(saved)
    async with site.running() as world:
        await world.tick()
        assert world.platform.texts == []
        site.clock.advance(days=1)
        await world.tick()
        assert len(world.platform.texts) == 2


async def test_a_list_of_shares_keeps_its_message_and_later_lines_but_not_a_leaver(site):
    async with site.running() as world:
        await world.person("Admin", CLUB, admin=True).command("announce", shares="list")
        ann, bob, cy = (world.person(name, CLUB) for name in ("Ann", "Bob", "Cy"))
        for person in (ann, bob, cy):
            await person.win()
        await ann.command("share")
        saved = await site.back_up()
        site.clock.advance(minutes=1)
        await bob.command("share")
        await world.tick()
        await erase(ann)
        mailbox = world.platform
    await site.restore(saved)
    site.clock.advance(minutes=1)
    async with site.running() as world:
        world.platform = mailbox
        await world.person("Cy", CLUB).command("share")
        await world.tick()
    [shown] = mailbox.messages.values()
    listed = without_markup(shown.text).split("\n\n")[1]
    assert listed == "Bob · Fruit Code 1/5 🎯\nCy · Fruit Code 1/5 🎯"
