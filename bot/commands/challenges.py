"""Handlers: challenges."""

from bot.chat import Reply
from bot.commands import publishing
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.engine.variants import VARIANTS
from bot.languages import spoken
from bot.reading.game_names import find_variant, split_off_name
from bot.reading.invitations import is_cut_id, read_id
from bot.reading.messages import read_message
from bot.reading.plain_words import asks_for_random
from bot.service import challenges
from bot.views.chat import challenges as views
from bot.views.chat import invitations, refusals
from storage.languages import set_for_challenge

# Code Breaker first: digits and "orange" suit either game.
_LIKELIEST = sorted(
    VARIANTS.values(), key=lambda variant: (not variant.repeats, variant.positional)
)


async def challenge(call: Call, code: str, mode: str) -> Reply:
    """The reply is private, since Discord shows a command's options to whoever sees its reply."""
    if is_cut_id(code) and (call.from_link or not read_message(call.request, code).guesses):
        return invitations.cut_short()
    if challenge_id := read_id(code):
        return await _accept(call, challenge_id)
    variant = find_variant(mode, call.request.language)
    if not mode:
        code, variant = split_off_name(code, find_variant, call.request.language)
    wants_random = asks_for_random(code, call.request.language)
    if not call.request.can_whisper:
        if code and not wants_random:
            return views.seen_by_all()
        return refusals.in_private("challenge", variant.key if variant else "")
    if (mode and not variant) or not (code or variant):
        total = await call.read(challenges.count_own)
        return call.views.friends(total, mode, bool(call.request.room))
    message = read_message(call.request, code, asked_for=True)
    variant, challenge_id = variant or message.likeliest(_LIKELIEST), challenges.new_id()
    if not code or (wants_random and call.from_link):
        return await shown(call, await call.write(challenges.draft, challenge_id, variant))
    typed = None if wants_random else message.doubted() if call.from_link else message
    board = await call.write(challenges.set_typed, challenge_id, variant, typed)
    return await shown(call, board)


async def random(call: Call, key: str) -> Reply:
    return await shown(call, await call.write(challenges.set_random, key))


async def invite(call: Call, challenge_id: str) -> Reply:
    found = await call.service.query(challenges.invitation, challenge_id, call.now)
    if not call.request.room:
        return invitations.invitation_view(*found, call.service.web)
    where = await publishing.destination(call, call.request.room)
    with await call.in_public(where.room):
        await call.service.transact(set_for_challenge, challenge_id, spoken())
        invitation = invitations.invitation_view(*found, call.service.web)
    return await publishing.publish(call, where, invitation)


async def results(call: Call, challenge_id: str) -> Reply:
    progress = await call.read(challenges.progress, challenge_id)
    return call.views.progress(progress, call.service.web, call.service.bots)


async def own(call: Call, page: int) -> Reply:
    return call.views.challenge_list(await call.read(challenges.own, page))


async def secret(call: Call, challenge_id: str) -> Reply:
    return views.secret_view(*await call.read(challenges.own_code, challenge_id))


async def _accept(call: Call, challenge_id: str) -> Reply:
    if not call.request.can_whisper:
        return await invite(call, challenge_id)
    # The setter learns a name only from its owner's guess, not from an address that they opened.
    run = call.read if call.from_link and call.request.page else call.write
    board = await run(challenges.accept, challenge_id)
    return await shown(call, board) if board else await results(call, challenge_id)
