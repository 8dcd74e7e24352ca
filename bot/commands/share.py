"""Handler: sharing a result."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.service.share import finished, results_to_share
from bot.views.share import share_view


async def share(call: Call, key: str = "") -> Reply:
    boards = [await call.read(finished, key)] if key else await call.read(results_to_share)
    return share_view(
        [board.result() for board in boards], call.request.name if call.request.room else None
    )
