"""Each kind of button reads back what it wrote, and fits in Telegram's 64 bytes."""

import json
from pathlib import Path
from zoneinfo import available_timezones

import pytest

from bot.chat import Button, Request
from bot.coach.hints import Rung
from bot.commands.routes import BUTTONS
from bot.commands.targets import addressed
from bot.engine.variants import DAILIES, VARIANTS
from bot.views import routes as r
from bot.views.button_data import Route, name_in

DECLARED = {route for route in vars(r).values() if isinstance(route, Route)}
GAME, ID, STAMP = "k" * 16 + ".99999", "x" * 16, r.Stamp(999_999, 999_998)
ZONE, TOPIC, NOW = max(available_timezones(), key=len), str(2**31), 99_999_999_999
LINK = r.Link("challenge", "a-" * 13 + "bc")
PLAN = TOPIC, 1439, True, "", ZONE
LONGEST = {
    (r.GO, r.SWAP): (LINK,),
    (r.GO_FROM_CHAT,): (LINK, ID),
    (r.ADDED, r.SIGN_OUT, r.EXPORT, r.UNREMIND, r.COUNTED, r.CANCEL): (),
    (r.ASK_TO_SIGN_OUT, r.WHICH_PRACTICE, r.WHICH_DRILL, r.WHICH_CHALLENGE): (),
    (r.PEG,): (GAME, 12, "8", STAMP),
    (r.SLOT,): (GAME, 12, 4, STAMP),
    (r.DELETE, r.CHECK, r.ANYWAY): (GAME, 12, STAMP),
    (r.NEXT_HINT,): (GAME, 12, Rung.COUNT),
    (r.HINT,): (GAME, 12, Rung.COUNT, STAMP),
    (r.SUBMIT,): (GAME, 12, True, False),
    (r.KEPT,): (ID[:8], GAME),
    (r.OPEN, r.GIVE_UP, r.RESUME, r.RESIGN, r.SHARE, r.RANDOM, r.WORDS_ON, r.WORDS_OFF): (GAME,),
    (r.REVIEW, r.LESSONS): (GAME, 12),
    (r.SHARED_REVIEW,): (ID, 12),
    (r.SHARE_BACK,): (GAME, ID),
    (r.HELP,): ("questions", VARIANTS[max(VARIANTS, key=len)]),
    (r.STYLE, r.SECRET, r.INVITE, r.RESULTS): (ID,),
    (r.RULES,): (VARIANTS[max(VARIANTS, key=len)], GAME),
    (r.STATS, r.PROGRESS, r.UNFINISHED, r.OWN_CHALLENGES): (99_999,),
    (r.ARCHIVE_PAGE,): (DAILIES[1], 99_999),
    (r.WHICH_DATE,): (DAILIES[1],),
    (r.AID,): ("logic", "strict"),
    (r.LANGUAGE, r.CHAT_LANGUAGE): ("pt_BR",),
    (r.LINK,): (ID * 2,),
    (r.UNLINK,): ("telegram", NOW),
    (r.ERASE,): (NOW,),
    (r.ZONE, r.MY_ZONE, r.WHICH_CLOCK): (ZONE,),
    (r.MOVE,): (99_999, ZONE),
    (r.REMIND, r.REMIND_IN): (1439, ZONE),
    (r.TAP,): (ID, "delete"),
    (r.OWN_TAP,): (ID, "delete", 12),
    (r.END,): (ID, True),
    (r.MODE, r.AGAIN): (VARIANTS[max(VARIANTS, key=len)],),
    (r.NAMED, r.PAUSE): (True,),
    (r.POST, r.POST_AT, r.POST_MOVE): PLAN,
    (r.CHAT_MOVE,): (TOPIC, 99_999, ZONE),
    (r.SHARE_LIST,): ("f" * 16,),
    (r.SHARE_LIST_PAGE,): ("f" * 16, 9999),
    (r.SHARING,): (TOPIC, "anywhere"),
    (r.POSTED, r.UNPOST, r.PREVIEW): (TOPIC,),
    (r.ANSWER,): (r.REMIND_IN(1439, ZONE),),
}
VALUES = {route: values for alike, values in LONGEST.items() for route in alike}


@pytest.mark.parametrize("route", sorted(DECLARED, key=lambda x: (x.name, len(x.fields))))
def test_a_route_reads_back_its_longest_values_and_they_fit_a_telegram_button(route):
    data = route(*VALUES[route])
    assert route.read(data) == VALUES[route]
    assert {other.name for other in DECLARED if other.read(data) is not None} == {route.name}
    [[sent]] = addressed([[Button("", data)]], Request("telegram", "1", "1", 0))
    assert len(sent.data.encode()) <= 64


def test_a_name_has_one_route_and_each_button_has_a_handler():
    assert len({route.name for route in DECLARED}) == len(DECLARED - {r.GO_FROM_CHAT})
    links = {r.GO, r.GO_FROM_CHAT, r.SWAP, r.ADDED}
    questions = {
        r.WHICH_CLOCK,
        r.WHICH_DATE,
        r.WHICH_PRACTICE,
        r.WHICH_DRILL,
        r.WHICH_CHALLENGE,
        r.NEXT_HINT,
    }
    assert {button.route for button in BUTTONS.values()} == DECLARED - links - questions


@pytest.mark.parametrize(
    ("route", "values", "data"),
    [
        (r.POST, ("", None, None, None, ""), "post:::::"),
        (r.POST, ("7", 0, False, "", "UTC+05:30"), "post:7:0:0:0:UTC+05:30"),
        (r.REMIND, (0, "?2"), "remind:0:?2"),
        (r.END, ("a", False), "end:a:"),
        (r.GO, (r.Link("play"),), "go:play"),
    ],
)
def test_blanks_and_zeros_stay_apart(route, values, data):
    assert (route(*values), route.read(data)) == (data, values)


@pytest.mark.parametrize(
    ("route", "data"),
    [
        (r.REMIND, "remind:1440:"),
        (r.MODE, "mode:retired"),
        (r.ARCHIVE_PAGE, "shelf:retired:3"),
        (r.CHECK, "check:fruit.3"),
        (r.CHECK, "check:fruit.3:٣"),
        (r.CHECK, "check:fruit.3:1:2.3:4"),
        (r.EXPORT, "export:all"),
    ],
)
def test_data_that_no_button_has_is_not_read(route, data):
    assert route.read(data) is None


@pytest.mark.parametrize("release", ["0001", "0005"])
def test_every_released_button_is_read(release):
    file = Path(__file__).parents[1] / "released" / "fixtures" / release / "buttons.json"
    sent = {button["data"].partition("|")[0] for button in json.loads(file.read_text())}
    assert {name_in(data) for data in sent} >= {"peg", "post", "go"}
    assert [data for data in sent if all(route.read(data) is None for route in DECLARED)] == []


def test_questions_that_a_release_stored_are_read():
    assert r.ZONE.read("zone") == ("",)
    assert r.REMIND.read("remind") == (None, "")
    assert r.REMIND_IN.read("remindin:480") == (480, "")
    assert r.WHICH_DATE.read("archive") == (None,)
