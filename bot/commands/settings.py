"""Handlers: a player's settings."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.reading.vocabulary import is_label
from bot.service import play, settings
from bot.service.core.boards import Board
from bot.service.core.players import Logic, Style
from bot.views.chat.aids import aids_view
from bot.views.chat.settings import STYLES, settings_view, with_undo

_SWITCH = {"on": True, "off": False}
_OTHER_NAMES = {"pictures": "picture", "screenreader": "words", "text": "emoji"}


async def style(call: Call, name: str) -> Reply:
    wanted = (
        "".join(filter(str.isalpha, name.casefold())).removeprefix("style").replace("our", "or")
    )
    chosen = {style.value: style for style in Style}.get(_OTHER_NAMES.get(wanted, wanted))
    labelled = (
        s for s, (label, _) in STYLES.items() if is_label(name, label, call.request.language)
    )
    chosen = chosen or next(labelled, None)
    player = await (
        call.write(settings.choose_style, chosen) if chosen else call.read(settings.current)
    )
    return settings_view(player, "" if chosen else name)


async def screen_reader(call: Call, key: str, on: bool = True) -> Reply:
    """Turn words on or off again, and show the same screen."""
    screen = await call.write(settings.switch_words, key, on)
    reply = await shown(call, screen) if isinstance(screen, Board) else call.views.home(screen)
    return with_undo(reply, key) if on else reply


async def aid(call: Call, name: str, value: str) -> Reply:
    if name in ("", "hints"):  # older buttons still offer a switch for hints
        return aids_view(await call.read(settings.current), about_hints=bool(name))
    levels = {level.value: level for level in Logic}
    choice = (levels if name == "logic" else _SWITCH).get(value)
    if choice is None:
        raise play.StaleButton
    return aids_view(await call.write(settings.choose_aid, name, choice))
