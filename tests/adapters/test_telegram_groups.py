"""Arriving in a Telegram group, and its anonymous admins."""

from itertools import permutations

import pytest


def hellos(group):
    return sum(message.text.startswith("Hello!") for message in group.messages)


def new_group(telegram, forum=False):
    group = telegram.server.group("New", forum=forum)
    group.kicked = True
    return group


@pytest.mark.parametrize("forum", [False, True], ids=["group", "supergroup"])
async def test_joining_brings_one_hello_each_time(telegram, forum):
    group = new_group(telegram, forum)
    joined = group.add_bot()
    await telegram.answer_to(joined, group)
    await telegram.answer_to(telegram.server.redeliver(joined), group)
    assert hellos(group) == 1
    await telegram.answer_to(group.kick_bot(), group)
    await telegram.answer_to(group.add_bot(), group)
    assert hellos(group) == 2


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
async def test_an_upgrade_brings_no_second_hello_even_across_restarts(telegram, clock, order):
    group = new_group(telegram)
    await telegram.answer_to(group.add_bot(), group)
    clock.advance(days=5)
    news = group.upgrade_news()
    for number in order:
        await telegram.answer_to(telegram.server.queue(*news[number]), group)
        await telegram.restart()
    assert hellos(group) == 1


async def test_a_group_that_is_upgraded_as_the_bot_joins_gets_its_hello(telegram):
    group = new_group(telegram)
    group.add_bot()
    await telegram.answer_to(group.upgrade(), group)
    await telegram.answer_to(telegram.person().user.send("/start@cluepeg_bot added", group), group)
    assert hellos(group) == len(group.messages) == 1


@pytest.mark.parametrize("forum", [False, True], ids=["group", "supergroup"])
async def test_the_link_in_the_menu_brings_one_greeting(telegram, clock, forum):
    ann, group = telegram.person(), new_group(telegram, forum)
    link = (await ann.command("start")).data("Add to a group")
    assert link == "https://t.me/cluepeg_bot?startgroup=added"
    await telegram.answer_to(ann.user.add_to_group(link, group), group)
    assert hellos(group) == len(group.messages) == 1
    clock.advance(hours=1)
    assert "Hello!" in await telegram.answer_to(ann.user.add_to_group(link, group), group)


async def test_the_link_is_only_where_it_works_and_takes_no_row(telegram, direct):
    offering, plain = [await world.person().command("play") for world in (telegram, direct)]
    assert [label for label in offering.labels if label not in plain.labels] == ["Add to a group"]
    assert len(offering.rows) == len(plain.rows)
    telegram.server.switches["can_join_groups"] = False
    await telegram.restart()
    assert (await telegram.person().command("play")).labels == plain.labels


async def test_an_anonymous_admin_who_taps_is_shown_a_way_that_members_lack(telegram):
    admin, member, group = telegram.person(admin=True), telegram.person("Bob"), telegram.group
    group.anonymous.append(admin.user)
    asking = await telegram.answer_to(group.send_anonymously("/announce"), group)
    toast = await admin.tap(asking, "09:00")
    assert toast.text == "Only admins can change that. If you are one, reply with the command."
    assert (await member.tap(asking, "09:00")).text == toast.text
    for typed, done in [
        ("/announce 9:00 London", "09:00, London time"),
        ("/announce recap off", "recap: off"),
        ("/announce off", "is off"),
    ]:
        assert "Only those" in await member.say(typed, group, reply_to=asking.message)
        update = group.send_anonymously(typed, reply_to=asking.message)
        assert done in await telegram.answer_to(update, group)
