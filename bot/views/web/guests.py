"""A challenge as someone with no account sees it. Its buttons lead to the rules or the bot."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from bot.chat import Button, Reply, Rows, Tone
from bot.languages import tr
from bot.service.bots import BotLink
from bot.service.core.visible import SharedResult, VisibleBoard
from bot.service.guests import Guest
from bot.spans import literal
from bot.views import routes
from bot.views.parts.phrases import lines
from bot.views.web import board as boards
from bot.views.web import scenes, text


def preview() -> tuple[str, str]:
    """A title and a line for a link's preview. They are the same for every challenge."""
    return (
        tr("Can you crack my code?"),
        tr("A Cluepeg challenge. Play it in your browser, with no account."),
    )


def board_view(
    setter: str, board: VisibleBoard, result: SharedResult | None, bots: Iterable[BotLink]
) -> Reply:
    """A player's board with only its Rules button, and with who set it."""
    reply = boards.board_view(board, result, "")
    scene = cast(scenes.Board, reply.scene)
    title = tr(board.game.variant.name)
    who = literal(setter) if setter else tr("A friend")
    if not result:
        if not board.game.clues:
            set_by = tr("{name} set this code, and will see how “a guest” did.", name=who)
            scene["status"] = [*text.rich(set_by), *scene["status"]]
        return replace(reply, text="", buttons=[[boards.rules_button(board.game)]], title=title)
    ways = _ways_to(bots)
    said = lines(
        tr("{name} can now see how “a guest” did.", name=who),
        tr("The bot has new puzzles every day, and you can set a code of your own.")
        if ways
        else None,
    )
    return replace(reply, text=said, buttons=ways, title=title)


def only_the_challenge() -> Reply:
    return Reply(tr("A guest can only play this challenge. Nothing changed."))


def gone(guest: Guest, bots: Iterable[BotLink]) -> Reply:
    said = tr("This challenge has ended, or its link is not complete. Ask for a new one.")
    return _closed(guest, said, _ways_to(bots))


def full(guest: Guest, bots: Iterable[BotLink]) -> Reply:
    said = tr("This challenge has as many guests as it can take.")
    challenge_id = guest.challenge_id
    return _closed(guest, lines(said, _in_a_chat(challenge_id)), _play(challenge_id, bots))


def crowded(challenge_id: str, bots: Iterable[BotLink]) -> Reply:
    said = tr("Too many guests have come from your network. Please Check again in a few minutes.")
    return Reply(lines(said, _in_a_chat(challenge_id)), _play(challenge_id, bots))


def _closed(guest: Guest, said: str, ways: Rows) -> Reply:
    return Reply(said, ways, title=tr("A Cluepeg challenge"), here=routes.OPEN(guest.key))


def _in_a_chat(challenge_id: str) -> str:
    command = literal(f"/challenge {challenge_id}")
    return tr("You can still play it with the bot: {command}", command=command)


def _play(challenge_id: str, bots: Iterable[BotLink]) -> Rows:
    return _ways_to(bots, routes.GO(routes.Link("challenge", challenge_id)))


def _ways_to(bots: Iterable[BotLink], data: str = "") -> Rows:
    return [
        [
            Button(
                tr("Open the bot on {platform}", platform=bot.platform),
                tone=Tone.GO,
                url=bot.opening(data),
            )
        ]
        for bot in bots
    ]
