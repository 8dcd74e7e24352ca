"""Invitations, where there may be no player: reading a pasted one, and counting its solves."""

from contextlib import suppress

from bot.chat import Request
from bot.languages import speaking
from bot.reading.invitations import LONGEST_INVITATION, read_invitation
from bot.service import challenges
from bot.service.service import GameService
from bot.views.chat.invitations import invitation_view
from storage.database import Outage


def challenge_in(text: str) -> str:
    """The id of the one challenge that a text names, if any. Nothing is looked up."""
    named = read_invitation(text) if len(text) <= LONGEST_INVITATION else None
    return min(named.ids) if named and len(named.ids) == 1 else ""


async def recount(service: GameService, request: Request, challenge_id: str) -> None:
    """Never refuses: the winning guess is saved, and its result must be shown."""
    with suppress(challenges.NoSuchChallenge, Outage):
        found, cracked = await service.query(challenges.invitation, challenge_id, service.clock())
        with speaking(service.languages.first_of(found.language)):
            invitation = invitation_view(found, cracked, service.web)
        own = {request.platform: request.outlet.refresh} if request.outlet else {}
        for refresh in filter(None, {**service.refreshers, **own}.values()):
            refresh(invitation)
