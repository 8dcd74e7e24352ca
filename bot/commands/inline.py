"""Handler: what a player can send into a chat that the bot is not in."""

from contextlib import suppress

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.engine.variants import VARIANTS
from bot.languages import tr
from bot.service import challenges
from bot.service.share import NothingFinished, last_finished, results_to_share
from bot.views.chat.invitations import invitation_view
from bot.views.chat.share import invitation_to_play, offer_view


async def offers(call: Call) -> Reply:
    found = [
        (
            tr("Challenge {id}: {game}", id=own.id, game=tr(VARIANTS[own.variant].name)),
            invitation_view(own, solved, call.service.web),
        )
        for own, _day, _begun, solved in (await call.read(challenges.own)).listed
    ]
    with suppress(NothingFinished):
        today, last = await call.read(results_to_share), await call.read(last_finished)
        if last.game.key not in (board.game.key for board in today):
            found.insert(0, (tr("Share my last game"), offer_view([last.result()])))
        found.insert(0, (tr("Share my result"), offer_view([board.result() for board in today])))
    found.append((tr("Invite to today's puzzles"), invitation_to_play()))
    wanted = call.request.text.strip().casefold()
    return Reply("", offers=[offer for offer in found if wanted in offer[0].casefold()] or found)
