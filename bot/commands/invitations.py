"""Keeping the count on a posted invitation true, wherever its code is cracked."""

from contextlib import suppress

from bot.chat import Request
from bot.languages import speaking
from bot.service import challenges
from bot.service.service import GameService
from bot.views.chat.invitations import invitation_view
from storage.database import Outage


async def recount(service: GameService, request: Request, challenge_id: str) -> None:
    """Never refuses: the winning guess is saved, and its result must be shown."""
    with suppress(challenges.NoSuchChallenge, Outage):
        found, cracked = await service.query(challenges.standing, challenge_id, service.clock())
        with speaking(service.languages.first_of(found.language)):
            invitation = invitation_view(found, cracked, service.web)
        own = {request.platform: request.outlet.refresh} if request.outlet else {}
        for refresh in filter(None, {**service.refreshers, **own}.values()):
            refresh(invitation)
