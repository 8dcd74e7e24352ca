"""A chat that gathers each day's shared results in one message."""

import asyncio
import json
import re
from dataclasses import replace
from itertools import pairwise, product

import pytest
from sqlalchemy import func, select

from adapters.discord.markup import LONGEST_TEXT, UNICODE
from bot.chat import News, Room
from bot.engine.variants import DAILIES
from bot.engine.weeks import SERIES
from bot.languages import speaking
from bot.languages.catalogues import offered
from bot.posting import Obstacle, Unconfirmed, Undeliverable
from bot.scheduler import share_lists as keeping
from bot.scheduler.claims import LEASE
from bot.scheduler.share_lists import GAP, OLD_GAP, RETRY
from bot.scheduler.upkeep import Upkeep
from bot.service.share_lists import LONGEST_NAME, Entry, Line, ShareList
from bot.spans import in_words, without_markup
from bot.views.chat.share_lists import list_view, page_view
from storage import tables
from storage.statements import insert_new
from tests.conversations.test_linking import link
from tests.worlds.base import ALL_FITTED

CLUB, GENERAL = Room("club", "1"), Room("club", "2")
TITLE = "Shared results\nMonday 15 June · #166\n\n"


@pytest.fixture
async def club(direct):
    await direct.person("Admin", CLUB, admin=True).command("announce", shares="list")
    return direct


@pytest.fixture
async def chat(world):
    await world.person("Admin", admin=True).in_room("announce", time="shares list")
    return world


def shown(world):
    """The text of each list that is there now."""
    if hasattr(world, "public_messages"):
        return [screen.text for screen in posts(world)]
    return [without_markup(reply.text) for reply in world.platform.messages.values()]


def posts(world):
    return [screen for screen in world.public_messages() if "Shared results" in screen]


def names(text):
    return re.findall(r"^(.+?) · (?:Fruit|Code)", text, re.MULTILINE)


async def shares(world, name):
    """Someone solves a daily and shares it."""
    is_direct = not hasattr(world, "public_messages")
    person = world.person(name, CLUB) if is_direct else world.person(name)
    await person.win()
    await (person.command if is_direct else person.in_room)("share")
    return person


async def later(world, seconds=GAP):
    world.clock.advance(seconds=seconds)
    if hasattr(world, "timer"):
        world.timer.advance(seconds)
    await world.tick()


async def erase(person):
    await person.tap(await person.tap(await person.command("privacy"), "Delete my data"), "Yes")


async def count(world, table):
    return await world.service.query(lambda c: c.scalar(select(func.count()).select_from(table)))


async def test_one_message_grows_in_alphabetical_order_and_outlives_a_restart_and_deletion(chat):
    before = len(chat.public_messages())
    zoe = await shares(chat, "Zoe")
    await chat.tick()
    [first] = posts(chat)
    emil = chat.person("émil")
    await emil.lose()
    await emil.in_room("share")
    await zoe.win("breaker")
    await zoe.in_room("share")
    await zoe.in_room("share")
    await chat.restart()  # between the commit and the edit
    await later(chat)
    [post] = chat.public_messages()[before:]
    assert post.message.id == first.message.id
    zoes = "Zoe · Fruit Code 1/5 🎯 · Code Breaker 1/10 🎯"
    assert post.text == f"{TITLE}émil · Fruit Code X/5\n{zoes}\n{ALL_FITTED}"

    if hasattr(chat, "group"):
        chat.group.messages.remove(post.message)
    else:
        await chat.client.http.delete_message(chat.channel.id, post.message.id)
    await shares(chat, "Ann")
    await later(chat)
    await shares(chat, "Bob")
    await later(chat)
    assert list(map(names, shown(chat))) == [["Ann", "Bob", "émil", "Zoe"]]


async def test_five_hundred_sharers_fit_and_can_all_be_read(chat):
    """All but two are written to the database, since 500 real games would take a minute."""
    await shares(chat, "Ann")
    await chat.tick()

    async def crowd(connection):
        [player] = (await connection.execute(select(tables.players))).mappings()
        [line] = (await connection.execute(select(tables.share_lines))).mappings()
        await insert_new(connection, tables.players, [{**player, "id": n} for n in range(498)])
        rows = [
            {**line, "player_id": n, "name": f"@all_*{n:03}*<b>🙂" + "m" * 17, "game": game}
            for n in range(498)
            for game in ("fruit.166", "classic.166")
        ]
        await insert_new(connection, tables.share_lines, rows)

    await chat.service.transact(crowd)
    chat.clock.advance(seconds=1)
    zoe = await shares(chat, "Zoe")
    await later(chat)
    [post] = posts(chat)
    assert names(post.text)[-1] == "Zoe"
    assert post.text.endswith(f"\n\n{500 - len(names(post.text))} more shared earlier.")

    page = await zoe.tap(post, "See everyone")
    assert not page.public
    everyone = names(page.text)
    while "Next" in " ".join(page.labels):
        page = await zoe.tap(page, "Next")
        everyone += names(page.text)
    assert len(everyone) == 500
    assert everyone == sorted(set(everyone))


async def test_a_rush_of_shares_makes_one_edit_in_each_pause(club, monkeypatch):
    edits = []

    async def edit(address, reply):
        edits.append(club.clock())

    monkeypatch.setattr(club.platform, "edit", edit)
    ann, began = await shares(club, "Ann"), club.clock()
    for age, seconds, gap in ((0, 2, GAP), (3600, 12, OLD_GAP)):
        club.clock.now = began + age
        edits.clear()
        for _ in range(16):
            await ann.command("share")
            await later(club, seconds)
        assert len(edits) >= 3
        assert {b - a for a, b in pairwise(edits)} == {gap}
    assert len(club.platform.sent) == 1


@pytest.mark.parametrize("language", offered())
@pytest.mark.parametrize("name", ["A", "🙂" * LONGEST_NAME, "`_*" * 10])
def test_the_longest_list_fits_both_platforms(language, name):
    for games in (
        [Entry(DAILIES[0], 266, 1, all_fitted=True)],
        [Entry(series, 266, 0) for series in SERIES],
        [Entry(series, 266, 10, all_fitted=True) for series in DAILIES],
        [Entry(DAILIES[1], day, 10, True, True, True) for day in range(1, 266)],
    ):
        shared = ShareList("f" * 16, 266, [Line(name, games)] * 120)
        with speaking(language):
            for reply in (list_view(shared), page_view(shared, 0)):
                for styled in (reply, replace(reply, text=in_words(reply.text))):
                    text = UNICODE.text(styled)
                    assert len(text.encode("utf-16-le")) // 2 <= LONGEST_TEXT
                    assert text.count("`") // 2 < 99  # Telegram's entities, with the heading


async def test_first_sharers_at_once_and_two_processes_make_one_message(club):
    await asyncio.gather(shares(club, "Bob"), shares(club, "Ann"))
    await asyncio.gather(club.tick(), club.tick())
    await later(club, LEASE)
    assert list(map(names, shown(club))) == [["Ann", "Bob"]]


async def test_a_list_whose_process_died_is_taken_over_when_its_lease_ends(club):
    await shares(club, "Ann")
    await club.service.transact(keeping._claim, ["direct"], club.clock(), 1)
    await later(club, LEASE - 1)
    assert shown(club) == []
    await later(club, 1)
    assert list(map(names, shown(club))) == [["Ann"]]


async def test_a_share_during_an_edit_gets_the_next_one(club, monkeypatch):
    await shares(club, "Ann")
    post = club.platform.post

    async def slow(*args):
        await shares(club, "Bob")
        return await post(*args)

    monkeypatch.setattr(club.platform, "post", slow)
    await club.tick()
    await later(club)
    assert list(map(names, shown(club))) == [["Ann", "Bob"]]


async def test_a_post_with_no_answer_is_tried_only_once_more(club, monkeypatch):
    tries = []

    async def silent(address, reply, nonce):
        tries.append(nonce)
        raise Unconfirmed("no answer")

    await shares(club, "Ann")
    with monkeypatch.context() as patch:
        patch.setattr(club.platform, "post", silent)
        for _ in range(5):
            await later(club, RETRY)
    assert tries == [tries[0]] * 2
    await shares(club, "Bob")
    await later(club)
    assert list(map(names, shown(club))) == [["Ann", "Bob"]]


async def test_a_refused_list_loses_nothing_and_the_next_sharer_is_told(club, monkeypatch):
    async def refuse(*_):
        raise Undeliverable(Obstacle.FORBIDDEN)

    ann = await shares(club, "Ann")
    with monkeypatch.context() as patch:
        patch.setattr(club.platform, "post", refuse)
        await club.tick()
    assert "ask an admin" in await ann.command("share")
    await later(club, RETRY)
    assert list(map(names, shown(club))) == [["Ann"]]
    assert "goes on the day's list" in await ann.command("share")


async def test_a_wrong_clock_does_not_hold_a_list_for_good(club):
    await shares(club, "Ann")
    await later(club, 400 * 86400)
    club.clock.advance(days=-400)
    await shares(club, "Bob")
    await club.tick()
    assert list(map(names, shown(club))) == [["Ann", "Bob"]]


async def test_discord_limits_edits_of_an_old_message(discord):
    await discord.person("Admin", admin=True).command("announce", shares="list")
    ann = await shares(discord, "@everyone`*")
    assert f"<#{discord.channel.id}>" in ann.result.response.content
    assert ann.result.response.ephemeral
    await discord.tick()
    assert "`@everyoneˋ*`" in posts(discord)[0].message.content
    await shares(discord, "Bob")
    discord.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=30046, times=1)
    await later(discord, 3600)
    await later(discord, 299)
    assert "Bob" not in shown(discord)[0]
    await later(discord, 1)
    assert ["Bob" in text for text in shown(discord)] == [True]


async def test_on_telegram_the_sharer_is_told_in_private_and_replies_keep_their_room(telegram):
    await telegram.person("Admin", admin=True).in_room("announce", time="shares list")
    ann = await shares(telegram, "Ann")
    assert "list in your group" in ann.direct_messages()[-1]
    await later(telegram)
    bob = telegram.person("Bob")
    await bob.tap(posts(telegram)[0], "Play")
    assert "list in your group" in await bob.tap(await bob.win(), "Share with my group")
    for _ in range(16):
        telegram.platform.sender.limits.count(telegram.group.id)
    await later(telegram)
    assert names(shown(telegram)[0]) == ["Ann"]
    assert telegram.platform.sender.limits.reply_wait(telegram.group.id) == 0
    await later(telegram, 60)
    assert list(map(names, shown(telegram))) == [["Ann", "Bob"]]


async def test_a_group_that_is_upgraded_gets_its_list_anew(telegram):
    await telegram.person("Admin", admin=True).in_room("announce", time="shares list")
    await shares(telegram, "Ann")
    await later(telegram)
    await shares(telegram, "Bob")
    telegram.group.messages.clear()
    telegram.group.upgrade(announce=False)
    await later(telegram)
    await shares(telegram, "Cy")
    await later(telegram)
    assert list(map(names, shown(telegram))) == [["Ann", "Bob", "Cy"]]


async def test_each_date_has_its_list_and_other_games_their_own_posts(club, known_code):
    ann = club.person("Ann", CLUB)
    yesterdays = await ann.win()
    club.clock.advance(days=1)
    await shares(club, "Bob")
    assert not (await ann.tap(yesterdays, "Share")).public
    await club.tick()
    assert sorted(re.search(r"#\d+\s+\w+", text)[0] for text in shown(club)) == [
        "#166\n\nAnn",
        "#167\n\nBob",
    ]
    club.clock.advance(days=1)
    assert not (await ann.tap(yesterdays, "Share")).public
    await club.tick()
    assert "#168\n\nAnn · Fruit Code #166 1/5" in shown(club)[-1]
    await ann.command("practice", mode="fruit")
    assert (await ann.tap(await ann.guess("1356"), "Share")).public


async def test_a_weekly_code_and_the_archive_go_on_todays_list_too(club):
    ann = club.person("Ann", CLUB)
    for day in range(20, 24):
        await ann.command("archive", date=f"{day} fruit")
        await ann.tap(await ann.guess(await club.code("fruit", day)), "Share")
        club.clock.advance(seconds=1)
    for last in product("12345", "12"):
        lost = await ann.guess("111" + "".join(last), "weekly")
    await ann.tap(lost, "Share")
    await ann.tap(await ann.win(), "Share")
    await club.tick()
    [text] = shown(club)
    assert text.removeprefix(TITLE).splitlines()[0].split(" · ") == [
        "Ann",
        "Fruit Code 1/5 🎯",
        "Weekly code #25 X/10",
        *(f"Fruit Code #{day} (archive) 1/5" for day in (23, 22, 21)),
        "+1",
    ]


@pytest.mark.parametrize(
    "typed", ["list shares", "shares list here", "list shares here", "9am, list shares please"]
)
async def test_a_list_is_asked_for_in_either_order(direct, typed):
    await direct.person("Admin", CLUB, admin=True).command("announce", time=typed)
    assert "day's list" in await (await shares(direct, "Ann")).command("share")


@pytest.mark.parametrize("typed", ["no list shares", "list shares off", "list recap"])
async def test_a_doubtful_line_changes_nothing(direct, typed):
    await direct.person("Admin", CLUB, admin=True).command("announce", time=typed)
    ann = direct.person("Ann", CLUB)
    assert (await ann.tap(await ann.win(), "Share")).public


async def test_it_is_a_choice_beside_the_others_and_outlasts_changes_to_the_post(direct):
    admin, ann = direct.person("Admin", CLUB, admin=True), direct.person("Ann", GENERAL)
    await admin.command("announce", shares="off")
    setting = await admin.tap(await admin.command("announce"), "Members' shares")
    assert "gathered in one message" in await admin.tap(setting, "One list")
    for time in ("09:00", "10:00 no recap", "off"):
        await admin.command("announce", time=time)
    await ann.win()
    ann.muted_in.add(CLUB.channel)
    assert "only where you may write" in await ann.command("share")
    ann.muted_in.clear()
    assert "day's list" in await ann.command("share")
    await direct.tick()
    assert [address.channel for _, address, _ in direct.platform.sent] == [CLUB.channel]
    await admin.tap(setting, "Anywhere")
    assert (await ann.command("share")).public


async def test_a_line_is_exported_and_leaves_the_message_with_its_players_data(club):
    ann, bob = await shares(club, "Ann"), await shares(club, "Bob")
    await club.tick()
    export = await ann.tap(await ann.command("privacy"), "Send me my data")
    [line] = json.loads(export.message.document.content)["share_lines"]
    assert line["name"] == "Ann"
    await erase(ann)
    await later(club)
    assert shown(club) == [f"{TITLE}Bob · Fruit Code 1/5 🎯\n{ALL_FITTED}"]
    await shares(club, "Cy")
    await later(club)
    club.platform.messages.clear()
    await erase(bob)
    await later(club)
    assert shown(club) == []  # only a share brings a deleted list back


async def test_a_line_follows_a_link_and_goes_with_an_unlink(club):
    ann, elsewhere = await shares(club, "Ann"), club.person("There", platform="telegram")
    await link(elsewhere, ann)
    await club.tick()
    assert list(map(names, shown(club))) == [["Ann"]]
    await ann.tap(await ann.tap(await ann.command("link"), "Unlink"), "Keep it on Telegram")
    await later(club)
    assert shown(club) == [TITLE + "This list is empty."]


async def test_lists_go_after_a_week_or_with_the_bot(club):
    await shares(club, "Ann")
    for days in (4, 4):
        await Upkeep(club.service).run()
        club.clock.advance(days=days)
        await shares(club, "Ann")
    await Upkeep(club.service).run()
    assert await count(club, tables.share_lines) == 2
    admin = club.person("Admin", CLUB)
    await admin.send(admin.request(news=News.LEFT))
    assert [await count(club, t) for t in (tables.share_lists, tables.share_lines)] == [0, 0]
