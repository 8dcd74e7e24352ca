"""Handlers: the way into the web board and out of it."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.service import web
from bot.views.web import signing_in as views
from bot.views.web.account import sign_out_question


async def link(call: Call) -> Reply:
    request, board = call.request, call.service.web
    if not board.url:
        return views.no_web_board() if request.abilities.can_message else views.run_it_here()
    token = web.new_token(request.name)
    await call.write_extra(web.offer_link, token)
    return views.link_view(f"{board.url}/#link={token}", board.fits_a_button)


async def ask_to_sign_out(_call: Call) -> Reply:
    return sign_out_question()


async def sign_out(call: Call) -> Reply:
    await call.write(web.sign_out)
    return views.signed_out_view()
