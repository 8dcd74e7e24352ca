"""What members post in a chat, and what its admins allow."""

import pytest

from bot.chat import Room
from bot.posting import Obstacle, Undeliverable
from tests.worlds.base import ALL_FITTED

GENERAL, GAMES = Room("server", "1"), Room("server", "2")


async def test_five_taps_on_share_make_one_post_with_a_card_the_streak_and_play(discord):
    ann, bob = discord.person(), discord.person("Bob")
    await ann.win()
    discord.clock.advance(days=1)
    board = await ann.win()
    answers = [await ann.tap(board, "Share") for _ in range(5)]
    assert "already" in answers[-1]
    assert "already" in await ann.command("share")
    [post] = discord.public_messages()
    assert (
        post.text == "Ann played · 🔥 2 days running\nFruit Code #167 · 1/5\n⬛⬛⬛⬛" + ALL_FITTED
    )
    assert post.picture
    assert "Fruit Code #167 · 0/5" in await bob.tap(post, "Play")


async def test_a_later_share_has_only_what_is_new_and_another_channel_has_all(direct):
    ann = direct.person(room=GENERAL)
    await ann.tap(await ann.win(), "Share")
    await ann.win("breaker")
    second = await ann.command("share")
    assert ("Fruit" in second, "Code Breaker" in second) == (False, True)
    assert "Fruit" in await direct.person(room=GAMES).command("share")


async def test_a_text_style_shares_no_card(discord):
    ann = discord.person()
    await ann.command("settings", style="emoji")
    assert not (await ann.tap(await ann.win(), "Share")).picture


async def everything_public(person):
    """Each way in which a member gets the bot to post."""
    await person.win()
    challenge = await person.command("challenge", code="1122")
    return [
        await person.command("share"),
        await person.tap(challenge, "Post it here"),
        await person.command("together"),
    ]


async def test_nothing_is_posted_for_a_member_who_may_not_write(direct):
    ann = direct.person(room=GENERAL)
    ann.muted_in.add(GENERAL.channel)
    for answer in await everything_public(ann):
        assert not answer.public
        assert "only where you may write" in answer
    await direct.person("Bob", GENERAL).command("together")
    assert "only where you may write" in await ann.guess("1122", "together")
    ann.muted_in.clear()
    assert (await ann.command("share")).public


async def test_an_admin_sends_it_all_to_one_channel_or_turns_it_off(direct):
    admin, ann = direct.person("Admin", GAMES, admin=True), direct.person(room=GENERAL)
    assert "manage" in await ann.command("announce", shares="off")
    setting = await admin.tap(await admin.command("announce"), "Members' shares")
    await admin.tap(setting, "Only here")
    for answer in await everything_public(ann):
        assert not answer.public
        assert "Posted in" in answer
    assert [room for room, _ in direct.posted] == [GAMES] * 3

    await admin.command("announce", time="shares off")
    for answer in await everything_public(direct.person("Bob", GAMES)):
        assert not answer.public
        assert "turned off" in answer
    await admin.tap(setting, "Anywhere")
    assert (await ann.command("share")).public


async def test_the_chosen_channel_too_takes_nothing_from_a_member_muted_there(direct):
    await direct.person("Admin", GAMES, admin=True).command("announce", shares="here")
    ann = direct.person(room=GENERAL)
    ann.muted_in.add(GAMES.channel)
    await everything_public(ann)
    assert direct.posted == []


async def test_a_share_that_the_platform_refused_can_be_tried_again(direct, monkeypatch):
    await direct.person("Admin", GAMES, admin=True).command("announce", shares="here")
    ann = direct.person(room=GENERAL)
    await ann.win()

    async def refuse(room, reply):
        raise Undeliverable(Obstacle.CLOSED)

    with monkeypatch.context() as patch:
        patch.setattr(ann, "post", refuse)
        assert "could not post" in await ann.command("share")
    assert "Posted in" in await ann.command("share")


async def test_someone_who_came_from_a_telegram_group_shares_back_in_one_tap(telegram):
    ann, bob = telegram.person(), telegram.person("Bob")
    assert "Share with my group" not in (await bob.win()).labels
    await ann.tap(await ann.in_room("fruit"), "")
    board = await ann.win()
    work = telegram.server.group("Work")
    await ann.tap(await ann.say("/breaker", work), "")
    assert "Shared with your group" in await ann.tap(board, "Share with my group")
    assert "already" in await ann.tap(board, "Share with my group")
    [post] = [message for message in telegram.public_messages() if "1/5" in message]
    assert post.picture
    assert post.data("Play").startswith("https://t.me/")


@pytest.mark.usefixtures("known_code")
async def test_a_posted_invitation_counts_those_who_cracked_it(discord):
    ann, bob, cat = map(discord.person, ["Ann", "Bob", "Cat"])
    post = await ann.tap(await ann.command("challenge", code="1122"), "Post it here")
    assert "Nobody has cracked it yet" in post
    for person, guess in ((bob, "1122"), (cat, "3344")):
        await person.tap(post, "Play")
        await person.guess(guess)
    [post] = discord.public_messages()
    assert "Cracked by 1 so far" in post


async def test_a_groups_link_to_the_menu_also_leads_back_there(telegram):
    ann = telegram.person()
    menu = await ann.tap(await ann.in_room("help"), "Play")
    await ann.tap(menu, "Play Fruit Code")
    assert "Shared with your group" in await ann.tap(await ann.win(), "Share with my group")
