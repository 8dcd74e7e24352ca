"""While the database is away, and after the bot was."""

from contextlib import asynccontextmanager

import pytest
from sqlalchemy import select, text

from bot.chat import Room
from bot.service.core import login_budget, outages
from storage import engines
from storage.database import Database
from storage.tables import players


@pytest.fixture
async def database(database, database_url, monkeypatch):
    """The usual database, with little timeout for locks."""
    monkeypatch.setattr(engines, "LOCK_TIMEOUT", 0.2)
    impatient = Database(database_url)
    yield impatient
    await impatient.close()


@asynccontextmanager
async def locked(world):
    async with world.database.schema_transaction() as connection:
        if not world.database.file:
            await connection.execute(text("LOCK TABLE events"))
        await connection.execute(select(players))
        yield


async def test_where_nothing_is_redelivered_a_locked_database_means_not_counted(direct):
    ann = direct.person()
    async with locked(direct):
        assert "was not counted" in await ann.guess("1122", "fruit")
    assert "1/5" in await ann.guess("3344", "fruit")


async def test_on_telegram_it_stays_unconfirmed_and_counts_for_when_it_was_sent(telegram, clock):
    ann, code = telegram.person(), await telegram.code("fruit")
    async with locked(telegram):
        update = ann.user.send(f"/guess {code} fruit")
        await telegram.server.until(lambda: ann.user.chat.messages)
        assert update["update_id"] in telegram.server.pending
        clock.advance(hours=20)
    await telegram.server.confirmed(update)
    await telegram.server.until(lambda: len(ann.user.chat.messages) == 2)
    delayed, board = ann.direct_messages()
    assert "is delayed" in delayed
    assert "#166 · 1/5" in board
    assert "Streak 1" in board


async def test_a_commit_of_unknown_fate_says_to_reopen_the_board(direct, monkeypatch):
    async def cut_off(connection):
        raise ConnectionResetError

    monkeypatch.setattr("sqlalchemy.ext.asyncio.AsyncConnection.commit", cut_off)
    assert "reopen the board" in await direct.person().guess("1122", "fruit")


async def test_excused_dates_break_no_streak_of_a_player_or_a_chat(direct, clock):
    people = [direct.person(name, Room("server"), admin=True) for name in ("Ann", "Bob", "Cat")]
    await people[0].command("announce", time="9 UTC")
    for person in people:
        await person.win()
    clock.advance(days=1)
    await people[0].lose()
    clock.advance(days=6)
    await direct.tick()
    await direct.service.transact(outages.pardon, range(166, 173))
    for person in people:
        assert "Streak 2, best 2" in await person.win()
    clock.advance(days=1)
    await direct.tick()
    assert "Our streak: 3 days" in direct.platform.texts[-1]  # a chat counts the day of the loss


async def test_no_day_sees_more_logins_than_the_ration(direct, clock, monkeypatch):
    async def pass_time(seconds):
        clock.advance(seconds=seconds + 0.001)

    monkeypatch.setattr(login_budget, "asyncio", type("Time", (), {"sleep": pass_time}))
    times = []
    for _ in range(50):
        await login_budget.take(direct.service, "logins", 20)
        times.append(clock())
    assert times[9] == times[0]
    assert min(later - earlier for earlier, later in zip(times, times[20:], strict=False)) >= 86400
