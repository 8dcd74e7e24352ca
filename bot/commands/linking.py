"""Handlers: one player on several platforms."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.service import linking
from bot.views.chat import linking as views
from bot.views.chat import refusals


async def link(call: Call, code: str) -> Reply:
    if not call.request.can_whisper:
        if not code:
            return refusals.in_private("link")
        await call.service.transact(linking.withdraw, code)
        return views.exposed()
    if not code:
        code = linking.new_code()
        return call.views.link_code(code, await call.write(linking.offer, code))
    found = await call.write(linking.propose, code)
    return (
        views.problem_view(found)
        if isinstance(found, linking.LinkProblem)
        else views.proposal_view(found, call.views.back_from_linking)
    )


async def answer(call: Call, code: str, _digest: str) -> Reply:
    return await link(call, code)


async def confirm(call: Call, digest: str) -> Reply:
    install = call.service.install
    return views.linked_view(
        await call.transact_once(linking.link, call.request, digest, install, call.now)
    )


async def unlink(call: Call, keeper: str, asked_at: int | None) -> Reply:
    if not call.confirms(asked_at):
        side = await call.read(linking.own_side)
        return views.keeper_view(
            side, call.request.platform, call.now, call.views.back_from_linking
        )
    fresh = await call.transact_once(linking.unlink, call.request, keeper, call.now)
    return call.views.unlinked(fresh)
