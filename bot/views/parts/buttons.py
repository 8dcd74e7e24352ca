"""Buttons that several views share."""

import math
from collections.abc import Sequence
from urllib.parse import urlencode

from bot.chat import Button, Need, Rows, Tone
from bot.engine.drills import Mode
from bot.engine.variants import DAILIES, Variant
from bot.engine.visible import VisibleGame
from bot.engine.weeks import WEEKLY, Week
from bot.languages import tr
from bot.service.web import WebBoard
from bot.spans import ornament
from bot.views import routes
from bot.views.parts.symbols import with_icon, with_weekly_icon


def go(label: str, command: str, tone: Tone = Tone.PLAIN, argument: str = "") -> Button:
    """Runs a command in a new message, so it can sit on a message that others see."""
    return Button(label, routes.GO(routes.Link(command, argument)), tone, opens_privately=True)


def swap(label: str, command: str) -> Button:
    """Runs a bare command in place of this message."""
    return Button(label, routes.SWAP(routes.Link(command)))


def backward(label: str) -> str:
    return ornament("‹ ") + label


def forward(label: str) -> str:
    return label + ornament(" ›")


def play(variant: Variant, label: str = "") -> Button:
    label = label or tr("Play {game}", game=variant.name)
    return go(with_icon(variant, label), variant.command, Tone.GO)


def play_weekly(tone: Tone = Tone.PLAIN, label: str = "") -> Button:
    """Opens the code of the week in which it is pressed."""
    return go(with_weekly_icon(label or tr(WEEKLY.name)), WEEKLY.command, tone)


def past_week(label: str, week: Week) -> Button:
    return go(label, "archive", argument=f"{WEEKLY.command}-{week}")


def play_again(game: VisibleGame) -> Button:
    label = tr("Another drill") if game.given else tr("Play again")
    return go(label, "practice", Tone.GO, argument=game.mode.key)


def together() -> Button:
    """Unlike `go`, it stays in the room."""
    return Button(tr("Play together"), routes.GO(routes.Link("together")), needs=Need.ROOM)


def rules(mode: Mode) -> Button:
    page = rules_page(mode) if isinstance(mode, Variant) else mode.key
    return go(tr("Rules"), "help", argument=page)


def rules_page(variant: Variant) -> str:
    return variant.command or variant.key


def screen_reader(key: str = "") -> Button:
    return Button(tr("Words for screen readers"), routes.WORDS_ON(key))


def open_board(key: str = "") -> Button:
    """Opens the web board inside the chat app, at a game if one is given."""
    if key:
        return Button(tr("Web board"), routes.OPEN(key), needs=Need.MINI_APP)
    return go(tr("Open the board"), "web")._replace(needs=Need.MINI_APP)


def for_web(rows: Rows, web: WebBoard, platform: str) -> Rows:
    """Point the web board's buttons at it, and leave out those that cannot lead there."""

    def offered(button: Button) -> Button | None:
        if button.needs not in (Need.WEB_BOARD, Need.MINI_APP):
            return button
        if platform in web.mini_apps and web.fits_a_button:
            return button._replace(mini_app=f"{web.url}/?{urlencode({'open': button.data})}")
        return button if web.url and button.needs is Need.WEB_BOARD else None

    return [kept for row in rows if (kept := list(filter(None, map(offered, row))))]


def from_chat(rows: Rows, token: str) -> Rows:
    """Let the buttons that lead to a private chat say which chat they were pressed in."""

    def marked(button: Button) -> Button:
        link = routes.GO.read(button.data) if button.opens_privately and token else None
        return button._replace(data=routes.GO_FROM_CHAT(*link, token)) if link else button

    return [list(map(marked, row)) for row in rows]


def in_rows(buttons: Sequence[Button], width: int) -> list[Sequence[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def play_dailies() -> list[Sequence[Button]]:
    return daily_rows([play(variant) for variant in DAILIES])


def daily_rows(one_each: Sequence[Button]) -> list[Sequence[Button]]:
    """Two rows however many dailies there are, since Discord allows a message only five."""
    return in_rows(one_each, math.ceil(len(one_each) / 2))


def back() -> Button:
    return swap(tr("Menu"), "play")


def menu() -> Button:
    return go(tr("Menu"), "play")


def web_board() -> Button:
    return go(tr("Web board"), "web")._replace(needs=Need.WEB_BOARD)


def add_to_group() -> Button:
    return Button(tr("Add to a group"), routes.ADDED(), needs=Need.ADDING_BOT)
