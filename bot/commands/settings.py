"""Handlers: a player's settings."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.reading.vocabulary import is_label
from bot.service import play, settings
from bot.service.core.boards import Board
from bot.service.core.players import Logic, Player, Style
from bot.views.chat import aids
from bot.views.chat.home import home_view
from bot.views.chat.settings import STYLES, settings_view, with_undo
from bot.views.web import pages

_SWITCH = {"on": True, "off": False}
_OTHER_NAMES = {"pictures": "picture", "screenreader": "words", "text": "emoji"}


async def style(call: Call, name: str) -> Reply:
    if call.request.on_web:
        return await _on_web(call, name)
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


async def _on_web(call: Call, name: str) -> Reply:
    """The page always draws its boards, so all that it can choose is how."""
    if not name:
        return pages.settings_view(await call.read(settings.current))
    on = name == Style.COLORBLIND
    return pages.settings_view(await call.write(settings.switch_colorblind, on))


async def screen_reader(call: Call, key: str, on: bool = True) -> Reply:
    """Turn words on or off again, and show the same screen."""
    screen = await call.write(settings.switch_words, key, on)
    reply = await shown(call, screen) if isinstance(screen, Board) else home_view(screen)
    return with_undo(reply, key) if on else reply


async def aid(call: Call, name: str, value: str) -> Reply:
    if not name:
        return _aids_view(call, await call.read(settings.current))
    levels = {level.value: level for level in Logic}
    choice = (levels if name == "logic" else _SWITCH).get(value)
    if choice is None:
        raise play.StaleButton
    return _aids_view(call, await call.write(settings.choose_aid, name, choice))


def _aids_view(call: Call, player: Player) -> Reply:
    return pages.aids_view(player) if call.request.on_web else aids.aids_view(player)
