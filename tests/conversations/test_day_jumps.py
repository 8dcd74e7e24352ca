"""No change of zone ends a day unasked, and what was understood is saved before any question."""

import pytest

from bot.chat import Button, Room
from bot.commands.targets import addressed

SERVER = Room("server")
WARNING = "would end your day now"
DATES = "Monday 15 June → Tuesday 16 June"


@pytest.fixture
async def ann(direct, clock):
    """She has begun today's puzzle, at an hour when it is tomorrow in Tokyo."""
    clock.set("2026-06-15 20:00")
    ann = direct.person()
    await ann.guess(*await direct.wrong("fruit"), "fruit")
    return ann


def press(person, data, **fields):
    [[button]] = addressed([[Button("", data)]], person.request(**fields))
    return person.send(person.request(button=button.data, **fields))


async def answering(person, *texts):
    return [await person.say(text) for text in texts][-1]


ROUTES = {
    "command": lambda ann: ann.command("timezone", zone="tokyo"),
    "typed": lambda ann: answering(ann, "timezone", "tokyo"),
    "button": lambda ann: press(ann, "zone:Asia/Tokyo"),
    "offer": lambda ann: press(ann, "mine:Asia/Tokyo"),
    "web offer": lambda ann: press(ann, "mine:Asia/Tokyo", on_web=True),
    "web field": lambda ann: press(ann, "answer:zone", on_web=True, text="tokyo"),
    "reminder's button": lambda ann: press(ann, "remind:1140:Asia/Tokyo"),
    "reminder's clock": lambda ann: answering(ann, "remind", "7pm", "tokyo"),
    "reminder's place": lambda ann: answering(ann, "remind", "7pm tokyo", "yes"),
}


@pytest.mark.parametrize("route", ROUTES)
async def test_every_way_to_a_later_date_says_so_and_asks_first(ann, route):
    question = await ROUTES[route](ann)
    assert WARNING in question
    assert DATES in question
    assert "#166 · 1/5" in await ann.command("fruit")
    await press(ann, question.data("Yes").partition("|")[0])
    assert "#167 · 0/5" in await ann.command("fruit")
    if route.startswith("reminder"):
        assert "19:00, Tokyo time" in await ann.command("remind")


@pytest.mark.parametrize(
    ("answer", "reply", "board"),
    [
        ("yes", "is now Tokyo", "#167 · 0/5"),
        ("no", "follow UTC time", "#166 · 1/5"),
        ("toronto", "is now Toronto", "#166 · 1/5"),
        ("apple pear", "two fruits", "#166 · 1/5"),
        ("grapes grapes pear apple", "#166 · 2/5", "#166 · 2/5"),
    ],
)
async def test_the_question_takes_a_typed_answer_a_correction_or_a_guess(ann, answer, reply, board):
    await ann.command("timezone", zone="tokyo")
    assert reply in await ann.say(answer)
    assert board in await ann.command("fruit")


async def test_a_wrong_pick_for_a_reminder_is_corrected_with_the_day_intact(ann):
    screen = await press(ann, "remind:1140:Asia/Tokyo")
    for label in ("Somewhere else", "Europe", "Berlin"):
        screen = await ann.tap(screen, label)
    assert "message you at 19:00, Berlin time" in screen
    assert "#166 · 1/5" in await ann.command("fruit")


async def test_a_yes_holds_only_for_the_date_that_was_named(ann, clock):
    question = await ann.command("timezone", zone="tokyo")
    clock.advance(days=1)
    assert "Tuesday 16 June → Wednesday 17 June" in await ann.tap(question, "Yes")
    assert "#167" in await ann.command("fruit")


async def test_someone_who_can_still_go_back_is_not_asked(direct, ann):
    bob = direct.person("Bob")
    assert "is now Tokyo" in await bob.command("timezone", zone="tokyo")
    await bob.command("timezone", zone="toronto")
    assert "#166" in await bob.command("fruit")


@pytest.mark.parametrize("ann_confirms", [True, False])
@pytest.mark.parametrize(("zone", "warned"), [("tokyo", True), ("berlin", False)])
async def test_a_link_says_when_it_would_end_a_day(direct, ann, ann_confirms, zone, warned):
    twin = direct.person(platform="telegram")
    await twin.command("timezone", zone=zone)
    offering, confirming = (twin, ann) if ann_confirms else (ann, twin)
    code = (await offering.command("link")).text.split("/link ")[1].split()[0]
    proposal = await confirming.command("link", code=code)
    assert (WARNING in proposal, DATES in proposal) == (warned, warned)


async def test_a_chats_zone_ends_its_members_day_only_once_an_admin_agrees(direct, clock):
    clock.set("2026-06-15 20:00")
    admin, member = direct.person("Admin", SERVER, admin=True), direct.person("Bob", SERVER)
    await member.guess(*await direct.wrong("fruit"), "fruit")
    question = await admin.command("announce", time="9am tokyo")
    assert "09:00, Tokyo time" in question
    assert DATES in question
    assert "09:00, Tokyo time" in await admin.tap(question, "No")
    assert "Only those who manage" in await member.tap(question, "Yes")
    assert "#166 · 1/5" in await member.command("fruit")
    assert "Next post" in await admin.tap(question, "Yes")
    assert "#167 · 0/5" in await member.command("fruit")


async def test_an_admin_is_asked_for_a_member_who_has_only_a_weekly_code(direct, clock):
    clock.set("2026-06-21 20:00")
    await direct.person("Bob", SERVER).guess("11111", "weekly")
    admin = direct.person("Admin", SERVER, admin=True)
    question = await admin.command("announce", time="9am tokyo")
    assert "Next post" not in question
    assert "Next post" in await admin.tap(question, "Yes")


async def test_a_chat_whose_players_have_their_own_zones_is_not_asked(direct, ann):
    await ann.command("timezone", zone="UTC")
    await direct.person(room=SERVER).command("fruit")
    await direct.person("Newcomer", SERVER).command("fruit")
    admin = direct.person("Admin", SERVER, admin=True)
    assert "Next post" in await admin.command("announce", time="9am tokyo")


async def test_a_first_game_in_a_chat_brings_its_zone_only_when_that_ends_no_day(
    direct, ann, clock
):
    await direct.person("Admin", SERVER, admin=True).command("announce", time="9am tokyo")
    visiting = direct.person(room=SERVER)
    assert "New puzzles in 4 h" in await visiting.command("play")
    assert "#166 · 1/5" in await visiting.command("fruit")
    clock.set("2026-06-16 10:00")
    await visiting.command("fruit")
    assert "follow Tokyo time" in await ann.command("timezone")


async def test_a_reminder_is_saved_before_the_question_and_chooses_no_zone(direct):
    ann = direct.person()
    said = (await ann.command("remind", time="7pm")).text
    assert said.index("message you at 19:00, UTC time") < said.index("is it 12:00 for you")
    await direct.at("2026-06-15 19:00")
    assert len(direct.platform.texts) == 1
    assert "Is it 19:00 for you?" in await ann.win()


@pytest.mark.parametrize(("place", "utc"), [("berlin", "17:00"), ("PST", "02:00")])
async def test_a_reminders_place_is_its_own_and_only_offered_to_the_puzzles(direct, place, utc):
    ann = direct.person()
    assert f"is {utc}, UTC time" in await ann.command("remind", time=f"7pm {place}")
    assert "follow UTC time" in await ann.command("timezone")
    await ann.command("timezone", zone="UTC")
    await direct.at(f"2026-06-16 {utc}")
    assert len(direct.platform.texts) == 1


@pytest.mark.parametrize("argument", ["1900", "1900-berlin"])
async def test_a_link_to_a_reminder_saves_nothing(direct, argument):
    ann = direct.person()
    asked = await ann.send(ann.request(command="start", text=f"go:remind-{argument}"))
    assert "A daily reminder at" in asked
    assert "reminder is off" in await ann.command("remind")


async def test_a_daily_post_is_saved_before_the_question_and_chooses_no_zone(direct):
    admin = direct.person("Admin", SERVER, admin=True)
    question = await admin.command("announce", time="1pm", recap="off")
    assert question.text.index("13:00, UTC time") < question.text.index("in which time zone?")
    await direct.at("2026-06-15 13:00")
    assert len(direct.platform.texts) == 1
    await direct.restart(zone="Europe/Paris")
    member = direct.person("Bob", SERVER)
    await member.command("fruit")
    assert "follow Paris time" in await member.command("timezone")
    done = await admin.tap(await admin.tap(question, "Europe"), "Berlin")
    assert "13:00, Berlin time\nYesterday's recap: off" in done
