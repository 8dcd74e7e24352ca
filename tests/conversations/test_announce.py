"""The daily post and reminders, on each platform."""


def posts(world):
    return [message for message in world.public_messages() if "new puzzles are here" in message]


async def test_one_command_gives_one_post_a_day_whose_buttons_open_a_private_board(world):
    admin, ann = world.person("Admin", admin=True), world.person("Ann")
    done = await admin.in_room("announce", time="09:00", timezone="Europe/Berlin")
    assert "Next post: tomorrow at 09:00" in done
    await world.at("2026-06-16 08:59", "Europe/Berlin")
    assert posts(world) == []
    await world.at("2026-06-16 09:00", "Europe/Berlin")
    await world.restart()
    await world.at("2026-06-16 09:01", "Europe/Berlin")
    [post] = posts(world)
    assert "Fruit Code #167" in post
    assert "Code Breaker #167" in post
    assert "The post for today went out at 09:00" in await admin.in_room("announce")

    world.clock.set("2026-06-18 00:30", "Europe/Berlin")
    board = await ann.tap(post, "Play Fruit Code")
    assert "Fruit Code #169 · 0/5" in board
    assert not board.public
    assert [shown.text for shown in posts(world)] == [post.text]


async def test_an_admin_can_set_it_up_by_taps_alone_preview_it_and_stop_it(world):
    admin = world.person(admin=True)
    zone = await admin.tap(await admin.in_room("announce"), "17:00")
    assert "17:00 in which time zone?" in zone
    done = await admin.tap(await admin.tap(zone, "Europe"), "London")
    assert "Next post: today at 17:00" in done
    assert "Fruit Code #166" in await admin.tap(done, "Preview")
    done = await admin.tap(done, "Turn recap off")
    assert "recap: off" in done
    assert "is off" in await admin.in_room("announce", time="off")
    previews = len(posts(world))
    await world.at("2026-06-16 18:00")
    assert len(posts(world)) == previews


async def test_an_unreadable_time_or_an_unclear_zone_is_asked_about(world):
    admin = world.person(admin=True)
    assert "can't read 25:00 as a time" in await admin.in_room("announce", time="25:00")
    question = await admin.in_room("announce", time="9:30 PM", timezone="usa")
    done = await admin.tap(question, "Chicago")
    assert "21:30, Chicago time" in done


async def test_the_recap_counts_those_who_played_through_the_post(world):
    await world.person("Admin", admin=True).in_room("announce", time="9", timezone="UTC")
    await world.at("2026-06-16 09:00")
    [post] = posts(world)
    for name in ("Ann", "Bob", "Cat"):
        person = world.person(name)
        await person.tap(post, "Fruit Code")
        await person.say((await world.wrong("fruit"))[0])
        await person.say(await world.code("fruit"))
    await world.person("Stranger").say(f"{await world.code('fruit')} fruit")
    await world.at("2026-06-17 09:00")
    assert "3 people played.\nOur streak: 1 day." in posts(world)[1]
    assert "Fruit Code: 3 solved it. It typically took two guesses." in posts(world)[1]
    assert posts(world)[1].picture


async def test_a_reminder_confirms_the_zone_comes_once_and_can_be_stopped(world):
    ann = world.person()
    await ann.win()
    question = await ann.command("remind", time="20:00")
    assert "is it 12:00 for you" in question
    zones = await ann.tap(await ann.tap(question, "No"), "Europe")
    assert "20:00, Berlin time" in await ann.tap(zones, "Berlin")
    before = len(ann.direct_messages())
    for when in ["2026-06-15 20:00", "2026-06-16 19:59", "2026-06-16 20:00", "2026-06-16 21:00"]:
        await world.at(when, "Europe/Berlin")
    [nudge] = ann.direct_messages()[before:]
    assert f"today ends {world.countdown(4, ago=1)}" in nudge
    assert "Fruit Code #167: keep your 1-day streak going" in nudge
    assert nudge.labels == ["🍎 Play Fruit Code", "Pause", "Stop reminders"]
    assert "is off" in await ann.tap(nudge, "Stop")
    before = len(ann.direct_messages())
    await world.at("2026-06-17 20:00", "Europe/Berlin")
    assert len(ann.direct_messages()) == before


async def test_only_an_admin_is_offered_the_post_along_with_a_reminder(world):
    ann, admin = world.person("Ann"), world.person("Admin", admin=True)
    assert "Set up the daily post" not in (await ann.in_room("remind", time="8pm")).labels
    assert "more than one time zone" in await admin.command("remind", time="8pm usa")
    offer = await admin.in_room("remind", time="8pm")
    assert "20:00 in which time zone?" in await admin.tap(offer, "Set up the daily post")
