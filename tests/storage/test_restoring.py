"""A restore undoes play, and never a deletion, a withdrawal or a sign-out."""

import pytest

from bot.chat import Room
from bot.service import membership, today, web
from storage import files
from tests.conversations.test_linking import link

CLUB = Room("club", "general")


def person(world, name, platform="discord", room=None):
    world.clock.advance(seconds=1)
    return world.person(name, room, admin=True, platform=platform)


async def erase(person):
    question = await person.tap(await person.command("privacy"), "Delete my data")
    assert "is deleted" in await person.tap(question, "Yes")


async def unlink(person, keeper):
    question = await person.tap(await person.command("link"), "Unlink")
    assert "afresh" in await person.tap(question, f"Keep it on {keeper}")


async def be_named(world, name, named=True, platform="discord"):
    request = person(world, name, platform, CLUB).request()
    await world.service.write(request, today.choose_naming, CLUB, named)


async def joined(site, *names):
    async with site.running() as world:
        for name in names:
            await person(world, name).guess("1122", "fruit")


async def people(site):
    return [name for [name] in await site.sql("SELECT id FROM identities")]


async def test_whoever_deleted_their_data_stays_gone_and_the_rest_is_undone(site, known_code):
    async with site.running() as world:
        for name in ("Ann", "Bob", "Cy", "Dee"):
            await person(world, name, room=CLUB).guess("1122", "fruit")
            await be_named(world, name)
        for name in ("Ann2", "Cy2", "Dee2"):
            await person(world, name, "telegram").guess("1122", "fruit")
        await link(person(world, "Ann"), person(world, "Ann2", "telegram"))
        starter = person(world, "Ann", room=CLUB)
        starter.can_whisper = False
        board = await starter.command("together")
        for name, pegs in (("Ann", "🔴" * 4), ("Bob", "🔶" * 4), ("Guest", "⭐" * 4)):
            guest = person(world, name, room=CLUB)
            guest.can_whisper = False
            world.clock.advance(minutes=2)
            for label in (*pegs, "Check"):
                await guest.tap(board, label)
        assert len(await site.sql("SELECT * FROM group_guesses WHERE name <> ''")) == 3
        guest = "SELECT player_id FROM identities WHERE id = 'Guest'"
        await site.sql(f"DELETE FROM players WHERE id IN ({guest})")  # known only to the board
        saved = await site.back_up()

        await erase(person(world, "Ann2", "telegram"))
        await erase(person(world, "Guest"))
        await link(person(world, "Cy"), person(world, "Cy2", "telegram"))
        await erase(person(world, "Cy"))
        await person(world, "Cy").guess("3344", "fruit")  # back, as someone new
        await link(person(world, "Dee2", "telegram"), person(world, "Dee"))
        await person(world, "Bob").guess("3344", "fruit")
    said = await site.restore(saved)
    assert "Deletions since the backup were carried over: 3 players and 0 chats" in said
    assert "could not" not in said
    assert await people(site) == ["Bob", "Dee", "Dee2"]
    assert await site.sql("SELECT guesses FROM games") == [("1122",)] * 3
    assert await site.sql("SELECT name FROM members") == [("Bob",), ("Dee",)]
    assert await site.sql("SELECT name FROM group_guesses") == [("",), ("",), ("Bob",)]
    assert await site.sql("SELECT started_by FROM group_games") == [("",)]


async def test_withdrawals_and_a_chats_departure_stand(site):
    async with site.running() as world:
        for name in ("Ann", "Bob", "Cy"):
            await person(world, name).guess("1122", "fruit")
            await be_named(world, name)
            await person(world, name).command("remind", time="20:00 UTC")
        for chat in ("club", "quiet", "gone", "renamed"):
            admin = person(world, "Dee", room=Room(chat))
            await admin.command("announce", time="9:00 tokyo")
        await person(world, "Eve", room=Room("gone")).guess("1122", "fruit")
        await person(world, "Fay", room=Room("twin")).guess("1122", "fruit")
        await link(person(world, "Bob"), person(world, "Bob2", "telegram"))
        saved = await site.back_up()

        await person(world, "Cy2", "telegram").guess("1122", "fruit")
        await link(person(world, "Cy2", "telegram"), person(world, "Cy"))
        for name in ("Ann", "Cy"):
            await be_named(world, name, False)
            await person(world, name).command("remind", time="off")
        await unlink(person(world, "Bob"), "Discord")
        await person(world, "Dee", room=Room("quiet")).command("announce", time="off")
        await world.service.transact(membership.move_chat, "discord", "renamed", "twin")
        for chat in ("gone", "twin"):
            await world.service.transact(membership.forget_chat, "discord", chat, world.clock())
    assert "0 players and 3 chats stay deleted" in await site.restore(saved)
    assert await site.sql("SELECT name FROM members WHERE name IS NOT NULL") == [("Bob",)]
    assert await site.sql("SELECT external_id FROM chats") == [("club",), ("quiet",)]
    active = "SELECT user_id, external_id FROM schedules LEFT JOIN chats ON chats.id = chat_id"
    assert await site.sql(f"{active} WHERE minute IS NOT NULL") == [("", "club"), ("Bob", None)]
    assert {"Eve", "Fay", "Bob2"} & set(await people(site)) == {"Eve", "Fay"}
    assert "Tokyo" in str(await site.sql("SELECT kept_zones FROM players"))


async def test_a_link_that_was_made_and_undone_since_leaves_both_their_history(site):
    async with site.running() as world:
        ann, twin = person(world, "Ann"), person(world, "Ann2", "telegram")
        for side in (ann, twin):
            await side.guess("1122", "fruit")
        saved = await site.back_up()
        await link(ann, twin)
        await unlink(ann, "Telegram")
    await site.restore(saved)
    assert await people(site) == ["Ann", "Ann2"]


async def test_every_session_link_and_launch_ends(site):
    tokens = [web.new_token(name) for name in ("session", "link")]
    launched = site.clock() - 60
    async with site.running() as world:
        ann = person(world, "Ann", "telegram")
        await world.service.write(ann.request(), web.begin_session, tokens[0])
        await world.service.write(ann.request(), web.offer_link, tokens[1])
        assert await web.live_session(world.service.sessions, tokens[0], world.clock())
        saved = await site.back_up()
    assert "Every web session has ended" in await site.restore(saved)
    assert await site.sql("SELECT * FROM web_sessions") == []
    site.clock.advance(hours=1)
    async with site.running() as world:
        for name in ("Ann", "Unknown to the backup"):
            request = person(world, name, "telegram").request
            with pytest.raises(web.LaunchSpent):
                await world.service.write(request(), web.begin_launched_session, name, launched)
            await world.service.write(request(), web.begin_launched_session, name, world.clock())


@pytest.mark.parametrize("how", ["rows", "tables", "another install"])
async def test_a_lost_database_deletes_nobody_and_the_restore_admits_it(site, how):
    await joined(site, "Ann", "Bob")
    saved = await site.back_up()
    await site.empty("tables" if how == "tables" else "rows")
    if how == "another install":
        await joined(site.with_settings(site.folder / "other"), "Cy")
    assert "Deletions could not be carried over" in await site.restore(saved)
    assert await people(site) == ["Ann", "Bob"]
    await site.run_a_day()


async def test_a_newer_backup_stands_in_for_a_lost_database(site):
    await joined(site, "Ann", "Bob")
    saved = await site.back_up()
    async with site.running() as world:
        await erase(person(world, "Ann"))
        await world.database_watch.backup.run()
    await site.empty("tables")
    assert "Those up to" in await site.restore(saved)
    assert await people(site) == ["Bob"]


@pytest.mark.parametrize("table", ["players", "schedules"])
async def test_rows_that_were_deleted_by_accident_come_back(site, table):
    async with site.running() as world:
        await person(world, "Ann").command("remind", time="20:00 UTC")
    saved = await site.back_up()
    await site.sql(f"DELETE FROM {table}")
    assert ("brings back 1 player" in await site.restore(saved)) == (table == "players")
    assert await site.sql("SELECT user_id, minute FROM schedules") == [("Ann", 1200)]


async def test_restoring_one_backup_after_another_forgets_no_deletion_and_invents_none(site):
    await joined(site, "Ann", "Bob")
    first = await site.back_up("first.db")
    await joined(site, "Cy", "Dee")
    second = await site.back_up("second.db")
    async with site.running() as world:
        await erase(person(world, "Ann"))
        await erase(person(world, "Dee"))
    await site.restore(first)
    for kept in site.backups.glob("*.db"):
        files.remove(kept)
    assert "which was older" in await site.restore(second)
    assert await people(site) == ["Bob", "Cy"]

    await site.restore(first)
    site.clock.advance(hours=1)
    async with site.running() as world:
        await erase(person(world, "Bob"))
    await site.restore(second)
    assert await people(site) == ["Cy"]
