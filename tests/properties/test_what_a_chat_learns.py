"""Days that differ only in whose result is whose, or in who lost what, look the same to a chat."""

import random
from functools import partial

import pytest

from bot.chat import Room
from bot.reading.game_names import find_variant
from tests.worlds.direct import Mailbox

GAMES = ("fruit", "breaker")
LOST, BEGUN, ABSENT = "lost", "begun", "absent"
NAMES = [f"{letter}{letter.lower()}o" for letter in "ABCDEFGHIJKLMN"]


class Album(Mailbox):
    """It keeps each post whole."""

    async def post(self, address, reply, nonce):
        self.sent.append((address.chat, reply))
        return address


def played(results, person):
    return any(results[game][person] != ABSENT for game in GAMES)


def random_day(chance, size):
    choices = [1, 1, 2, 3, 4, LOST, LOST, BEGUN, ABSENT]
    results = {game: chance.choices(choices, k=size) for game in GAMES}
    results["fruit"][0], results["breaker"][0] = LOST, 2
    return results


def swapped(chance, results):
    """Each game's results go to other players, and the same people have played."""
    people = range(len(results["fruit"]))
    while True:
        other = {game: chance.sample(results[game], len(people)) for game in GAMES}
        if other != results and all(played(other, n) == played(results, n) for n in people):
            return other


def without_losses(results):
    """Whoever did not solve a game never touched it, unless it was all that they played."""
    other = {game: list(results[game]) for game in GAMES}
    for game, rest in (GAMES, GAMES[::-1]):
        for person, result in enumerate(other[game]):
            if result in (LOST, BEGUN) and other[rest][person] != ABSENT:
                other[game][person] = ABSENT
    return other


async def play(person, game, result):
    turns = find_variant(game, "en").turns
    misses = {LOST: turns, BEGUN: 1, ABSENT: 0}[result] if isinstance(result, str) else result - 1
    for guess in await person.world.wrong(game, misses):
        await person.guess(guess, game)
    if isinstance(result, int):
        await person.win(game)


def look(reply):
    picture = reply.picture and (reply.picture.draw(), reply.picture.alt, reply.picture.instead)
    return reply.text, [[button.label for button in row] for row in reply.buttons], picture


@pytest.mark.parametrize(("size", "named"), [(2, 0), (2, 2), (3, 1), (5, 5), (14, 14)])
async def test_no_word_or_picture_tells_who_lost(direct, clock, size, named):
    chance, direct.platform = random.Random(size + named), Album(clock)
    day = random_day(chance, size)
    extra_solve = {**day, "fruit": [1, *day["fruit"][1:]]}
    days = {"as played": day, "swapped": swapped(chance, day), "no losses": without_losses(day)}
    days["one more solve"] = extra_solve
    seen = {chat: [] for chat in days}
    admins = {chat: direct.in_group("Admin", Room(chat), admin=True) for chat in days}
    for chat, results in days.items():
        await admins[chat].command("announce", time="9 UTC")
        for n in range(size):
            person = direct.person(f"{chat} {n}", Room(chat))
            if n < named:
                await person.send(person.request(button="named:1", name=NAMES[n]))
            for game in GAMES:
                await play(person, game, results[game][n])
            seen[chat].append(look((await admins[chat].command("today")).message))
    for time in ("00:30", "08:00", "09:00"):
        await direct.at(f"2026-06-16 {time}")
        for chat, admin in admins.items():
            preview = await admin.tap(await admin.command("announce"), "Preview")
            seen[chat].append(look(preview.message))
    assert len(direct.platform.sent) == len(days)
    for chat, post in direct.platform.sent:
        seen[chat].append(look(post))

    assert seen["swapped"] == seen["no losses"] == seen["as played"]
    assert "played." in seen["as played"][-1][0]
    assert seen["one more solve"][: size + 1] == seen["as played"][: size + 1]
    shown = sum(isinstance(result, int) for result in extra_solve["fruit"]) >= 3
    assert (seen["one more solve"][-1] != seen["as played"][-1]) is shown


def other_hidden_results(chance, results):
    """The same people have played, and a game with too few solves to show went another way."""
    other = {game: list(results[game]) for game in GAMES}
    for game in GAMES:
        solves = sum(isinstance(result, int) for result in results[game])
        if solves < 3:
            there = [n for n in range(len(results[game])) if played(results, n)]
            solvers = chance.sample(there, min(len(there), (solves + 1) % 3))
            for n in there:
                other[game][n] = chance.choice([1, 2]) if n in solvers else BEGUN
    return other


@pytest.mark.parametrize("seed", [0])
async def test_a_week_tells_nothing_that_its_days_hid(direct, clock, seed):
    chance, direct.platform, size = random.Random(seed), Album(clock), 4
    shown = {"fruit": [1, 2, 1, LOST], "breaker": [2, BEGUN, ABSENT, ABSENT]}
    week = {day: random_day(chance, size) for day in chance.sample(range(1, 7), 2)} | {0: shown}
    weeks = {
        "as played": week,
        "swapped": {day: swapped(chance, results) for day, results in week.items()},
        "hidden": {day: other_hidden_results(chance, results) for day, results in week.items()},
        "one more solve": week | {0: shown | {"fruit": [1, 2, 1, 1]}},
    }
    assert weeks["hidden"] != week
    admins = {chat: direct.in_group("Admin", Room(chat), admin=True) for chat in weeks}
    for admin in admins.values():
        await admin.command("announce", time="9 UTC")
        admin.request = partial(admin.request, shows_pictures=True)
    for day in range(7):
        for chat, days in weeks.items():
            for game, results in days.get(day, {}).items():
                for n, result in enumerate(results):
                    await play(direct.person(f"{chat} {n}", Room(chat)), game, result)
        clock.advance(days=1)
        await direct.tick()
    mondays = {chat: look(post) for chat, post in direct.platform.sent[-len(weeks) :]}
    assert mondays.pop("one more solve") != mondays["as played"]
    assert "codes fell" in mondays["as played"][0]

    seen = []
    for chat, monday in mondays.items():
        # A look after someone has gone must not differ by their results either.
        leaver = direct.person(f"{chat} 0")
        await leaver.tap(await leaver.tap(await leaver.command("privacy"), "Delete"), "Yes")
        setting = await admins[chat].command("announce")
        preview = await admins[chat].tap(setting, "Preview")
        assert "Last week here" in preview
        seen.append([monday, look(setting.message), look(preview.message)])
    assert seen == [seen[0]] * 3
