"""What one chat or person asks for, however large, lets the others in between."""

import asyncio

import pytest
from sqlalchemy import func, select

from bot.chat import News, Room
from bot.service import challenges, membership, privacy
from bot.service.core import fairness
from storage import trimming
from storage.database import Outage
from storage.tables import challenge_plays, chats, games, group_rows, members, players

BIG, SMALL = Room("big"), Room("small")


async def count(direct, table):
    async with direct.database.read() as connection:
        return await connection.scalar(select(func.count()).select_from(table))


@pytest.fixture
def steps(direct, monkeypatch):
    """Makes three rows huge, and lists what each step of trimming says."""
    taken, transact = [], direct.service.transact

    async def watching(use_case, *args):
        result = await transact(use_case, *args)
        if use_case in (privacy.trim, membership.trim_chat):
            taken.append(result)
        return result

    monkeypatch.setattr(trimming, "STEP", 1)
    monkeypatch.setattr(direct.service, "transact", watching)
    return taken


@pytest.mark.parametrize("way", ["query", "transact"])
async def test_a_chat_holds_one_place_in_line(direct, way):
    order = []

    async def work(_, name):
        order.append(name)
        await asyncio.sleep(0.01)

    async def ask(person):
        with fairness.on_behalf_of(person.request()):
            await getattr(direct.service, way)(work, person.name)

    crowd = [direct.person(str(number), BIG) for number in range(20)]
    await asyncio.gather(*map(ask, [*crowd, direct.person("Ann", SMALL), direct.person("Bob")]))
    assert max(order.index("Ann"), order.index("Bob")) < 10
    assert [name for name in order if name.isdigit()] == [person.name for person in crowd]


async def test_a_chat_that_is_stuck_keeps_only_its_own_members_waiting(direct, monkeypatch):
    stuck, over = asyncio.Event(), asyncio.Event()

    async def hang(_):
        stuck.set()
        await over.wait()

    with fairness.on_behalf_of(direct.person("Ann", BIG).request()):
        hanging = asyncio.create_task(direct.service.query(hang))
        await stuck.wait()
        monkeypatch.setattr("storage.database.LONGEST_WAIT", 0.01)
        with pytest.raises(Outage, match="in one chat"):
            await direct.service.query(hang)
    assert "Ready to play" in await direct.person("Bob", SMALL).command("play")
    assert "Ready to play" not in await direct.person("Cy", BIG).command("play")
    over.set()
    await hanging


async def test_only_the_newest_of_the_waiting_keystrokes_is_searched_for(direct):
    def typing(person, text):
        request = person.request(command="timezone", options={"zone": text})
        return direct.bot.complete(request, "zone")

    ann, bob = direct.person("Ann", BIG), direct.person("Bob", BIG)
    anns = [typing(ann, "Berlin"[:length]) for length in range(1, 7)]
    *earlier, newest, bobs = await asyncio.gather(*anns, typing(bob, "Tokyo"))
    assert not any(earlier[1:])
    assert [next(iter(found)) for found in (newest, bobs)] == ["Europe/Berlin", "Asia/Tokyo"]


async def test_a_challenge_counts_everyone_and_a_huge_player_is_erased_in_steps(
    direct, clock, monkeypatch, steps
):
    monkeypatch.setattr(challenges, "FRIENDS_LISTED", 2)
    ann = direct.person("Ann")
    issued = await ann.command("challenge", code="1234", mode="classic")
    challenge = issued.text.split("/challenge ")[1].split()[0]
    for name, guess in (("Zoe", "1122"), ("Bob", "1234"), ("Cy", "1234"), ("Di", "1234")):
        clock.advance(seconds=1)
        await direct.person(name).command("challenge", code=challenge)
        await direct.person(name).command("guess", code=guess)
    results = (await ann.command("challenge", code=challenge)).text
    assert "4 players began it, and 3 solved it." in results
    assert "Zoe is at 1/10\nBob solved it in 1/10\n\nAnd 2 more.\n" in results

    for _ in range(4):
        await ann.give_up(await ann.command("practice", mode="hard"))
    await ann.tap(await ann.tap(await ann.command("privacy"), "Delete my data"), "Yes")
    assert steps == [True] * 5 + [False]
    assert [await count(direct, table) for table in (players, games, challenge_plays)] == [4, 4, 0]


async def test_a_huge_chat_is_forgotten_in_steps_and_its_players_keep_its_zone(direct, steps):
    admin = direct.person("Admin", BIG, admin=True)
    await admin.command("announce", time="09:00", timezone="Tokyo")
    crowd = [direct.person(str(number), BIG) for number in range(5)]
    for person in (*crowd, direct.person("Ann", SMALL)):
        await person.command("fruit")
    await admin.send(admin.request(news=News.LEFT))
    assert steps == [True] * 6 + [False]
    assert [await count(direct, table) for table in (chats, members)] == [1, 1]
    for person in crowd:
        assert "Tokyo" in await direct.person(person.name).command("timezone")


async def test_a_removed_chats_crowded_board_goes_in_steps_and_no_other_does(direct, steps):
    for room, size in ((BIG, 5), (SMALL, 4)):
        board = await direct.person("Starter", room).command("together")
        for number in range(size):
            await direct.person(str(number), room).tap(board, board.labels[0])
    assert await count(direct, group_rows) == 9
    admin = direct.person("Admin", BIG, admin=True)
    await admin.send(admin.request(news=News.LEFT))
    assert steps == [True] * 3 + [False]
    assert await count(direct, group_rows) == 4
