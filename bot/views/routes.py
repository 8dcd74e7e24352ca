"""Every kind of button and question. Call one to write its data, which never holds a code.

A sent button must keep working, so a released route keeps its name and all that it reads.
"""

from typing import NamedTuple

from bot.coach.hints import Rung
from bot.engine.variants import VARIANTS
from bot.engine.weeks import SERIES
from bot.views.button_data import Field, flag, number, optional, route, text


class Stamp(NamedTuple):
    """Which of a game's boards a button is on, and which version of the row that showed."""

    board: int = 0  # the first release's buttons have no stamp
    version: int = 0


class Link(NamedTuple):
    """A command to run, with what would be typed after it."""

    command: str
    argument: str = ""


_KEY = r"[a-z0-9-]{1,16}\.\w{1,16}"
_GAME = text(_KEY)
_GAME_IF_ANY = text(f"(?:{_KEY})?")
_TURN = number(2)  # the one that the board showed
_STAMP = Field(
    r"(?:\d{1,6}\.\d{1,6})?",
    lambda said: Stamp(*map(int, said.split("."))) if said else Stamp(),
    lambda stamp: f"{stamp.board}.{stamp.version}",
)
_LINK = Field(
    r"\w+(?:-[^:]*)?",
    lambda said: Link(*said.split("-", 1)),
    lambda link: "-".join(filter(None, link)),
)
_RUNGS = (Rung.FACT, Rung.GUESS, Rung.COUNT)  # in the order of their release
_RUNG = Field("[123]", lambda said: _RUNGS[int(said) - 1], lambda rung: f"{_RUNGS.index(rung) + 1}")
_WORD = text(r"\w+")
_YES = flag("0", "1")
_VARIANT = Field(r"[a-z0-9-]+", lambda key: VARIANTS[key], lambda variant: variant.key)
_SERIES = Field(r"\w+", lambda said: {s.command: s for s in SERIES}[said], lambda s: s.command)
_DAY = number(6)
_MINUTE = Field(r"\d{1,3}|1[0-3]\d\d|14[0-3]\d", int)  # of the day
_ASKED_AT = optional(number(11))  # when its Yes was offered; blank on the button that asks
_ZONE = text(r"[\w/+:?-]{0,32}")  # or a step on the way to one: see zones.ASK
_CHANNEL = text(r"\d{0,20}")
_ROLE = Field(r"\d{1,20}", lambda said: "" if said == "0" else said, lambda role: role or "0")

# Commands
GO = route("go") + _LINK  # in a new message
GO_FROM_CHAT = GO + text(".*")  # with the token of the chat that it was pressed in
SWAP = route("in") + _LINK  # in place of the pressed message
ADDED = route("added")

# A board
PEG = route("peg") + _GAME + _TURN + text(r"\d") + _STAMP
SLOT = route("slot") + _GAME + _TURN + number(1) + _STAMP
DELETE = route("delete") + _GAME + _TURN + _STAMP
CHECK = route("check") + _GAME + _TURN + _STAMP
ANYWAY = route("anyway") + _GAME + _TURN + _STAMP
HINT = route("hint") + _GAME + _TURN + _RUNG + _STAMP
NEXT_HINT = route("rung") + _GAME + _TURN + _RUNG  # no button: what the word "hint" gives next
SUBMIT = route("submit") + _GAME + _TURN + _YES + _YES  # shown as in time; despite a warning
KEPT = route("kept") + text(r"\w{8}") + _GAME
OPEN = route("open") + _GAME
GIVE_UP = route("giveup") + _GAME
RESUME = route("resume") + _GAME
RESIGN = route("resign") + _GAME
REVIEW = route("review") + _GAME + _TURN  # 0 opens it; any other is the verdicts from that guess on
LESSONS = route("lessons") + _GAME + _TURN
SHARE = route("share") + _GAME
SHARE_BACK = route("shareback") + _GAME_IF_ANY + _WORD
SHARE_LIST = route("list") + _WORD
SHARE_LIST_PAGE = route("listpage") + _WORD + number(4)

# Menus and settings
HELP = route("help") + _WORD + optional(_VARIANT)  # the page, and the game that it is about
RULES = route("rules") + _VARIANT + _GAME_IF_ANY  # with the game to return to
UNFINISHED = route("opened") + number(5)
ARCHIVE_PAGE = route("shelf") + _SERIES + _DAY
STATS = route("month") + _DAY
PROGRESS = route("progress") + _DAY  # with the month to return to
STYLE = route("style") + _WORD
AID = route("aid") + text("logic|notes|hints|") + text(r"\w*")
WORDS_ON = route("spoken") + _GAME_IF_ANY
WORDS_OFF = route("unspoken") + _GAME_IF_ANY
LANGUAGE = route("language") + text(r"\w{2,8}")
LINK = route("link") + text(r"(?:\w{32})?")
UNLINK = route("unlink") + text(r"\w*") + _ASKED_AT
ASK_TO_SIGN_OUT = route("leaving")
SIGN_OUT = route("signout")
EXPORT = route("export")
ERASE = route("erase") + _ASKED_AT

# Clocks
ZONE = route("zone") + _ZONE
MY_ZONE = route("mine") + _ZONE
MOVE = route("move") + optional(_DAY) + _ZONE
REMIND = route("remind") + optional(_MINUTE) + _ZONE
REMIND_IN = route("remindin") + _MINUTE + _ZONE
UNREMIND = route("unremind")
PAUSE = route("pause") + _YES  # or else resume

# With friends
RANDOM = route("random") + _GAME
SECRET = route("secret") + _WORD
INVITE = route("invite") + _WORD
RESULTS = route("results") + _WORD
OWN_CHALLENGES = route("challenges") + number(5)  # the page, from 0
TAP = route("tap") + _WORD + text(r"\d|delete|check|join")
OWN_TAP = route("own") + _WORD + text(r"\d|slot\d|delete|check") + _TURN
END = route("end") + _WORD + flag("", "yes")
MODE = route("mode") + optional(_VARIANT)
AGAIN = route("again") + _VARIANT
SHARED_REVIEW = route("ours") + _WORD + _TURN
COUNTED = route("counted")
NAMED = route("named") + _YES

# A chat's admins. The first three carry a whole plan for the daily post.
POST, POST_AT, POST_MOVE = (
    route(name) + _CHANNEL + optional(_MINUTE) + optional(_YES) + optional(_ROLE) + _ZONE
    for name in ("post", "postat", "postmove")
)
CHAT_MOVE = route("chatmove") + _CHANNEL + _DAY + _ZONE
SHARING = route("sharing") + _CHANNEL + text("here|list|off|anywhere|")
CHAT_LANGUAGE = route("chatlanguage") + text(r"\w{0,8}")
POSTED = route("posted") + _CHANNEL
UNPOST = route("unpost") + _CHANNEL
PREVIEW = route("preview") + _CHANNEL

# Questions that are no button's, and the ways to answer or leave any question
WHICH_CLOCK = route("clock") + _ZONE
WHICH_DATE = route("archive") + optional(_SERIES)
WHICH_PRACTICE = route("practice")
WHICH_DRILL = route("drill")
WHICH_CHALLENGE = route("challenge")
ANSWER = route("answer") + text(r"[\w:/+?-]{1,64}")  # a web field, with its question
CANCEL = route("cancel")
