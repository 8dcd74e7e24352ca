"""The real Router on a SQLite file, with every request checked against the players' histories."""

import asyncio
import sqlite3
from typing import NamedTuple

from bot.chat import Placement, Request
from bot.commands.router import Router
from bot.engine.variants import VARIANTS
from bot.engine.weeks import WEEKLY, week_of
from bot.service.home import overview
from bot.service.service import GameService
from storage.database import Database
from tests.properties.accounts import Account, Message, route_of
from tests.properties.facts import Player, read_facts
from tests.properties.history import TURNS, History
from tests.worlds.clock import Clock

NOBODY = Player(0, None, None)
IDENTITIES = {
    "Ann": "discord",
    "Bob": "telegram",
    "Cy": "discord",
    "Dee": "telegram",
    "Eve": "terminal",
}


class Action(NamedTuple):
    request: Request
    guess: str | None = None  # the only pegs that it may spend a turn on
    guessed_at: float | None = None  # if that is not when the request was sent
    date: int | None = None  # the sender's when they wrote it, if it arrives late


class Simulation:
    def __init__(self, file, start, zone):
        self._runner = asyncio.Runner()
        self.run = self._runner.run
        self.clock, self._database = Clock(start), Database(f"sqlite:///{file}")
        self._connection = sqlite3.connect(file)
        self.facts = read_facts(self._connection)
        self.accounts = {name: Account(platform, name) for name, platform in IDENTITIES.items()}
        self.histories = {name: History(zone, self.now) for name in IDENTITIES}
        self._kept_zones = {}  # by history: the zone of a home chat that has gone
        self._dates = {}  # by name: the last one that the bot gave
        self.restart(zone)

    def close(self):
        self._connection.close()
        self.run(self._database.close())
        self._runner.close()

    @property
    def now(self):
        return self.clock()

    def wait(self, seconds):
        self.clock.advance(seconds=seconds)
        for history in self.histories.values():
            history.pass_time(self.now)

    def restart(self, zone):
        self.wait(1)
        self.zone = zone
        self._bot = Router(self.run(GameService.start(self._database, self.clock, zone, "tests")))
        self.open_terminal()
        self._follow_zones(self.facts)

    def open_terminal(self):
        """From a folder that lacks the bot's settings."""
        starting = GameService.start(self._database, self.clock, records_settings=False)
        self._terminal = Router(self.run(starting))

    def code(self, game, day):
        service, series = self._bot.service, WEEKLY if game == WEEKLY.key else VARIANTS[game]
        return self.run(service.transact(service.install.code, series, day))

    def send(self, account, action):
        """A platform delivers one person's events in order."""
        self.deliver_delayed(account)
        guesses = self.facts.guesses
        reply = self.handle(account, action)
        spent = self.facts.guesses != guesses
        account.delivered.append(Action(action.request) if spent else action)
        if reply.place is not Placement.EDIT:
            self.receive(account, action.request, reply)
        return reply

    def deliver_delayed(self, account):
        delayed, account.delayed = account.delayed, []
        for action in delayed:
            self.send(account, action)

    def receive(self, account, request, reply):
        buttons = [button for row in reply.buttons for button in row if button.data]
        public = bool(request.room) and (reply.place is Placement.PUBLIC or not request.can_whisper)
        message = Message(buttons, bool(request.room), public, request.sent_at)
        readers = [a for a in self.accounts.values() if public and a.platform == account.platform]
        for reader in (readers or [account]) if buttons else ():
            reader.messages.append(message)

    def handle(self, account, action):
        request, outcomes = action.request, []
        router = self._router(account)
        router.observer = lambda platform, outcome, seconds: outcomes.append(outcome)
        reply = self.run(router.handle(request))
        assert outcomes == ["answered"], f"{outcomes} for {request}"
        before, self.facts = self.facts, read_facts(self._connection)
        linked = self._follow_identities(account, request, before)
        dates = {history: history.today for history in self.histories.values() if history.dated}
        self._follow_zones(before, account)
        agreed = route_of(request.button) in ("move", "chatmove", "link") or request.text == "yes"
        assert agreed or all(h.today == day for h, day in dates.items()), f"{request} ended a day"
        if not linked:
            self._follow_guesses(account, action, self.facts.guesses - before.guesses)
        self.wait(1)
        return reply

    def _router(self, account):
        return self._terminal if account.platform == "terminal" else self._bot

    def player(self, name, facts=None):
        return (facts or self.facts).players.get(self.accounts[name].identity, NOBODY)

    def _follow_guesses(self, account, action, new):
        if not new:
            return
        request = action.request
        assert [g.pegs for g in new] == [action.guess], f"{action} spent a turn on {new}"
        [guess] = new
        assert guess.player in (None, self.player(account.user).id)
        game, _, day = guess.key.partition(".")
        if game == WEEKLY.key:
            history = self.histories[account.user]
            assert int(day) <= week_of(history.today), f"{guess} is too early"
            history.began_a_weekly_code |= int(day) == week_of(history.today)
        if game in TURNS:
            history = self.histories[account.user]
            assert int(day) <= history.today, f"{guess} is for a future date"
            sent_at = action.guessed_at or request.sent_at
            if action.date and int(day) != action.date:
                in_grace = int(day) == action.date - 1 and history.open(game, int(day), sent_at)
                assert in_grace, f"{guess} was sent on date {action.date}"
            history.guessed(game, int(day), guess.turn, guess.right, sent_at)

    def _follow_identities(self, account, request, before):
        """Note a link, an unlink or an erasure. True for a link."""
        linked = False
        for name in self.accounts:
            was, player = self.player(name, before), self.player(name)
            if was is NOBODY or was.id == player.id:
                continue
            assert route_of(request.button) in ("link", "unlink", "erase"), request
            if player is NOBODY:
                self.histories[name] = History(self.zone, self.now)
                self._dates.pop(name, None)
            else:
                [keeper, *_] = (n for n in self.accounts if self.player(n, before).id == player.id)
                self._link(name, keeper, before)
                linked = True
        return linked

    def _link(self, name, keeper, before):
        kept, other = self.histories[keeper], self.histories[name]
        if kept is other:
            return
        streaks = [(game, side.streak(game, self.now)) for side in (kept, other) for game in TURNS]
        lead = max((keeper, name), key=lambda n: self._claim_to_zone(n, before))
        self._kept_zones[kept] = self._kept_zones.get(self.histories[lead])
        kept.absorb(other, self._zone_of(keeper), self.now)
        self.histories = {n: kept if h is other else h for n, h in self.histories.items()}
        for game, (current, best) in streaks:
            after = kept.streak(game, self.now)
            assert min(after[0] - current, after[1] - best) >= 0, "the link cost a streak"

    def _claim_to_zone(self, name, facts):
        player = self.player(name, facts)
        from_a_chat = player.home or self._kept_zones.get(self.histories[name])
        return bool(player.own_zone), bool(from_a_chat)

    def _zone_of(self, name):
        player, kept = self.player(name), self._kept_zones.get(self.histories[name])
        return player.own_zone or kept or self.facts.chat_zones.get(player.home) or self.zone

    def _follow_zones(self, before, sender=None):
        for name, history in self.histories.items():
            was, player = self.player(name, before), self.player(name)
            if player.id == was.id and was.home and not player.home:
                zone = self._kept_zones.get(history) or before.chat_zones.get(was.home)
                self._kept_zones[history] = zone
            if player.own_zone and player.own_zone != was.own_zone:
                assert self.histories[sender.user] is history, f"{name}'s zone was chosen for them"
            history.move(self._zone_of(name), self.now, by_choice=bool(player.own_zone))

    def check_dates_and_streaks(self):
        """Through a plain read, since a command would end a question and save the catching up."""
        for name, account in self.accounts.items():
            history, service = self.histories[name], self._router(account).service
            shown = self.run(service.read(account.request(self.now), overview))
            last = self._dates.get(name, shown.today)
            assert shown.today >= last, f"{name}'s date went back from {last} to {shown.today}"
            assert shown.today == history.today, f"{name}'s date is {shown.today}: {vars(history)}"
            if history.dated:
                self._dates[name] = shown.today
            for daily in shown.dailies:
                self._check_daily(name, daily)

    def _check_daily(self, name, daily):
        history, game = self.histories[name], daily.variant.key
        first = min((day for _, day in history.results), default=history.today)
        skipped = {
            d for d, end in history.ended.items() if d > first and end == history.ended[d - 1]
        }
        assert skipped <= {*daily.spared}, f"{name} skipped {skipped} with no excuse"
        streak = history.streak(game, self.now)
        assert daily.streak == streak, (
            f"{name}: {game} {daily.streak}, not {streak}: {vars(history)}"
        )
