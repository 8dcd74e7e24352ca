"""A time or a date that is not understood whole is asked about, and nothing is saved."""

import pytest

from bot.service.announce import posts_of
from bot.service.reminders import reminder
from tests.worlds.direct import GROUP

EVENINGS = [
    ("es", "8 noche"),
    ("de", "8 Uhr Abend"),
    ("uk", "8 годин вечора"),
    ("id", "stengah 8 malem"),
    ("fr", "8h soir"),
    ("pt_BR", "8 noite"),
    ("ru", "в 8 вечер"),
    ("en", "8 tonite"),
]


async def send(person, command, text):
    return await person.send(person.request(command=command, text=text))


def label_with(screen, words):
    return next(label for label in screen.labels if words in label)


async def posts(direct):
    found = await direct.service.transact(posts_of, "direct", GROUP.chat)
    return [(post.minute // 60, post.zone) for post in found.active.values()]


@pytest.mark.parametrize(("language", "text"), EVENINGS)
async def test_a_reminder_is_offered_in_both_halves_of_the_day(direct, language, text):
    ann = direct.person(language=language)
    asked = await send(ann, "remind", text)
    assert not (await direct.service.read(ann.request(), reminder)).schedule
    assert label_with(asked, "08:00")
    assert "20:00" not in asked
    await ann.tap(asked, label_with(asked, "20:00"))
    assert (await direct.service.read(ann.request(), reminder)).schedule.minute == 20 * 60


@pytest.mark.parametrize(("language", "text"), EVENINGS)
async def test_a_post_is_offered_in_both_halves_of_the_day(direct, language, text):
    admin = direct.in_group(admin=True, language=language)
    await send(admin, "announce", "9:00 Tokyo")
    asked = await send(admin, "announce", text)
    assert await posts(direct) == [(9, "Asia/Tokyo")]
    assert "08:00" in asked.labels
    await admin.tap(asked, "20:00")
    assert await posts(direct) == [(20, "Asia/Tokyo")]


async def test_a_misspelt_place_is_offered_with_the_time(direct):
    admin = direct.in_group(admin=True)
    await admin.tap(await send(admin, "announce", "21:00 berln"), "21:00, Berlin time")
    assert await posts(direct) == [(21, "Europe/Berlin")]


@pytest.mark.parametrize("text", ["weekdays 9am tokyo", "9am tokyo weekends", "Monday 9am tokyo"])
async def test_a_post_is_for_every_day(direct, text):
    admin = direct.in_group(admin=True)
    asked = await send(admin, "announce", text)
    assert "I post every day" in asked
    assert await posts(direct) == []
    await admin.tap(asked, "09:00")
    assert await posts(direct) == [(9, "Asia/Tokyo")]


async def test_a_reminder_is_for_every_day(direct):
    asked = await send(direct.person(), "remind", "weekdays 9am")
    assert "is for every day" in asked
    assert "Every day at 09:00" in asked.labels


async def test_a_numeric_date_has_the_order_of_the_language(direct):
    direct.clock.set("2027-02-10 12:00")
    coming = await send(direct.person("Ana", language="es"), "archive", "01/03/2027")
    assert not any("#" in label or "enero" in label for label in coming.labels)
    assert "3 avril 2026" in await send(direct.person("Luc", language="fr"), "archive", "3/4")


async def test_english_asks_even_if_one_order_is_still_to_come(direct):
    direct.clock.set("2027-02-10 12:00")
    asked = await send(direct.person(), "archive", "fruit 01/03/2027")
    assert "1 March 2027 is still to come" in asked
    assert asked.labels == ["3 January 2027: Fruit Code"]


async def test_weekdays_alone_are_not_taken_for_a_place(direct):
    asked = await send(direct.in_group(admin=True), "announce", "weekdays 9am")
    assert "I post every day" in asked
    assert "place" not in asked.text
    assert await posts(direct) == []
