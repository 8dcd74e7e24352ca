"""Which handler a request is for, and whose buttons are whose."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.chat import SILENCE, Button, News, Placement, Reply, Request, Rows
from bot.commands import inline, membership, plain_words, questions, reminders
from bot.commands.declarations import Command, Handler
from bot.commands.routes import BUTTONS
from bot.commands.table import COMMANDS, LINKED
from bot.engine.variants import DAILIES
from bot.languages import translatable
from bot.reading.invitations import LONGEST_INVITATION, read_invitation
from bot.reading.vocabulary import is_label
from bot.views import routes
from bot.views.button_data import name_in
from bot.views.chat import invitations, refusals

LONGEST_INPUT = 200
_DAILIES = {variant.command: variant for variant in DAILIES}
_GUESSING = {"guess", *_DAILIES}
_NEWS = {
    News.JOINED: membership.joined,
    News.LEFT: membership.left,
    News.MOVED: membership.moved,
    News.BLOCKED: reminders.blocked,
}
# In English a button's label is also its command, and so it can be typed in any language.
_LABELS = {
    "practice": translatable("Practice"),
    "archive": translatable("Archive"),
    "stats": translatable("Stats"),
    "settings": translatable("Settings"),
    "share": translatable("Share"),
    "review": translatable("Review"),
    "language": translatable("Language"),
}


class Target(NamedTuple):
    handler: Handler
    arguments: Sequence[object]
    place: Placement
    admin: bool = False
    via: str = ""
    from_link: bool = False


def resolve(request: Request) -> Target | Reply:
    """The handler to run, or the reason why none is."""
    if request.news:
        return Target(_NEWS[request.news], (), Placement.PUBLIC)
    if request.inline:
        return Target(inline.offers, (), Placement.PRIVATE)
    if pasted := _pasted_invitation(request):
        return pasted
    if request.button:
        return _pressed(request)
    if request.edited:
        return SILENCE if request.room else refusals.edited()
    if not request.command and (target := _replied(request)):
        return target
    if not request.command and request.room:
        return SILENCE
    if any(len(text) > LONGEST_INPUT for text in (request.text, *request.options.values())):
        return refusals.too_long(LONGEST_INPUT, bare_message=not request.command)
    if request.room and (request.command, request.text) == ("start", routes.ADDED()):
        return Target(membership.joined, (), Placement.PUBLIC)
    if request.command == "start" and not request.room and routes.SHARE_LIST.read(request.text):
        return _pressed(replace(request, button=request.text))
    if request.command == "start" and request.text.startswith(f"{routes.GO.name}:"):
        opened = _opened(request, request.text) or _commanded(request, COMMANDS["play"])
        return opened._replace(from_link=True) if isinstance(opened, Target) else opened
    if not request.command and (named := _command_word(request)):
        if daily := _DAILIES.get(named.name):
            return Target(questions.daily_named, [daily], named.place)
        return _commanded(request, named)
    if command := COMMANDS.get(request.command):
        return _commanded(request, command, request.text)
    if request.room:
        return SILENCE  # it may be for another bot
    if handler := plain_words.handler_for(request):
        return Target(handler, (), Placement.PRIVATE)
    if request.command:
        return refusals.unknown_command()
    return Target(questions.bare_message, [request.text.strip()], Placement.PRIVATE)


def addressed(rows: Rows, request: Request) -> Rows:
    """Mark the personal buttons as this player's."""
    mark = f"|{_owner(request)}"

    def marked(button: Button) -> Button:
        personal = _is_personal(button.data)
        return button._replace(data=button.data + mark) if personal else button

    return rows if request.page else [list(map(marked, row)) for row in rows]


def _commanded(request: Request, command: Command, tail: str = "") -> Target | Reply:
    if command.personal and not request.can_whisper:
        # Few signs fit in a link, and anyone in the room can follow it.
        argument = "-".join(tail.replace("#", " ").split())
        if not (command.linkable and re.fullmatch(r"[A-Za-z0-9-]{1,28}", argument)):
            argument = ""
        return refusals.in_private("play" if command.name == "start" else command.name, argument)
    arguments = [request.options.get(option.name, "").strip() for option in command.options]
    if arguments and tail:
        arguments[0] = tail.strip()
    return Target(command.handler, arguments, command.place, command.admin)


def _pasted_invitation(request: Request) -> Target | Reply | None:
    """Read before all else and wherever a guess could be typed, so that it never costs a turn."""
    if request.button:
        heard = bool(request.page) and request.button == routes.ANSWER(routes.WHICH_CHALLENGE())
    elif request.command:
        heard = request.command == "challenge" or (
            request.can_whisper and request.command in _GUESSING
        )
    else:
        heard = not request.room
    text = request.text or request.options.get("code", "")
    if not heard or request.edited or len(text) > LONGEST_INVITATION:
        return None
    if not (named := read_invitation(text)):
        return None
    if named.cut:
        return invitations.cut_short()
    if len(named.ids) > 1:
        return invitations.several()
    return _commanded(request, COMMANDS["challenge"], *named.ids)


def _command_word(request: Request) -> Command | None:
    word = request.text.strip(" !?.").lower()
    named = (c for c, label in _LABELS.items() if is_label(word, label, request.language))
    return COMMANDS.get(word) or COMMANDS.get(next(named, ""))


def _opened(request: Request, data: str) -> Target | Reply | None:
    """The command that a link names, or a button that runs one."""
    swapping = routes.SWAP.read(data)
    if not (found := (*swapping, "") if swapping else routes.GO_FROM_CHAT.read(data)):
        return None
    (name, argument), via = found
    # Anyone can make a link, so it must not be able to spend a guess or change a setting.
    if name not in LINKED or (argument and not LINKED[name].linkable):
        return None
    target = _commanded(request, LINKED[name], argument)
    if isinstance(target, Reply):
        return target
    place = Placement.EDIT if swapping else target.place
    return target._replace(place=place, via=via if via.isalnum() else "")


def _replied(request: Request) -> Target | None:
    data = request.replying_to.partition("|")[0]
    button = BUTTONS.get(name_in(data))
    if not (button and button.on_reply) or len(request.text) > LONGEST_INPUT:
        return None
    if request.room and button.personal:
        return None
    if not request.room and (plain_words.handler_for(request) or _command_word(request)):
        return None
    values = button.route.read(data)
    return Target(button.on_reply, values, Placement.PRIVATE) if values else None


def _pressed(request: Request) -> Target | Reply:
    data, _, owner = request.button.partition("|")
    if request.pressed_in_public and not request.room:
        return refusals.from_nowhere()
    if len(request.text) > LONGEST_INPUT:
        return refusals.too_long(LONGEST_INPUT)
    if _is_personal(data) and not request.page:  # a page is only ever its own player's
        if owner and owner != _owner(request):
            return refusals.not_yours()
        if not owner or request.pressed_in_public:
            return refusals.gone()
    button = BUTTONS.get(name_in(data))
    if not button or (values := button.route.read(data)) is None:
        return _opened(request, data) or refusals.gone()
    return Target(button.handler, values, button.place, button.admin)


def _is_personal(data: str) -> bool:
    name = name_in(data)
    return name == routes.SWAP.name or (name in BUTTONS and BUTTONS[name].personal)


def _owner(request: Request) -> str:
    """No secret: a button only ever acts on the games of whoever presses it."""
    return request.who[:6]
