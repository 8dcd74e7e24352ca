"""Buttons. Their data names a route in the command table, and never holds a code."""

from collections.abc import Sequence
from urllib.parse import urlencode

from bot.chat import Button, Rows, Tone
from bot.engine.variants import DAILIES, Variant
from bot.languages import tr
from bot.service.web import WebBoard
from bot.views.parts.phrases import icon


def route(name: str, *arguments: object) -> str:
    return ":".join((name, *map(str, arguments)))


def go(label: str, command: str, tone: Tone = Tone.PLAIN) -> Button:
    """Runs a bare command in a new message, so it can sit on a message that others see."""
    return Button(label, route("go", command), tone, opens_privately=True)


def swap(label: str, command: str) -> Button:
    """Runs a bare command in place of this message."""
    return Button(label, route("in", command))


def play(variant: Variant, label: str = "") -> Button:
    label = label or tr("Play {game}", game=variant.name)
    return go(f"{icon(variant)} {label}", variant.command, Tone.GO)


def together() -> Button:
    """Unlike `go`, it stays in the room."""
    return Button(tr("Play together"), route("go", "together"), needs_room=True)


def rules(variant: Variant) -> Button:
    return go(tr("Rules"), f"help-{rules_page(variant)}")


def rules_page(variant: Variant) -> str:
    return next(daily.command for daily in DAILIES if daily.palette == variant.palette)


def screen_reader(key: str = "") -> Button:
    return Button(tr("Words for screen readers"), route("spoken", key))


def open_board(data: str = "go:web", label: str = "") -> Button:
    """Opens the web board inside the chat app."""
    label = label or tr("Open the board")
    return Button(label, data, opens_privately=data.startswith("go:"), needs_mini_app=True)


def for_web(rows: Rows, web: WebBoard, platform: str) -> Rows:
    """Point the web board's buttons at it, and leave out those that cannot lead there."""

    def offered(button: Button) -> Button | None:
        if not (button.needs_web or button.needs_mini_app):
            return button
        if platform in web.mini_apps and web.fits_a_button:
            return button._replace(mini_app=f"{web.url}/?{urlencode({'open': button.data})}")
        return button if web.url and button.needs_web else None

    return [kept for row in rows if (kept := list(filter(None, map(offered, row))))]


def from_chat(rows: Rows, token: str) -> Rows:
    """Let the buttons that lead to a private chat say which chat they were pressed in."""
    return [
        [b._replace(data=route(b.data, token)) if b.opens_privately and token else b for b in row]
        for row in rows
    ]


def in_rows(buttons: Sequence[Button], width: int) -> list[Sequence[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def play_dailies() -> list[Sequence[Button]]:
    return in_rows([play(variant) for variant in DAILIES], 1)


def back() -> Button:
    return swap(tr("Menu"), "play")


def menu() -> Button:
    return go(tr("Menu"), "play")


def web_board() -> Button:
    return go(tr("Web board"), "web")._replace(needs_web=True)


def add_to_group() -> Button:
    return Button(tr("Add to a group"), "added", adds_bot=True)
