"""A player's say in their data, on each platform."""

import json

from sqlalchemy import select

from storage.tables import metadata


async def everything(world):
    async with world.database.read() as connection:
        return {t.name: (await connection.execute(select(t))).all() for t in metadata.sorted_tables}


async def test_the_export_has_every_game_but_no_live_code(world):
    ann = world.person()
    await ann.win("fruit")
    await ann.guess(*await world.wrong("breaker"), "breaker")
    await ann.command("remind", time="20:00 berlin")
    sent = await ann.tap(await ann.command("privacy"), "Send me my data")
    assert not sent.public
    data = json.loads(await world.document(sent))
    games = {game["variant"]: game for game in data["games"]}
    assert games["fruit"]["code"] == await world.code("fruit")
    assert games["classic"]["code"] == "hidden until the game ends"
    assert games["classic"]["day"] == "2026-06-15"
    assert [identity["id"] for identity in data["identities"]] == [str(ann.user.id)]
    assert [reminder["zone"] for reminder in data["schedules"]] == ["Europe/Berlin"]


async def test_no_name_or_message_is_stored_and_deleting_leaves_nothing(world):
    ann, bob = world.person("Annabelle"), world.person("Bob")
    await ann.say("my secret diary")
    await ann.say("apple apple pear pear")
    await ann.tap(await ann.win(), "Share")
    await ann.command("remind", time="20:00 berlin")
    await bob.win()
    stored = str(await everything(world))
    assert not any(word in stored for word in ("Annabelle", "diary", "apple"))

    question = await ann.tap(await ann.command("privacy"), "Delete my data")
    world.clock.advance(minutes=11)
    question = await ann.tap(question, "Yes")
    assert "cannot be undone" in question
    assert "is deleted" in await ann.tap(question, "Yes")
    left = await everything(world)
    assert str(ann.user.id) not in str(left["identities"])
    assert [len(left[table]) for table in ("players", "games", "schedules")] == [1, 1, 0]


async def test_a_redelivered_deletion_does_not_take_later_games(direct):
    ann = direct.person()
    question = await ann.tap(await ann.command("privacy"), "Delete my data")
    yes = ann.request(button=question.data("Yes"))
    await ann.send(yes)
    await ann.win()
    await ann.send(yes)
    assert "Played 1" in await ann.command("stats")


async def test_leaving_a_server_removes_its_settings_and_no_streak(discord):
    admin = discord.person(admin=True)
    await admin.command("announce", time="9 berlin")
    await admin.win()
    discord.client.dispatch("guild_remove", discord.client.get_guild(discord.guild.id))
    await discord.env.settle()
    await discord.client.in_flight.finish()
    left = await everything(discord)
    assert left["chats"] == left["members"] == left["schedules"] == []
    assert "Streak 1" in await admin.say("/stats")
