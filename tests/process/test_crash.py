"""Players in both chats and on the web guess while the real process is killed again and again.

CRASH_KILLS sets the number of kills, and CRASH_SEED their moments.
"""

import asyncio
import json
import os
import random
import re
import shutil
import sqlite3
import time
from collections import defaultdict
from contextlib import closing, suppress
from itertools import count, groupby
from uuid import uuid4

import aiohttp

from bot.engine.codes import daily_code
from bot.engine.days import local_day
from bot.engine.games import daily_key
from bot.engine.rows import Row
from bot.engine.streaks import Record
from bot.engine.variants import DAILIES
from bot.views import routes
from tests.process.install import free_port
from tests.standins.telegram.launching import launch_data

KILLS = int(os.environ.get("CRASH_KILLS", "4"))
SEED = os.environ.get("CRASH_SEED", "1")
ON_TELEGRAM, ON_DISCORD, ON_WEB = 8, 3, 3  # at once; those on Telegram wait longer between guesses
BOARD = re.compile(r"(Fruit Code|Code Breaker) #(\d+) · (\d+|X)/(\d+)")
DAILY_CALLED = dict(zip(("Fruit Code", "Code Breaker"), DAILIES, strict=True))


def guesses_used(board):
    """A loss shows an X, and has used every turn."""
    return int(board[4] if board[3] == "X" else board[3])


class Tab:
    """As the page does, it sends the same body again until it is answered."""

    def __init__(self, port):
        self._url = f"http://127.0.0.1:{port}/api/"
        self._headers = {}
        self.checks_repeated = 0

    async def sign_in(self, launch):
        session = await self._post("sign-in", {"telegram": launch})
        self._headers = {"Authorization": f"Bearer {session['token']}"}

    async def press(self, button, row=""):
        shown = await self._post("act", {"event": uuid4().hex, "button": button, "text": row})
        return shown["scene"]

    async def _post(self, path, body):
        repeated = False
        while True:
            with suppress(aiohttp.ClientConnectionError, aiohttp.ClientPayloadError):
                async with aiohttp.request(
                    "POST", self._url + path, json=body, headers=self._headers
                ) as answer:
                    assert answer.status == 200, await answer.text()
                    shown = await answer.json()
                self.checks_repeated += repeated and bool(body.get("text"))
                return shown
            repeated = True
            await asyncio.sleep(0.1)


class Crowd:
    """Players who come one after another. Their games go by (user, key)."""

    def __init__(self, install):
        self.install = install
        self.guild = install.discord.guild()
        # It is noon here, so the date holds however long the test runs.
        install.settings["TIMEZONE"] = f"Etc/GMT{time.gmtime().tm_hour - 12:+d}"
        self.today = local_day(time.time(), install.settings["TIMEZONE"])
        install.settings["WEB_PORT"] = free_port()
        self.playing = True
        self.on_telegram, self.on_discord = defaultdict(list), defaultdict(list)
        self.on_web, self.tabs = defaultdict(list), []
        self._discord_ids, self._web_ids = count(100), count(900_000_000)
        self._codes = {}

    def plan(self, chance, variant, day):
        """Different guesses, which mostly end in the code."""
        if (variant, day) not in self._codes:
            key = self.install.settings["DAILY_SEED"].encode()
            self._codes[variant, day] = daily_code(key, variant, day)
        code = self._codes[variant, day]
        drawn = ("".join(chance.choices(variant.digits, k=variant.length)) for _ in range(30))
        wrong = [guess for guess in dict.fromkeys(drawn) if guess != code]
        if chance.random() < 0.2:
            return wrong[: chance.choice([1, variant.turns])]
        return [*wrong[: chance.randrange(4 if day == self.today else 2)], code]

    async def play_telegram(self, chance):
        """A message counts for when it was sent, which lets a player build a streak quickly."""
        while self.playing:
            user = self.install.telegram.user("Player")
            for day in range(self.today - chance.randrange(4), self.today + 1):
                for variant in DAILIES:
                    for guess in self.plan(chance, variant, day):
                        if self.playing:
                            last = self._guess_on_telegram(user, variant, day, guess)
                            await self.install.telegram.confirmed(last, None)

    def _guess_on_telegram(self, user, variant, day, guess):
        key = daily_key(variant, day)
        made = self.on_telegram[str(user.id), key]
        turn = len(made)
        made.append(guess)
        owner = re.search(r"\|[\w-]+", str([message.buttons for message in user.chat.messages]))
        if not (turn and day == self.today and owner):
            sent_at = time.time() - (self.today - day) * 86400
            return user.send(f"/guess {guess} {variant.command}", sent_at=sent_at)
        # The rules would hide a typed guess that counted twice, but a doubled tap spoils the row.
        board = user.chat.messages[-1]
        for digit in guess:
            user.press(board, data=f"peg:{key}:{turn}:{digit}" + owner[0])
        return user.press(board, data=f"check:{key}:{turn}" + owner[0])

    async def play_discord(self, chance):
        discord = self.install.discord
        while self.playing:
            user = next(self._discord_ids)
            for variant in DAILIES:
                for guess in self.plan(chance, variant, self.today):
                    await discord.ready(timeout=None)
                    sent = await discord.slash(
                        user, "guess", self.guild, code=guess, game=variant.command
                    )
                    self.on_discord[str(user), daily_key(variant, self.today)].append((guess, sent))
                    with suppress(TimeoutError):  # Discord never brings an event again
                        await sent.reply(1)

    async def play_web(self, chance):
        while self.playing:
            user = {"id": next(self._web_ids), "first_name": "Player"}
            tab = Tab(self.install.settings["WEB_PORT"])
            await tab.sign_in(launch_data(self.install.telegram.token, user, time.time()))
            self.tabs.append(tab)
            for variant in DAILIES:
                board = await tab.press(routes.GO(routes.Link(variant.command)))
                for guess in self.plan(chance, variant, self.today):
                    await asyncio.sleep(chance.uniform(0, 0.05))
                    board = await tab.press(board["check"], guess)
                    made = self.on_web[str(user["id"]), daily_key(variant, self.today)]
                    made.append(guess)
                    assert [shown["pegs"] for shown in board["guesses"]] == made
                    # The turn would stop a repeat too, but would call the board out of date.
                    assert "out of date" not in str(board)

    def boards_seen(self):
        """The user, the game's key and the guesses used, of each board that was shown."""
        for (user, key), guesses in self.on_web.items():
            yield user, key, len(guesses)
        users = self.install.telegram.users.values()
        texts = [(str(user.id), message.text) for user in users for message in user.chat.messages]
        for (user, _), guesses in self.on_discord.items():
            texts += [(user, shown["content"]) for _, sent in guesses for shown in sent.messages]
        for user, text in texts:
            if board := BOARD.search(text):
                yield user, daily_key(DAILY_CALLED[board[1]], int(board[2])), guesses_used(board)


def stored(install):
    """The games, read from a copy so that the bot must recover its own files."""
    copy = install.folder / "copy"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(install.file.parent, copy)
    with closing(sqlite3.connect(copy / install.file.name)) as database:
        database.row_factory = sqlite3.Row
        assert database.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
        rows = database.execute(
            "SELECT identities.id AS user, games.*, records FROM games"
            " JOIN identities USING (player_id) JOIN players ON players.id = player_id"
        )
        return {(r["user"], r["key"]): {**r, "guesses": r["guesses"].split()} for r in rows}


def streak_from(games, variant, today):
    """Current and best, from the guesses alone."""
    solved = {game["day"] for game in games if game["code"] in game["guesses"]}
    over = any(game["day"] == today and len(game["guesses"]) == variant.turns for game in games)
    last = today if over or today in solved else today - 1
    days = [day in solved for day in range(today - 5, last + 1)]
    runs = [sum(run) for _, run in groupby(days)]
    return runs[-1], max(runs)


async def test_nothing_is_lost_or_doubled_however_the_process_dies(install):
    chance, crowd = random.Random(SEED), Crowd(install)
    ways = {
        crowd.play_telegram: ON_TELEGRAM,
        crowd.play_discord: ON_DISCORD,
        crowd.play_web: ON_WEB,
    }
    players = [
        asyncio.create_task(play(random.Random(chance.random())))
        for play, at_once in ways.items()
        for _ in range(at_once)
    ]
    processes, unconfirmed = [], 0
    for kill in range(KILLS):
        starting_up = kill % 4 == 2
        processes.append(await (install.start("run") if starting_up else install.serve()))
        await asyncio.sleep(chance.uniform(0.3, 1.5))
        await processes[-1].kill()
        unconfirmed += len(install.telegram.pending)
        games = stored(install)
        for user, key, used in crowd.boards_seen():
            assert len(games[user, key]["guesses"]) >= used

    crowd.playing = False
    processes.append(await install.serve())
    await asyncio.wait_for(asyncio.gather(*players), 120)
    for tab in crowd.tabs:  # each signed in once, however many kills ago
        assert (await tab.press(routes.GO(routes.Link("fruit"))))["guesses"]
    assert await processes[-1].stop() == 0
    assert not [process.output for process in processes if "ERROR" in process.output]

    games, answered, unanswered = stored(install), 0, []
    for game, guesses in (crowd.on_telegram | crowd.on_web).items():
        assert games[game]["guesses"] == guesses
        assert games[game]["row"] == Row.blank(len(guesses[0])).pegs
    for game, guesses in crowd.on_discord.items():
        kept = games[game]["guesses"] if game in games else []
        assert kept == [guess for guess, _ in guesses if guess in kept]
        for guess, sent in guesses:
            if sent.messages:
                board = BOARD.search(sent.messages[-1]["content"])
                assert kept.index(guess) + 1 == guesses_used(board)
                answered += 1
            else:
                unanswered.append(guess in kept)

    histories, best = defaultdict(list), 0
    for game in games.values():
        histories[game["user"], game["variant"]].append(game)
    for (_, name), history in histories.items():
        [variant] = [daily for daily in DAILIES if daily.key == name]
        cached = Record(*json.loads(history[0]["records"])[name]).streak(crowd.today, crowd.today)
        assert cached == streak_from(history, variant, crowd.today)
        best = max(best, cached.best)

    assert answered
    assert unconfirmed
    assert crowd.on_web
    print(
        f"{KILLS} kills. Telegram: {sum(map(len, crowd.on_telegram.values()))} guesses, "
        f"{unconfirmed} updates unconfirmed at a kill. Discord: {answered} guesses answered, "
        f"{len(unanswered)} unanswered, of which {sum(unanswered)} stored. "
        f"Web: {sum(map(len, crowd.on_web.values()))} guesses in {len(crowd.tabs)} sessions, "
        f"{sum(tab.checks_repeated for tab in crowd.tabs)} sent again after a kill. "
        f"{len(histories)} streaks, the longest {best}."
    )
