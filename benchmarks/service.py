"""The game service against a plain ORM session per guess, and against ten times the data."""

import itertools
import os
import subprocess
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import select
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlalchemy.orm import DeclarativeBase

from benchmarks import load, web
from benchmarks.population import VETERAN, Populations
from benchmarks.report import check, note
from bot.chat import Abilities, Reply, Request, WebPage
from bot.commands.router import Router
from bot.engine.days import local_day
from bot.engine.games import daily_key
from bot.engine.scoring import score
from bot.reading.messages import read_message
from bot.scheduler.scheduler import Scheduler
from bot.service import typed
from bot.service.core.schedules import Schedule, save
from bot.service.service import GameService
from bot.service.web import live_session
from storage import backups, tables
from storage.database import Database
from tests.process.install import SEED

_events = itertools.count(time.time_ns())


class Base(DeclarativeBase):
    pass


class PlayerRow(Base):
    __table__ = tables.players


class GameRow(Base):
    __table__ = tables.games


async def orm_guess(sessions: async_sessionmaker, user: str, code: str) -> None:
    """The obvious code, which does less than the service and loses updates under load."""
    now, known = time.time(), tables.identities.c
    day = local_day(now, "UTC")
    key = daily_key(load.CLASSIC, day)
    async with sessions.begin() as session:
        whose = select(PlayerRow).join(tables.identities)
        player = await session.scalar(whose.where(known.platform == "discord", known.id == user))
        game = await session.get(GameRow, (player.id, key))
        if not game:
            blank = {"code": "6666", "guesses": "", "row": "0000", "outcome": "-", "hinted": False}
            game = GameRow(player_id=player.id, key=key, variant="classic", day=day, **blank)
            session.add(game)
        score(load.CLASSIC, game.code, code)
        game.guesses, game.touched_at, player.current_game = f"{game.guesses} {code}", now, key


def request(user: str, **fields: object) -> Request:
    return Request("discord", user, str(next(_events)), time.time(), **fields)


async def our_guess(service: GameService, user: str, code: str) -> None:
    sent = request(user, command="guess")
    board = await service.write(sent, typed.guess_typed, read_message(sent, code), load.CLASSIC)
    assert board.game.guesses[-1] == code


@asynccontextmanager
async def serving(url: str) -> AsyncIterator[GameService]:
    database = Database(url)
    yield await GameService.start(database, time.time, seed=SEED)
    await database.close()


@contextmanager
def postgres() -> Iterator[str]:
    """A throwaway server that syncs its commits to the disk."""
    script = Path(__file__).parents[1] / ".ci/postgres"
    with TemporaryDirectory() as folder:
        durable = os.environ | {"POSTGRES_FSYNC": "on"}
        address = subprocess.check_output([script, "start", folder], text=True, env=durable)
        try:
            yield address.strip()
        finally:
            subprocess.check_call([script, "stop", folder])


async def throughput(populations: Populations, folder: Path) -> None:
    guesses = load.wrong_guesses(SEED)
    plain = create_async_engine(f"sqlite+aiosqlite:///{await populations.copy(folder / 'orm.db')}")
    with postgres() as address:
        async with serving(f"sqlite:///{await populations.copy(folder / 'ours.db')}") as sqlite:
            target = Database(address)
            await backups.load(folder / "ours.db", target, lambda *_: None)
            async with target.schema_transaction() as connection:
                await connection.exec_driver_sql("ANALYZE")
            await target.close()
            async with serving(address) as server:
                ways = [partial(our_guess, sqlite), partial(our_guess, server)]
                baseline, *ours = await load.in_turns(
                    9,
                    *(
                        partial(load.rate, way, load.users(), guesses, 2)
                        for way in (partial(orm_guess, async_sessionmaker(plain)), *ways)
                    ),
                )
                alone = await load.in_turns(400, *(_one_at_a_time(way, 90_000) for way in ways))
    await plain.dispose()
    note("A plain ORM session per guess, SQLite", baseline, "guesses/s")
    for name, rate, wait in zip(("SQLite", "PostgreSQL"), ours, alone, strict=True):
        note(f"The service, 50 players at once, {name}", rate, "guesses/s")
        check(f"  against the ORM, {name}", rate / baseline, ">=", 15, "×")
        check(f"One player's median guess, {name}", wait, "<", 6, "ms")


def _one_at_a_time(guess: load.Guesser, first: int):
    moves = ((user, code) for user in load.users(first) for code in load.wrong_guesses(SEED))
    return lambda: load.milliseconds(partial(guess, *next(moves)))


async def _on_the_web(router: Router, user: str, button: str, text: str = "") -> Reply:
    """What the server does for a press, without the HTTP, which would hide a slow look-up."""
    known = await live_session(router.service.sessions, web.token_of(user), time.time())
    fields = {"page": WebPage(), "abilities": Abilities(shows_pictures=False), "locale": "es"}
    return await router.handle(request(known.user.user, button=button, text=text, **fields))


async def _web_guesses(router: Router, first: int) -> AsyncIterator[float]:
    """The milliseconds of each, with the look-ups of its session and its language."""
    for user in load.users(first):
        board = await _on_the_web(router, user, "go:breaker")
        for code in load.wrong_guesses(SEED):
            began = time.perf_counter()
            board = await _on_the_web(router, user, board.scene["check"], code)
            took = time.perf_counter() - began
            assert (board.scene["guesses"][-1]["pegs"], board.language) == (code, "es")
            yield took * 1000


class Idle:
    key, ready = "discord", True


async def growth(populations: Populations, folder: Path) -> None:
    small = await populations.copy(folder / "small.db")
    large = await populations.copy(folder / "large.db", 1_000_000, veteran_days=3653)
    for file in (small, large):
        web.sign_everyone_in(file)
    async with serving(f"sqlite:///{small}") as few, serving(f"sqlite:///{large}") as many:
        measures = [await _everyday(few, 10_000), await _everyday(many, 100_000)]
        for name in measures[0]:
            before, after = await load.in_turns(600, *(measure[name] for measure in measures))
            note(f"{name}, 100,000 players", before, "ms")
            check(f"  with 1,000,000: {name}", after / before, "<=", 1.3, "×")


async def _everyday(service: GameService, subscriptions: int) -> dict:
    later = time.time() + 86400
    waiting = [Schedule(n, "discord", minute=0, due_at=later + n) for n in range(subscriptions)]
    await service.transact(save, waiting)
    router, guesses = Router(service), itertools.cycle(load.wrong_guesses(SEED))

    async def veterans_guess() -> float:
        took = await load.milliseconds(partial(our_guess, service, VETERAN, next(guesses)))
        async with service.database.write() as connection:  # so that there is always a turn left
            await connection.execute(tables.games.update().where(*todays).values(guesses=""))
        return took

    async def veterans_stats() -> None:
        reply = await router.handle(request(VETERAN, command="stats", overdue=1))
        assert "Streak" in reply.text

    key = daily_key(load.CLASSIC, local_day(time.time(), "UTC"))
    todays = tables.games.c.player_id == 2**62, tables.games.c.key == key
    return {
        "A guess": _one_at_a_time(partial(our_guess, service), 0),
        "A web guess": partial(anext, _web_guesses(router, 50_000)),
        "The veteran's guess": veterans_guess,
        "The veteran's /stats": partial(load.milliseconds, veterans_stats),
        "An idle tick": partial(load.milliseconds, Scheduler(service, [Idle()]).tick),
    }
