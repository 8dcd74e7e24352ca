"""All that a guest can do: see one challenge's board, guess on it, and read the rules.

A guest's press never reaches the router, so a new command or route is closed to them.
"""

from dataclasses import replace

from bot.chat import Placement, Reply, Request
from bot.commands import invitations
from bot.engine.variants import Code
from bot.service import guests
from bot.service.challenges import NoSuchChallenge
from bot.service.core.allowances import NEW_GUESTS, TooOften
from bot.service.core.fairness import on_behalf_of
from bot.service.guests import Guest, GuestBoard
from bot.service.play import StaleButton
from bot.service.service import GameService
from bot.views import routes
from bot.views.web import guests as views
from bot.views.web.help import help_view
from storage.database import Outage


async def answer(service: GameService, request: Request, guest: Guest) -> Reply:
    """The request's user is the guest's network address. Raises Outage."""
    rules = routes.RULES.read(request.button)
    if rules and rules[1] == guest.key:
        return help_view(*rules, colorblind=False)
    try:
        with on_behalf_of(request):
            shown = await _pressed(service, request, guest)
    except NoSuchChallenge:
        return views.gone(guest, service.bots)
    except guests.ChallengeFull:
        return views.full(guest, service.bots)
    except TooOften:
        refusal = views.crowded(guest.challenge_id, service.bots)
    except StaleButton:
        refusal = views.only_the_challenge()
    else:
        board = shown.board
        result = board.result() if board.game.over else None
        return views.board_view(shown.setter, board.visible(), result, service.bots)
    return replace(refusal, place=Placement.NOTICE)


async def _pressed(service: GameService, request: Request, guest: Guest) -> GuestBoard:
    if request.button == routes.OPEN(guest.key):
        return await service.query(guests.board_of, guest, request.sent_at)
    submitted = routes.SUBMIT.read(request.button)
    if submitted and submitted[0] == guest.key and guest.secret and not request.looking:
        return await _guess(service, request, guest, submitted[1], request.text)
    raise StaleButton


async def _guess(
    service: GameService, request: Request, guest: Guest, turn: int, code: Code
) -> GuestBoard:
    """A read comes first, so that only a new guess waits for the writer."""
    now = request.sent_at
    shown = await service.query(guests.board_of, guest, now)
    if unplayed := guests.without_a_turn(shown, turn, code):
        return unplayed
    newcomers = int(turn == 0)
    service.allowances.spend(request.who, NEW_GUESTS, now, newcomers)
    try:
        shown = await service.transact(guests.guess, guest, turn, code, now)
    except Outage:
        service.allowances.spend(request.who, NEW_GUESTS, now, -newcomers)
        raise
    if shown.board.game.won:
        await invitations.recount(service, request, guest.challenge_id)
    return shown
