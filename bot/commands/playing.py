"""Handlers: boards, taps and guesses."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.engine.variants import DAILIES, Variant, find_variant
from bot.service import play, typed
from bot.service.boards import Board
from bot.service.overview import menu
from bot.views import refusals
from bot.views.board import board_view, which_game_view
from bot.views.home import home_view


async def open_daily(variant: Variant, call: Call) -> Reply:
    if call.request.command == variant.command and call.request.text:
        return await shown(call, await call.write(typed.guess_typed, call.request.text, variant))
    return await shown(call, await call.write(play.open_daily, variant))


async def reopen(call: Call, key: str) -> Reply:
    return await shown(call, await call.write(play.reopen, key))


async def peg(call: Call, key: str, turn: str, digit: str) -> Reply:
    return await shown(call, await call.write(play.drop_peg, key, digit), int(turn))


async def slot(call: Call, key: str, turn: str, index: str) -> Reply:
    return await shown(call, await call.write(play.tap_slot, key, int(index)), int(turn))


async def delete(call: Call, key: str, turn: str) -> Reply:
    return await shown(call, await call.write(play.delete_peg, key), int(turn))


async def check(call: Call, key: str, turn: str) -> Reply:
    return await shown(call, await call.write(play.check_row, key, int(turn)), int(turn))


async def anyway(call: Call, key: str, turn: str) -> Reply:
    return await shown(call, await call.write(play.check_row, key, int(turn), True), int(turn))


async def kept(call: Call, kept_id: str, key: str) -> Reply:
    return await shown(call, await call.write(typed.guess_kept, kept_id, key))


async def guess(call: Call, code: str, game: str = "") -> Reply:
    if not game:
        code, game = split_off_game(code)
    variant = find_variant(game)
    if game and variant not in DAILIES:
        return refusals.unknown_game(game)
    if not code and (variant or call.request.command):
        return await open_daily(variant, call) if variant else refusals.HOW_TO_GUESS
    return await shown(call, await call.write(typed.guess_typed, code, variant))


async def again(call: Call) -> Reply:
    """Answer an event that was acted on before."""
    result = await call.read(typed.replay)
    return await shown(call, result) if result else home_view(await call.read(menu))


async def shown(call: Call, result: Board | typed.WhichGame, seen: int | None = None) -> Reply:
    """`seen` is the turn that the pressed board shows."""
    if isinstance(result, typed.WhichGame):
        return which_game_view(result)
    if result.player.aids.notes and result.game.guesses and not result.game.over:
        result = result._replace(ruled_out=await call.service.coach.ruled_out(result.game))
    return board_view(result, seen)


def split_off_game(text: str) -> tuple[str, str]:
    """A daily's name may come after the rest or before it."""
    words = text.split()
    for size in (2, 1):
        for code, game in ((words[:-size], words[-size:]), (words[size:], words[:size])):
            if find_variant(" ".join(game)) in DAILIES:
                return " ".join(code), " ".join(game)
    return text, ""
