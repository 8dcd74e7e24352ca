"""A challenge's link, opened by someone with no account."""

import asyncio
import logging
import re
from uuid import uuid4

import pytest

from bot.chat import fingerprint
from bot.commands import guests as handlers
from bot.commands.table import COMMANDS
from bot.engine.variants import VARIANTS
from bot.scheduler.upkeep import Upkeep
from bot.service import guests
from bot.service.bots import BotLink
from bot.service.core.allowances import NEW_GUESTS
from bot.views import routes
from storage import files
from storage.carry_over import carry_over
from tests.browser.tab import misses
from tests.conversations.test_privacy import everything
from tests.conversations.test_routes import VALUES
from tests.storage.test_restoring import erase
from tests.web.conftest import Tab

CODE = "1336"
TELEGRAM = BotLink("Telegram", "@bot", "https://t.test/bot", starts=True)


class Guest(Tab):
    def __init__(self, site, challenge, secret=None, **headers):
        super().__init__(site.http)
        self.challenge, self.headers = challenge, headers
        self.secret = uuid4().hex if secret is None else secret

    async def press(self, button, **fields):
        body = {"challenge": self.challenge, "secret": self.secret, "button": button, **fields}
        return await self.post("/api/guest", body, **self.headers)

    async def open(self):
        return await self.press(f"open:c.{self.challenge}")

    async def play(self, *rows):
        board = await self.open()
        for row in rows:
            board = await self.check(board, row)
        return board


async def set_by(person, code=CODE):
    ready = await person.command("challenge", code=code, mode="fruit")
    return re.search(r"/challenge (\w+)", ready.text)[1]


@pytest.fixture
async def challenge(site, ann):
    site.service.bots.note(TELEGRAM)
    return await set_by(ann)


@pytest.fixture
def guest(site, challenge):
    return Guest(site, challenge)


async def test_a_guest_plays_carries_on_in_another_process_and_is_shown_the_bot(
    guest, serve, challenge
):
    first = await guest.open()
    assert "Ann set this code" in first.text
    assert (list(first.buttons), first.scene["code"]) == (["Rules"], "")
    assert (await guest.tap(first, "Rules")).scene["kind"] == "help"
    assert CODE not in str(await guest.check(first, "1122"))
    later = await serve()
    later.service.bots.note(TELEGRAM)
    ended = await Guest(later, challenge, guest.secret).play(CODE)
    assert [row["pegs"] for row in ended.scene["guesses"]] == ["1122", CODE]
    assert "Solved!" in ended.text
    [(label, way)] = ended.buttons.items()
    assert (label, way["url"]) == ("Open the bot on Telegram", TELEGRAM.url)


async def test_the_setter_sees_each_guest_after_the_players(site, direct, ann, challenge):
    await Guest(site, challenge).open()
    await Guest(site, challenge).play("1122", CODE)
    await Guest(site, challenge).play("1122")
    assert (await Guest(site, challenge).play(*misses(CODE, 5))).scene["code"] == CODE
    await direct.person("Bob").command("challenge", code=challenge)
    report = await ann.command("challenge", code=challenge)
    assert "4 players began it, and 1 solved it." in report
    for line in ("solved it in 2/5", "is at 1/5", "ended at X/5"):
        assert report.text.index("Bob") < report.text.index(f"A guest {line}")


async def test_only_a_guess_stores_anything_and_that_is_one_row(site, direct, challenge, caplog):
    caplog.set_level(logging.INFO, "bot")
    guest = Guest(site, challenge, **{"X-Forwarded-For": "203.0.113.9"})
    before = await everything(direct)
    async with site.http.get(f"/?challenge={challenge}") as page:
        assert page.status == 200
        assert not page.cookies
    await guest.look(await guest.open())
    assert await everything(direct) == before
    await guest.play("1122", CODE)
    after = await everything(direct)
    assert after == {**before, "challenge_guests": after["challenge_guests"]}
    [row] = after["challenge_guests"]
    assert not re.search(f"203.0.113|{guest.secret}", f"{row} {caplog.text}")


async def test_one_browser_is_not_recognised_across_challenges(site, direct, ann, guest):
    await guest.play(CODE)
    other = await Guest(site, await set_by(ann), guest.secret).play("1122")
    assert len(other.scene["guesses"]) == 1
    assert len({row.digest for row in (await everything(direct))["challenge_guests"]}) == 2


async def test_the_preview_and_the_board_follow_the_browsers_language_and_names_stay_text(
    site, direct
):
    name, german = "<b>Eve</b>", {"Accept-Language": "de-AT"}
    challenge = await set_by(direct.person(name))
    async with site.http.get(f"/?challenge={challenge}", headers=german) as page:
        html = await page.text()
    assert '<meta property="og:title" content="Knackst du meinen Code?" />' in html
    assert "Eve" not in html
    board = await Guest(site, challenge, **german).open()
    assert board["language"] == "de"
    assert {"text": name, "kind": "literal"} in board.scene["status"][0][0]


async def test_every_other_command_and_route_is_refused(site, direct, ann, guest, clock):
    board = await guest.play("1122")
    own, other = board.scene["key"], f"c.{await set_by(ann)}"
    with_a_game = [route for route, values in VALUES.items() if values[:1] == VALUES[routes.OPEN]]
    pressed = {route(*values) for route, values in VALUES.items()}
    pressed |= {way(routes.Link(name)) for name in COMMANDS for way in (routes.GO, routes.SWAP)}
    pressed |= {route(own, *VALUES[route][1:]) for route in with_a_game if route != routes.SUBMIT}
    for key in (other, f"fruit.{clock.day()}"):
        pressed |= {routes.OPEN(key), routes.SUBMIT(key, 1, False, False)}
    before = await everything(direct)
    for button in pressed - {routes.OPEN(own)}:
        answer = await guest.press(button, text=CODE)
        assert answer.text == "A guest can only play this challenge. Nothing changed.", button
        assert answer["notice"]
    assert await everything(direct) == before


async def test_a_guests_secret_opens_no_other_address(site, guest):
    await guest.play("1122")
    body = {"event": uuid4().hex, "button": "go:play", "text": "hello", "link": guest.secret}
    posts = {r.resource.canonical for r in site.http.app.router.routes() if r.method == "POST"}
    for path in posts - {"/api/guest", "/api/invitation"}:  # that one only finds an id in a text
        sent = body if path == "/api/sign-in" else {**body, "link": False}
        assert (await Tab(site.http, guest.secret).post(path, sent)).status == 401, path


async def test_a_code_that_is_a_live_dailys_plays_like_any_other(site, direct, ann, clock):
    find = site.service.install.find_code
    live, _ = await site.service.query(find, VARIANTS["fruit"], clock.day())
    challenge, rows = await set_by(ann, live), [*misses(live, 2), live]
    that_day = await Guest(site, challenge).play(*rows)
    clock.advance(days=7)
    week_later = await Guest(site, challenge).play(*rows)
    that_day.scene["version"] = week_later.scene["version"]  # which holds the date
    assert that_day == week_later


async def test_a_row_counts_once_and_a_bad_one_costs_nothing(site, challenge, guest):
    first = await guest.open()
    twice = await asyncio.gather(guest.check(first, "1122"), guest.check(first, "1122"))
    assert twice[0] == twice[1]
    board = twice[0]
    assert "out of date" in (await guest.check(first, "2233")).text
    assert "on the board already" in (await guest.check(board, "1122")).text
    for row in ("", "112", "11223", "1129", "1 22"):
        assert (await guest.check(board, row))["notice"]
    assert (await guest.check(board, "2233", look=True))["notice"]
    assert (await Guest(site, challenge, "").play("2233"))["notice"]
    assert (await Guest(site, challenge, "short").open()).status == 400
    won = await guest.check(board, CODE)
    assert len(won.scene["guesses"]) == 2
    late = await guest.press(routes.SUBMIT(won.scene["key"], 2, False, False), text="2233")
    assert "This game is over" in late.text


async def test_a_full_challenge_keeps_its_guests_and_sends_others_to_the_bot(
    site, challenge, monkeypatch
):
    monkeypatch.setattr(guests, "MOST_GUESTS", 3)
    crowd = [Guest(site, challenge, **{"X-Forwarded-For": f"203.0.113.{n}"}) for n in range(6)]
    board = await crowd[0].open()
    answers = await asyncio.gather(*(guest.check(board, "1122") for guest in crowd))
    inside = [guest for guest, answer in zip(crowd, answers, strict=True) if answer.scene]
    assert len(inside) == 3
    assert (await inside[0].play(CODE)).scene["won"]
    refused = await Guest(site, challenge).open()
    assert "as many guests as it can take" in refused.text
    assert [way["url"] for way in refused.buttons.values()] == [
        f"{TELEGRAM.url}?start=go_challenge-{challenge}"
    ]


async def test_an_address_is_limited_in_new_guests_only(site, challenge, clock, monkeypatch):
    monkeypatch.setattr(handlers, "NEW_GUESTS", NEW_GUESTS._replace(burst=2))
    first, second, third = (Guest(site, challenge) for _ in range(3))
    await first.play("1122", "2233")
    await second.play("1122")
    refused = await third.play("1122")
    assert refused["notice"]
    assert "Too many guests have come from your network" in refused.text
    assert (await first.play(CODE)).scene["won"]
    assert (await Guest(site, challenge, **{"X-Forwarded-For": "203.0.113.9"}).play(CODE)).scene
    clock.advance(seconds=NEW_GUESTS.every)
    assert (await third.play(CODE)).scene["won"]


async def test_guests_go_when_their_challenge_expires(direct, guest, clock):
    board = await guest.play("1122")
    for _ in range(31):  # a day at a time, since a jump of the clock delays the clean-up
        clock.advance(days=1)
        await Upkeep(direct.service).run()
    assert "has ended" in (await guest.check(board, CODE)).text
    assert (await everything(direct))["challenge_guests"] == []


async def test_guests_go_with_the_setters_data_and_no_restore_brings_them_back(
    direct, ann, guest, clock, tmp_path
):
    await guest.play("1122")
    if file := direct.database.file:
        files.copy(file, backup := tmp_path / "backup.db")
    clock.advance(minutes=1)
    await erase(ann)
    assert "has ended" in (await guest.open()).text
    assert (await everything(direct))["challenge_guests"] == []
    if file:
        carry_over(backup, [file], fingerprint, clock())
        with files.opened(backup) as restored:
            assert restored.execute("SELECT * FROM challenge_guests").fetchall() == []


async def test_a_players_opening_stores_nothing_and_their_first_guess_begins_it(
    site, direct, ann, challenge
):
    bob, opening = await site.tab(direct.person("Bob")), f"go:challenge-{challenge}"
    before = await everything(direct)
    board = await bob.press(opening, link=True)
    assert "Ann" in board.text
    assert (await bob.look(board)).scene == board.scene
    assert (await bob.tap(board, "Rules")).scene["kind"] == "help"
    assert (await bob.press(board["here"])).scene == board.scene
    assert await everything(direct) == before
    await bob.check(board, "1122")
    assert len((await bob.press(opening, link=True)).scene["guesses"]) == 1
    assert "Bob is at 1/5" in await ann.command("challenge", code=challenge)

    setter = await site.tab(ann)
    assert (await setter.press(opening, link=True)).scene["kind"] == "invitation"
    assert (await setter.check(board, CODE))["notice"]
    assert (await setter.press(board["here"]))["notice"]
