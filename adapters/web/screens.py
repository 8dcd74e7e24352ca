"""Replies as the JSON that the page shows."""

from base64 import b64encode
from typing import cast

from adapters.web.languages import tag_of
from bot.chat import Button, Document, Placement, Reply, Tone
from bot.commands.declarations import CONFIRM_TTL
from bot.engine.days import Moment
from bot.languages import speaking
from bot.spans import split_heading, without_markup
from bot.views import routes
from bot.views.parts.buttons import back, menu
from bot.views.web import pages, scenes
from bot.views.web.text import line, rich
from bot.views.web.titles import title_for

# Pressing these again, as a reload does, changes nothing.
_HARMLESS = (
    routes.GO_FROM_CHAT,
    routes.SWAP,
    routes.OPEN,
    routes.HELP,
    routes.ARCHIVE_PAGE,
    routes.REVIEW,
    routes.RESULTS,
    routes.UNFINISHED,
)
_TONES: dict[Tone, scenes.Tone] = {
    Tone.PLAIN: "plain",
    Tone.HIGHLIGHT: "highlight",
    Tone.GO: "go",
    Tone.DANGER: "danger",
}
_MINUTE = 60


def screen(
    reply: Reply, pressed: str = "", asked_at: Moment | None = None, from_link: bool = False
) -> scenes.Screen:
    """Without `asked_at` it is for someone who is not let in, and never goes out of date."""
    with speaking(reply.language):
        return _screen(reply, pressed, asked_at, from_link)


def _screen(reply: Reply, pressed: str, asked_at: Moment | None, from_link: bool) -> scenes.Screen:
    # The page has its own way home. Data alone would also match a Cancel, which leads there too.
    ways_home = back(), menu()
    rows = [
        [_button(button) for button in shown]
        for row in reply.buttons
        if (shown := [button for button in row if button not in ways_home])
    ]
    passing = not (reply.buttons or reply.scene or reply.title or reply.place is Placement.EDIT)
    notice = reply.place is Placement.NOTICE or (passing and reply.place is not None)
    heading, text = ("", reply.text) if notice else split_heading(reply.text)
    # A link with an argument only asks about what a button with the same data would do.
    here = _here(reply, "" if from_link and "-" in pressed else pressed)
    return {
        "notice": notice,
        "title": without_markup(heading or reply.title) or title_for(pressed) or "Cluepeg",
        "text": rich(text),
        "buttons": rows,
        "scene": cast(scenes.Scene | None, reply.scene),
        "here": here,
        "fresh_for": None if asked_at is None else _fresh_for(reply, here, asked_at),
        "field": _field(reply.asks),
        "download": _download(reply.document) if reply.document else None,
        "needs_leave": reply.needs_leave,
        "signed_out": reply.signs_out,
        "language": tag_of(reply.language),
    }


def _download(document: Document) -> scenes.Download:
    return {"name": document.name, "base64": b64encode(document.content).decode()}


def _button(button: Button) -> scenes.Button:
    return {
        "label": line(button.label),
        "tone": _TONES[button.tone],
        "press": button.data,
        "with_row": button.with_row,
        "share": button.shares,
        "url": button.url,
    }


def _fresh_for(reply: Reply, here: str, asked_at: Moment) -> float:
    """Dates, deadlines, countdowns and clock times all change on the minute, in every zone.

    A screen that cannot be asked for again lasts as long as a question does. So does a review,
    which is costly and tells no time.
    """
    if not here or _kind(reply) == "review":
        return CONFIRM_TTL
    return round(_MINUTE - asked_at % _MINUTE, 3)


def _kind(reply: Reply) -> object:
    return reply.scene["kind"] if reply.scene else None


def _here(reply: Reply, pressed: str) -> str:
    if reply.here:
        return reply.here
    if reply.scene and reply.scene["kind"] == "board":
        return routes.OPEN(str(reply.scene["key"]))
    if _kind(reply) == "home":
        return menu().data
    harmless = any(route.read(pressed) for route in _HARMLESS)
    # Asking for a link code again would cancel the one on the screen.
    return pressed if harmless and not routes.LINK.read(reply.asks) else ""


def _field(asks: str) -> scenes.Field | None:
    if not (asking := pages.field_label(asks)):
        return None
    return {"label": asking, "action": pages.send_label(), "press": routes.ANSWER(asks)}
