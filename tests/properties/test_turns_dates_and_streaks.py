"""Whatever people do, the bot never costs them a turn, a date or a streak.

For a longer run with another seed:

    PROPERTY_EXAMPLES=500 PROPERTY_SEED=7 scripts/test tests/properties
"""

import asyncio
import os
import re
import shutil
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from bot.chat import News, Placement, Request
from bot.commands.table import COMMANDS
from bot.engine.variants import VARIANTS
from bot.engine.weeks import days_of, week_of
from bot.palettes import peg_of
from bot.spans import without_markup
from storage.database import Database
from storage.schema import migrate
from tests.properties.accounts import EMOJI, ROOMS, route_of
from tests.properties.history import HOUR, SOLVED, TURNS
from tests.properties.simulation import IDENTITIES, Action, Simulation

EXAMPLES = int(os.environ.get("PROPERTY_EXAMPLES", "12"))
SEED = int(os.environ.get("PROPERTY_SEED", "0"))
COMMAND_OF = {"fruit": "fruit", "classic": "breaker"}
PEG_NAMES = {peg_of(v, digit).name: digit for v in VARIANTS.values() for digit in v.digits}

one_of = st.sampled_from
names, games, flags = one_of(list(IDENTITIES)), one_of(list(TURNS)), st.booleans()
ages = one_of([0, 1, 2, 3, 5, 8, 13])  # how many messages back
zones = one_of(
    [
        "Europe/London",
        "America/Los_Angeles",
        "America/New_York",
        "Europe/Berlin",
        "Asia/Kolkata",
        "Asia/Tokyo",
        "Pacific/Kiritimati",
        "Pacific/Pago_Pago",
    ]
)
# Each is just before clocks change somewhere.
starts = one_of(["2026-03-04 12:00", "2026-10-22 03:00"])
pauses = one_of([60, 11 * 60, 59 * 60, 3 * HOUR, 11 * HOUR, 24 * HOUR])
clock_times = one_of([(23, 55), (0, 0), (0, 30), (0, 59), (1, 0), (21, 30)])
plain_guesses = one_of(
    [
        ("1133", "1133"),
        ("2 4 6 1", "2461"),
        ("rrgb", "1145"),
        ("aapp", "1133"),
        ("red green blue purple", "1456"),
        ("pear banana grapes apple", "3461"),
        ("🍎🍌🍌🍇", "1446"),
        ("12345", "12345"),
    ]
)
talk = one_of(
    [
        *("boop", "Rory", "grrr", "oooo", "Papa", "❤️❤️❤️❤️", "2 apples 2 pears", "3 red 1 green"),
        *("12:15", "14:25", "brb", "hello", "thanks!", "gg", "", "stop", "cancel", "give up"),
        *("hint", "menu", "rules", "new game"),
    ]
)
questions = one_of(
    [
        ("timezone", "14:25"),
        ("timezone", "1425"),
        ("timezone", "London"),
        ("remind", "12:15"),
        ("remind", "1215"),
        ("archive", "14.11"),
        ("archive", "1 1 26"),
        ("challenge", "apple pear pear grapes"),
        ("challenge", "1356"),
    ]
)
commands = one_of(
    [
        *((name, {}) for name in sorted(COMMANDS)),
        *(("practice", {"mode": mode}) for mode in ("fruit", "classic", "hard")),
        *(("challenge", {"mode": mode}) for mode in ("fruit", "hard")),
        ("challenge", {"code": "1356"}),
        ("archive", {"date": "yesterday"}),
        ("archive", {"date": "weekly"}),
        ("archive", {"date": "yesterday fruit"}),
        ("remind", {"time": "8pm PST"}),
        ("settings", {"style": "words"}),
        ("settings", {"style": "colorblind"}),
    ]
)


def pick(items, age):
    return items[-1 - age % len(items)] if items else None


def pegs_in(label):
    """The guess that a "Which game?" button shows."""
    signs = re.findall("|".join([*EMOJI, *PEG_NAMES]), label.rpartition(":")[2])
    return "".join((EMOJI | PEG_NAMES)[sign] for sign in signs)


class Players(RuleBasedStateMachine):
    def __init__(self, file, streaks):
        super().__init__()
        self.file, self.streaks, self.sim = file, streaks, None

    def teardown(self):
        if self.sim:
            self.sim.close()

    def account(self, name):
        """Whatever they sent earlier arrives first."""
        account = self.sim.accounts[name]
        self.sim.deliver_delayed(account)
        return account

    def command(self, name, command, in_room=False, pegs=None, **options):
        account = self.account(name)
        request = account.command(self.sim.now, command, in_room, **options)
        return self.sim.send(account, Action(request, pegs))

    def say(self, name, text, pegs=None, reply_to=None, forwarded=False):
        account = self.account(name)
        message = None if reply_to is None else pick(account.messages, reply_to)
        request = account.message(self.sim.now, text, message, forwarded)
        return self.sim.send(account, Action(request, None if request.forwarded else pegs))

    def latest(self, name, route, age=0):
        return pick([m for m in self.account(name).messages if m.having(route)], age)

    def tap(self, name, message, buttons):
        """All before the message is refreshed."""
        account, row, edit = self.account(name), message.row, None
        for button in buttons:
            request = account.press(self.sim.now, message, button)
            reply = self.sim.send(account, self.meaning(request, message, button, row))
            row = message.row_after(row, button)
            edit = reply if reply.place is Placement.EDIT else edit
        if edit:
            message.buttons = [button for line in edit.buttons for button in line if button.data]
            for reader in self.sim.accounts.values():
                reader.messages = [kept for kept in reader.messages if kept.buttons]

    def agree(self, name, route, reply):
        """If the reply asks whether a day may end."""
        if reply.buttons and route_of(reply.buttons[0][0].data) == route:
            self.tap(name, self.latest(name, route), reply.buttons[0][:1])

    def meaning(self, request, message, button, row):
        route = route_of(button.data)
        if route in ("check", "anyway"):
            return Action(request, row.pegs)
        if route == "kept":
            return Action(request, pegs_in(without_markup(button.label)), message.asked_at)
        if route in ("tap", "own") and "Check" in button.label:
            board = button.data.split(":")[1]
            return Action(request, self.sim.facts.shared_rows.get((board, request.who)))
        return Action(request)

    def follow(self, name, route, choice=0):
        if message := self.latest(name, route):
            self.tap(name, message, [pick(message.having(route), choice)])

    def code(self, name, game):
        return self.sim.code(game, self.sim.histories[name].today)

    @initialize(start=starts, zone=zones, homes=st.tuples(flags, flags), days=one_of([0, 2, 3]))
    def begin(self, start, zone, homes, days):
        """Ann and Bob may have streaks already, and the others are new."""
        self.sim = Simulation(self.file, start, zone)
        for name, in_room in zip(("Ann", "Bob"), homes, strict=True):
            self.open_puzzle(name, "fruit", in_room)
        for _ in range(days):
            self.play_a_day(["Ann", "Bob"])

    @invariant()
    def dates_and_streaks_follow_from_the_history(self):
        self.sim.check_dates_and_streaks()
        self.streaks.update(h.streak("fruit", self.sim.now)[0] for h in self.sim.histories.values())

    @rule(seconds=pauses)
    def wait(self, seconds):
        self.sim.wait(seconds)

    @rule(name=names, time=clock_times)
    def wait_until(self, name, time):
        now = datetime.fromtimestamp(self.sim.now, ZoneInfo(self.sim.histories[name].zone))
        then = now.replace(hour=time[0], minute=time[1], second=0, fold=0)
        if then.timestamp() <= self.sim.now:
            then += timedelta(days=1)
        self.sim.wait(then.timestamp() - self.sim.now)

    @rule(winners=one_of([list(IDENTITIES), ["Ann", "Bob"]]))
    def play_a_day(self, winners):
        for name in winners:
            self.win(name, "fruit", False)
        self.sim.wait(24 * HOUR)

    @rule(name=names, game=games, in_room=flags)
    def open_puzzle(self, name, game, in_room):
        self.command(name, COMMAND_OF[game], in_room)
        if in_room and IDENTITIES[name] == "telegram":
            self.follow(name, "go")

    @rule(name=names, game=games, in_room=flags)
    def win(self, name, game, in_room):
        self.open_puzzle(name, game, in_room)
        code, history = self.code(name, game), self.sim.histories[name]
        before = history.results.get((game, history.today))
        in_room &= IDENTITIES[name] == "discord"
        reply = self.command(name, "guess", in_room, code, code=code, game=COMMAND_OF[game])
        if before != SOLVED == history.results.get((game, history.today)):
            shown = re.search(
                r"streak (\d+)\D+(\d+)", without_markup(reply.text), re.IGNORECASE
            ).groups()
            assert tuple(map(int, shown)) == history.streak(game, self.sim.now - 1)

    @rule(name=names, game=games, misses=one_of([1, 4, 5]))
    def miss(self, name, game, misses):
        for pegs in ("1111", "2222", "3333", "4444", "5555")[:misses]:
            self.command(name, "guess", False, pegs, code=pegs, game=COMMAND_OF[game])

    @rule(name=names, right=flags)
    def guess_the_weekly_code(self, name, right):
        """It is the one of the player's own week, and the invariant shows that no streak moves."""
        self.account(name)
        week, before = week_of(self.sim.histories[name].today), self.sim.facts.guesses
        player = self.sim.player(name).id
        made = [g for g in before if (g.player, g.key) == (player, f"weekly.{week}")]
        pegs = self.sim.code("weekly", week) if right else f"1234{len(made) % 8 + 1}"
        self.command(name, "guess", False, pegs, code=pegs, game="weekly")
        spent = [guess.key for guess in self.sim.facts.guesses - before]
        if spent == [f"weekly.{week - 1}"]:
            assert self.sim.histories[name].today == days_of(week).start, "grace ends on Monday"
        else:
            closed = len(made) == 10 or any(g.right or g.pegs == pegs for g in made)
            assert spent == ([] if closed else [f"weekly.{week}"])

    @rule(name=names, game=games, time=clock_times)
    def finish_around_midnight(self, name, game, time):
        self.wait_until(name, (23, 50))
        self.miss(name, game, 1)
        code = self.code(name, game)
        self.wait_until(name, time)
        self.say(name, code, code, reply_to=0)

    @rule(name=names, age=ages, right=flags, refreshed=flags, check=flags)
    def fill_a_board(self, name, age, right, refreshed, check):
        if not (board := self.latest(name, "peg", age)):
            return
        game, _, day = board.having("peg")[0].data.split(":")[1].partition(".")
        pegs = self.sim.code(game, int(day)) if right and game in TURNS else "6543"
        taps = [("peg", int(digit) - 1) for digit in pegs] + [("check", 0)] * check
        for burst in [[tap] for tap in taps] if refreshed else [taps]:
            if board.having("peg"):
                self.tap(name, board, [board.having(route)[index] for route, index in burst])

    @rule(name=names, age=ages, times=one_of([1, 2]))
    def check(self, name, age, times):
        if board := self.latest(name, "check", age):
            self.tap(name, board, board.having("check") * times)

    @rule(name=names, age=ages, choices=st.lists(one_of(range(16)), min_size=1, max_size=3))
    def press_anything(self, name, age, choices):
        if message := pick(self.account(name).messages, age):
            self.tap(name, message, [pick(message.buttons, choice) for choice in choices])

    @rule(name=names, command=commands, in_room=flags)
    def send_a_command(self, name, command, in_room):
        self.command(name, command[0], in_room, **command[1])

    @rule(name=names, guess=plain_guesses, in_room=flags, game=one_of(["", "fruit", "together"]))
    def guess(self, name, guess, in_room, game):
        text, pegs = guess
        self.command(name, "guess", in_room, pegs, code=text, **({"game": game} if game else {}))

    @rule(name=names, guess=plain_guesses, reply_to=st.none() | ages, forwarded=flags)
    def type_a_guess(self, name, guess, reply_to, forwarded):
        self.say(name, *guess, reply_to, forwarded)

    @rule(name=names, choice=one_of([0, 1]))
    def say_which_game(self, name, choice):
        self.follow(name, "kept", choice)

    @rule(name=names, game=st.none() | games, text=talk, reply_to=st.none() | ages)
    def talk(self, name, game, text, reply_to):
        if game:
            self.open_puzzle(name, game, False)
        self.say(name, text, reply_to=reply_to)

    @rule(name=names, game=games, question=questions, pause=one_of([0, 9 * 60]), restart=flags)
    def answer_a_question(self, name, game, question, pause, restart):
        command, answer = question
        if (IDENTITIES[name], command) == ("terminal", "remind"):
            return  # it asks nothing there
        self.open_puzzle(name, game, False)
        self.command(name, command)
        self.sim.wait(pause)
        if restart:
            self.sim.restart(self.sim.zone)
        self.say(name, answer)

    @rule(name=names, age=ages)
    def redeliver(self, name, age):
        account = self.account(name)
        if action := pick(account.delivered, age):
            self.sim.send(account, action)

    @rule(name=one_of(["Bob", "Dee"]), game=games, seconds=pauses, at_once=flags)
    def win_in_a_delayed_message(self, name, game, seconds, at_once):
        account, code = self.account(name), self.code(name, game)
        request = account.command(self.sim.now, "guess", code=code, game=COMMAND_OF[game])
        account.delayed.append(Action(request, code, date=self.sim.histories[name].today))
        self.sim.wait(seconds)
        # A first guess fixes a newcomer's date as of its sending, which History cannot rewind to.
        if at_once or not self.sim.histories[name].dated:
            self.sim.deliver_delayed(account)

    @rule(name=names, zone=zones, time=st.none() | clock_times)
    def choose_a_zone(self, name, zone, time):
        if time:
            self.wait_until(name, time)
        self.agree(name, "move", self.command(name, "timezone", zone=zone))
        assert self.sim.player(name).own_zone == zone

    @rule(name=one_of(["Cy", "Dee"]), zone=zones)
    def set_the_chats_zone(self, name, zone):
        reply = self.command(name, "announce", True, time="9:00", timezone=zone)
        self.agree(name, "chatmove", reply)
        platform = IDENTITIES[name]
        assert self.sim.facts.chat_zones[platform, ROOMS[platform].chat] == zone

    @rule(name=one_of(["Cy", "Dee"]))
    def remove_the_bot(self, name):
        platform, now = IDENTITIES[name], self.sim.now
        news = Request(platform, "", f"left.{now}", now, room=ROOMS[platform], news=News.LEFT)
        self.sim.handle(self.sim.accounts[name], Action(news))

    @rule(zone=st.none() | zones)
    def restart(self, zone):
        self.sim.restart(zone or self.sim.zone)

    @rule()
    def open_the_terminal(self):
        self.sim.open_terminal()

    @rule(giver=names, taker=names)
    def link(self, giver, taker):
        [code] = re.findall(r"/link (\S+-\S+)", without_markup(self.command(giver, "link").text))
        self.command(taker, "link", code=code)
        self.follow(taker, "link")

    @rule(name=names, keeper=one_of([0, 1]))
    def unlink(self, name, keeper):
        self.command(name, "link")
        self.follow(name, "unlink")
        self.follow(name, "unlink", keeper)


async def create(file):
    database = Database(f"sqlite:///{file}")
    await migrate(database)
    await database.close()


@pytest.fixture
def players(tmp_path):
    """For steps that a short run is unlikely to hit upon."""
    asyncio.run(create(file := tmp_path / "cluepeg.db"))
    players = Players(file, set())
    yield players
    players.teardown()


def test_nothing_costs_a_turn_a_date_or_a_streak(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.service.dealing.deal", lambda _, v: "".join(v.digits[: v.length]))
    asyncio.run(create(empty := tmp_path / "empty.db"))
    numbers, streaks = count(), set()

    @seed(SEED)
    def new_players():
        return Players(shutil.copy(empty, tmp_path / f"{next(numbers)}.db"), streaks)

    run_state_machine_as_test(
        new_players,
        settings=settings(
            max_examples=EXAMPLES,
            stateful_step_count=40,
            database=None,
            deadline=None,
            report_multiple_bugs=False,
            suppress_health_check=list(HealthCheck),
        ),
    )
    assert max(streaks) >= 4, "the players must win often enough to have something to lose"


def test_a_chats_first_zone_keeps_an_earlier_change_of_the_installs(players):
    players.begin("2026-03-04 12:00", "UTC", homes=(True, True), days=2)
    players.restart("Pacific/Kiritimati")
    players.dates_and_streaks_follow_from_the_history()
    players.set_the_chats_zone("Cy", "America/New_York")
    players.dates_and_streaks_follow_from_the_history()


def test_a_weekly_guess_alone_keeps_a_date_from_going_back(players):
    players.begin("2026-03-04 12:00", "Pacific/Kiritimati", homes=(False, False), days=0)
    players.guess_the_weekly_code("Dee", right=False)
    players.restart("Europe/London")
    players.dates_and_streaks_follow_from_the_history()


def test_a_change_of_zone_after_midnight_excuses_no_date_that_was_missed(players):
    players.begin("2026-03-04 12:00", "Pacific/Pago_Pago", homes=(False, False), days=2)
    players.choose_a_zone("Ann", "Pacific/Kiritimati", time=(0, 30))
    players.dates_and_streaks_follow_from_the_history()


@pytest.mark.parametrize(
    ("old", "sent", "delay", "new"),
    [
        ("UTC", (0, 30), 24 * HOUR - 60, "America/Los_Angeles"),
        ("Pacific/Pago_Pago", (23, 30), 60, "Pacific/Kiritimati"),
    ],
)
def test_a_late_guess_keeps_its_date_through_a_change_of_zone(players, old, sent, delay, new):
    players.begin("2026-03-04 12:00", old, homes=(False, False), days=2)
    players.link("Ann", "Bob")
    players.wait_until("Bob", sent)
    players.win_in_a_delayed_message("Bob", "classic", delay, at_once=False)
    players.choose_a_zone("Ann", new, time=None)
    players.open_puzzle("Bob", "fruit", in_room=False)
    players.dates_and_streaks_follow_from_the_history()


def test_the_weekly_code_follows_each_players_own_monday(players):
    players.begin("2026-03-06 12:00", "UTC", homes=(False, False), days=2)
    players.choose_a_zone("Bob", "Pacific/Kiritimati", time=None)
    for right in (False, True, True):
        for name in ("Ann", "Bob"):
            players.guess_the_weekly_code(name, right)
    players.dates_and_streaks_follow_from_the_history()
    won = {g.key for g in players.sim.facts.guesses if g.right and g.key.startswith("weekly")}
    assert won == {"weekly.10", "weekly.11"}
