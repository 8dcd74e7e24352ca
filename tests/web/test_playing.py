import json

import pytest

from bot.engine.variants import VARIANTS
from storage.database import Outage


async def test_a_game_goes_back_and_forth_between_chat_and_web(direct, ann, tab):
    first, second = await direct.wrong("fruit", 2)
    await ann.fill(await ann.guess(first, "fruit"), "21")
    board = await tab.press("go:fruit")
    assert ([g["pegs"] for g in board.scene["guesses"]], board.scene["row"]) == ([first], "2100")
    await tab.check(board, second)
    won = await ann.win("fruit")
    assert "3/5" in won
    assert "Streak 1" in (await tab.press(board["here"])).text


async def test_a_retry_counts_once(tab):
    board = await tab.press("go:breaker")
    for _ in range(2):
        shown = await tab.check(board, "1122", event="one-event")
        assert shown.scene["progress"] == "1/10"


async def test_a_retry_shows_the_game_that_was_checked(tab):
    board = await tab.press("go:breaker")
    first = await tab.check(board, "1122", event="one-event")
    await tab.press("go:fruit")
    assert (await tab.check(board, "1122", event="one-event")).scene == first.scene


async def test_one_players_event_id_cannot_swallow_anothers_guess(direct, site, tab):
    for each in (tab, await site.tab(direct.person("Bob"))):
        shown = await each.check(await each.press("go:breaker"), "1122", event="same-event")
        assert shown.scene["progress"] == "1/10"


async def test_a_stale_tab_spends_no_turn(ann, tab):
    board = await tab.press("go:breaker")
    await ann.guess("1122", "breaker")
    shown = await tab.check(board, "3344")
    assert shown.scene["progress"] == "1/10"
    assert "out of date" in shown.text


async def test_a_tab_left_open_overnight_says_so_before_it_spends_a_turn(tab, clock):
    board = await tab.press("go:breaker")
    clock.advance(days=1)
    shown = await tab.check(board, "1122")
    assert shown.scene["progress"] == "0/10"
    assert "too late" in shown.text
    assert (await tab.check(shown, "1122")).scene["progress"] == "1/10"


@pytest.mark.parametrize("row", ["", "112", "11223", "1127", "１１２２", "red ", "1" * 300])
async def test_what_is_no_row_costs_nothing(tab, row):
    board = await tab.press("go:breaker")
    assert (await tab.check(board, row))["notice"]
    assert (await tab.press(board["here"])).scene["progress"] == "0/10"


async def test_an_outage_asks_for_a_retry_which_then_counts(tab, direct, monkeypatch):
    board = await tab.press("go:breaker")

    def down():
        raise Outage("down")

    for part in ("read", "write"):
        with monkeypatch.context() as patch:
            patch.setattr(direct.database, part, down)
            assert (await tab.check(board, "1122", event="one-event")).status == 503
    assert (await tab.check(board, "1122", event="one-event")).scene["progress"] == "1/10"


async def test_the_flood_limit_is_the_routers(tab):
    texts = [(await tab.press("help:tips")).text for _ in range(101)]
    assert "slow down" in texts[-1]


@pytest.mark.parametrize("mode", VARIANTS)
async def test_two_codes_with_the_same_clue_give_the_same_answers(direct, site, monkeypatch, mode):
    length, seen = VARIANTS[mode].length, []
    for name, code in (("Ann", "23456"), ("Bob", "65432")):
        monkeypatch.setattr("bot.service.dealing.deal", lambda *_, code=code: code[:length])
        tab = await site.tab(direct.person(name))
        await tab.press("aid:notes:on")
        board = await tab.press(f"go:practice-{mode}")
        shown = [board, await tab.check(board, "1" * length)]
        shown += [await tab.press(f"hint:{board.scene['key']}:1:{n}") for n in (1, 3, 2)]
        shown += [await tab.press(data) for data in ("go:play", "go:stats", "go:archive")]
        seen.append(json.dumps(shown).replace(board.scene["key"], "KEY").replace(name, "NAME"))
    assert seen[0] == seen[1]
    assert '"ruled_out": "1"' in seen[0]


async def test_the_logic_check_warns_and_the_player_decides(tab, known_code):
    await tab.press("aid:logic:warn")
    board = await tab.check(await tab.press("go:practice-classic"), "2222")
    warned = await tab.check(board, "2221")
    assert "cannot be the code" in warned.text
    assert warned.buttons["Play it anyway"]["with_row"]
    assert (await tab.tap(warned, "Play it anyway", text="2221")).scene["progress"] == "2/10"


async def test_a_finished_board_shares_the_released_text_and_leads_to_its_review(direct, ann, tab):
    [wrong], code = await direct.wrong("breaker"), await direct.code("breaker")
    won = await tab.check(await tab.check(await tab.press("go:breaker"), wrong), code)
    assert (won.scene["code"], won.scene["won"], won.scene["check"]) == (code, True, "")
    assert won.buttons["Share"]["share"] == (await ann.command("share")).text
    assert "Solved!" in won.scene["spoken"]
    assert len(won.buttons) <= 3  # a first win shows the rest only when it is opened again
    won = await tab.look(won)
    review = await tab.tap(won, "Review")
    assert [step["pegs"] for step in review.scene["steps"]] == [wrong, code]
    panel = (await tab.tap(won, "Stats")).scene["panels"][1]
    assert (panel["figures"][2], panel["solves"][:3]) == (["1", "Streak"], [0, 1, 0])


async def test_the_archive_is_a_calendar_of_past_days(direct, tab, clock):
    june = await tab.press("go:archive")
    dates = [date for week in june.scene["weeks"] for date in week if date]
    assert (june.scene["caption"], len(dates), "Newer ›" in june.buttons) == (
        "June 2026",
        14,
        False,
    )
    board = await tab.press(dates[-1]["press"])
    await tab.check(board, await direct.code("fruit", clock.day() - 1))
    yesterday = (await tab.press("go:archive")).scene["weeks"][1][6]
    assert yesterday["name"] == "Sunday 14 June, solved later"
    may = (await tab.tap(june, "‹ Older")).scene
    assert [date and date["number"] for date in may["weeks"][0]] == [None] * 4 + ["1", "2", "3"]


async def test_a_challenge_is_set_and_cracked_with_names_kept_as_text(direct, site, tab):
    draft = await tab.press("go:challenge-classic")
    ready = await tab.check(draft, "1356")
    challenge_id = ready.buttons["Send to a friend"]["share"].split("/challenge ")[1]
    friend = await site.tab(direct.person("<b>🍎</b>"))
    field = (await friend.press("go:challenge"))["field"]
    assert (
        await friend.check(await friend.press(field["press"], text=challenge_id), "1356")
    ).scene["won"]
    results = await tab.tap(ready, "See how it went")
    assert {"text": "<b>🍎</b>", "kind": "literal"} in results.scene["intro"][-1][0]


async def test_the_browsers_zone_is_offered_and_never_just_taken(tab):
    home = await tab.press("go:play", zone="Asia/Tokyo")
    assert "Is it 21:00 for you?" in home.text
    assert "follow UTC" in (await tab.press("go:timezone")).text
    moved = await tab.tap(home, "Use Tokyo time")
    assert (moved.scene["kind"], "follow Tokyo time" in moved.text) == ("home", True)
    assert "Is it" not in (await tab.press("go:play", zone="Europe/Berlin")).text
    [offer] = (await tab.press("go:settings", zone="Europe/Berlin")).controls["zone"]["choices"]
    assert offer["label"] == "Use Berlin time"
    assert "follow Berlin time" in (await tab.press(offer["press"])).text


@pytest.mark.parametrize("zone", ["", "UTC", "Mars/Base", "../../etc", "Europe"])
async def test_a_zone_that_is_the_same_or_unknown_is_not_offered(tab, zone):
    home = await tab.press("go:play", zone=zone)
    assert home.scene["kind"] == "home"
    assert "Is it" not in home.text


async def test_a_question_on_the_web_does_not_take_the_next_message_in_the_chat(ann, tab):
    await ann.command("breaker")
    asked = await tab.press("go:link")
    assert "1/10" in await ann.say("1122")
    assert "code is wrong" in (await tab.press(asked["field"]["press"], text="1122")).text


@pytest.mark.parametrize("data", ["signout", "style:words", "go:remind-off", "go:challenge-random"])
async def test_an_address_changes_nothing(ann, tab, data):
    await ann.command("remind", time="9:00 berlin")
    await tab.press(data, link=True)
    assert "09:00" in (await tab.press("go:remind")).text
    assert "Results" not in " ".join((await tab.press("go:challenge")).buttons)
    assert "Picture" in await ann.command("settings")


async def test_a_win_is_spoken_in_whole_sentences(direct, tab):
    won = await tab.check(await tab.press("go:fruit"), await direct.code("fruit"))
    assert won.scene["spoken"].endswith(
        "Solved! Streak 1, best 1. Every guess fitted the clues. Next puzzle in 12 h."
    )


async def test_a_browser_does_not_undo_the_language_of_ones_app(site, ann):
    await ann.send(ann.request(command="fruit", locale="ru"))
    tab, action = await site.tab(ann), {"event": "first-event", "button": "go:play"}
    for browser in ("en-US", "de"):
        shown = await tab.post("/api/act", action, **{"Accept-Language": browser})
        assert shown["language"] == "ru"
