"""One player's dates and streaks, worked out day by day from the rules in docs/players.md.

It uses none of the bot's code, and it notes each midnight and each change of zone as it happens,
where the bot catches up later.
"""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

HOUR = 3600
TURNS = {"fruit": 5, "classic": 10}
BEGUN, LOST, SOLVED = "begun", "lost", "solved"
WORST_FIRST = (None, BEGUN, LOST, SOLVED)
FIRST_DATE = date(2026, 1, 1)


def date_in(zone, moment):
    return (datetime.fromtimestamp(moment, ZoneInfo(zone)).date() - FIRST_DATE).days + 1


def midnight_after(day, zone):
    return datetime.combine(FIRST_DATE + timedelta(days=day), time(), ZoneInfo(zone)).timestamp()


class History:
    def __init__(self, zone, now):
        self.results = {}  # by (game, date), from the guesses that were in time
        self.excused = set()  # of (game, date): skipped if unfinished
        self.pardoned = set()  # of (game, date): a loss that came with a link
        self.began_a_weekly_code = False  # in its week
        self._settle_in(zone, now)

    @property
    def dated(self):
        return bool(self.results) or self.began_a_weekly_code

    def _settle_in(self, zone, now):
        self.zone, self.today = zone, date_in(zone, now)
        self.ended = {day: midnight_after(day, zone) for day in range(self.today - 3, self.today)}

    def pass_time(self, now):
        while (midnight := midnight_after(self.today, self.zone)) <= now:
            self.ended[self.today] = midnight
            self.today += 1

    def move(self, zone, now, by_choice=False):
        if zone == self.zone:
            return
        if not self.dated:
            self._settle_in(zone, now)
            return
        there, end = date_in(zone, now), midnight_after(self.today, zone)
        shortened = end < midnight_after(self.today, self.zone)
        if shortened and not (by_choice and end - now >= 3 * HOUR):
            self._excuse([self.today])
        self._excuse(range(there, self.today))  # over for them, but not where they are
        self._jump_to(there, now)
        self.zone = zone

    def _jump_to(self, day, now):
        if day > self.today:
            self.excused |= {
                (g, self.today - 1) for g in TURNS if self.open(g, self.today - 1, now)
            }
        while self.today < day:
            self._excuse([self.today])
            self.ended[self.today] = now
            self.today += 1

    def _excuse(self, days):
        self.excused |= {(game, day) for game in TURNS for day in days}

    def open(self, game, day, moment):
        """Whether a guess sent at this moment counts."""
        if day >= self.today:
            return True
        deadline = self.ended.get(day, 0)
        if self.results.get((game, day)) == BEGUN:
            deadline = min(deadline + HOUR, self.ended.get(day + 1, deadline + HOUR))
        return moment < deadline

    def guessed(self, game, day, turn, right, sent_at):
        if self.open(game, day, sent_at):
            result = SOLVED if right else LOST if turn == TURNS[game] else BEGUN
            self._note((game, day), result)

    def _note(self, puzzle, result):
        self.results[puzzle] = max(result, self.results.get(puzzle), key=WORST_FIRST.index)

    def streak(self, game, now):
        """The current one and the best."""
        run = current = best = 0
        for day in range(min((day for _, day in self.results), default=self.today), self.today + 1):
            result = self.results.get((game, day))
            if result == SOLVED:
                run += 1
                current, best = max(current, run), max(best, run)
            elif (game, day) in self.pardoned or (result != LOST and (game, day) in self.excused):
                continue
            elif result != LOST and self.open(game, day, now):
                run = 0  # it has broken nothing yet, but nor does it join two runs
            else:
                run = current = 0
        return current, best

    def absorb(self, other, zone, now):
        """Link the two. They go on from the later date, and neither pays for the other's loss."""
        sides = self, other
        for side in sides:
            side.move(zone, now)
        spared = {p for a, b in (sides, sides[::-1]) for p in a._spared(b, now)}
        today = max(self.today, other.today)
        for side in sides:
            side._jump_to(today, now)
        for puzzle, result in other.results.items():
            self._note(puzzle, result)
        self.ended = {
            day: max(side.ended.get(day, 0) for side in sides) for day in self.ended | other.ended
        }
        self.began_a_weekly_code |= other.began_a_weekly_code
        self.excused |= other.excused
        self.pardoned |= other.pardoned | spared

    def _spared(self, other, now):
        for (game, day), result in other.results.items():
            if result == LOST != self.results.get((game, day)):
                at_stake = self.open(game, day, now) and self.streak(game, now)[0]
                if at_stake or (game, day) in self.excused:
                    yield game, day
