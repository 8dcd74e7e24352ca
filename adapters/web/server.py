"""The web board's routes. Every action is a Request for the router."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import Annotated, Any

from aiohttp import web
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from adapters.mini_apps import MiniAppHost
from adapters.web import installing
from adapters.web.assets import Page
from adapters.web.guests import guest_screen
from adapters.web.languages import accepted_language
from adapters.web.screens import screen
from adapters.web.signing_in import SignInRefused, SignIns
from bot.chat import Abilities, Reply, Request, WebPage, fingerprint
from bot.commands.invitations import challenge_in
from bot.commands.router import Router
from bot.languages import speaking
from bot.languages.catalogues import best_match
from bot.service.core.allowances import SHARES, TooOften
from bot.service.web import SignedInUser, account_mark, identity_answer
from bot.views import routes
from bot.views.chat import refusals
from bot.views.web import signing_in as views
from bot.views.web.entrance import site_facts
from storage.database import Outage

LARGEST_BODY = 8 * 1024
_HEADERS = {
    # Telegram's web apps show a Mini App in a frame. telegram.js relies on this list.
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; "
    "img-src 'self' data:; object-src 'none'; frame-ancestors https://*.telegram.org",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_PROOFS = TypeAdapter(dict[str, str])

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class _Action(BaseModel):
    event: Annotated[str, Field(pattern=r"^[A-Za-z0-9-]{8,64}$")]
    button: Annotated[str, Field(min_length=1, max_length=100)]
    text: str = ""
    zone: Annotated[str, Field(max_length=64)] = ""
    link: bool = False  # the button's data came in an address, which anyone can make
    look: bool = False  # the page asks by itself, to stay up to date
    revisit: bool = False  # a look that the player asked for, by Back or a reload
    mini_app: bool = False  # the page is inside a chat app
    leave: bool = False  # that app has just said that the bot may message the player


class _Pasted(BaseModel):
    text: str


class _Share(BaseModel):
    text: Annotated[str, Field(min_length=1, max_length=1000)]
    data: Annotated[str, Field(pattern=r"^(go:[A-Za-z0-9-]{1,48})?$")] = ""
    language: Annotated[str, Field(max_length=35)] = ""  # of the screen that it is on


def web_board(
    router: Router,
    hosts: Sequence[MiniAppHost] = (),
    owner: SignedInUser | None = None,
    page: Page | None = None,
) -> web.Application:
    page = page or Page()
    board = _Board(router, hosts, owner, page)
    app = web.Application(middlewares=[board.refusing], client_max_size=LARGEST_BODY)
    app.on_response_prepare.append(_add_headers)
    app.add_routes(
        [
            web.get("/", board.index),
            web.get("/assets/{version}/{name}", page.asset),
            web.get("/manifest.webmanifest", board.manifest),
            web.get("/icons/{name}", installing.icon),
            web.get("/worker.js", page.worker),
            web.get("/api/identity", board.identity),
            web.get("/api/words/{language}", board.words),
            web.post("/api/sign-in", board.sign_in),
            web.post("/api/invitation", _invitation),
            web.post("/api/whose", board.whose),
            web.post("/api/act", board.act),
            web.post("/api/guest", board.guest),
            web.post("/api/share", board.share),
        ]
    )
    return app


class _Board:
    def __init__(
        self, router: Router, hosts: Sequence[MiniAppHost], owner: SignedInUser | None, page: Page
    ) -> None:
        self._router = router
        self._service = router.service
        self._hosts = {host.key: host for host in hosts}
        self._sign_ins = SignIns(router.service, self._hosts, owner)
        self._page = page

    async def index(self, request: web.Request) -> web.Response:
        site = site_facts(self._service.web, self._service.bots)
        return await self._page.index(request, self._language(request), site)

    async def manifest(self, request: web.Request) -> web.Response:
        return installing.manifest(self._language(request))

    async def words(self, request: web.Request) -> web.Response:
        if not (language := best_match(request.match_info["language"])):
            raise web.HTTPNotFound
        return await self._page.words(request, language)

    async def identity(self, request: web.Request) -> web.Response:
        challenge = request.query.get("challenge", "")
        return _json({"answer": await self._service.query(identity_answer, challenge)})

    async def sign_in(self, request: web.Request) -> web.Response:
        proofs = _PROOFS.validate_json(await request.read())
        try:
            session, signed_in = await self._sign_ins.sign_in(
                request, proofs, accepted_language(request)
            )
        except TooOften:
            return self._refusal(request, views.too_many_tries, HTTPStatus.TOO_MANY_REQUESTS)
        player = fingerprint(signed_in.platform, signed_in.user)
        account = await account_mark(self._service.sessions, session.token)
        return _json({**session._asdict(), "player": player, "account": account})

    async def whose(self, request: web.Request) -> web.Response:
        """For a page that finds a stored session, and must ask before it uses it."""
        return _json({"name": (await self._signed_in(request)).name})

    async def act(self, request: web.Request) -> web.Response:
        action = _Action.model_validate_json(await request.read())
        signed_in = await self._signed_in(
            request, action.mini_app, action.revisit or not action.look
        )
        asked = self._request(signed_in, action, accepted_language(request))
        reply = await self._router.handle(asked)
        status = HTTPStatus.SERVICE_UNAVAILABLE if reply.retry else HTTPStatus.OK
        return _json(screen(reply, action.button, asked.sent_at, action.link), status)

    async def guest(self, request: web.Request) -> web.Response:
        return _json(await guest_screen(self._service, request, self._language(request)))

    async def share(self, request: web.Request) -> web.Response:
        wanted = _Share.model_validate_json(await request.read())
        platform, user, _ = await self._signed_in(request)
        self._service.allowances.spend(fingerprint(platform, user), SHARES, self._service.clock())
        host = self._hosts.get(platform)
        with speaking(best_match(wanted.language) or self._language(request)):
            sharing = host and await host.prepare_share(user, wanted.text, wanted.data)
        return _json(sharing._asdict() if sharing else {"link": "", "prepared": ""})

    @web.middleware
    async def refusing(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except SignInRefused as refused:
            view, status = refused.view, HTTPStatus.UNAUTHORIZED
        except ValidationError:
            view, status = views.malformed, HTTPStatus.BAD_REQUEST
        except web.HTTPRequestEntityTooLarge:
            view, status = views.malformed, HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        except TooOften:
            view, status = refusals.slow_down, HTTPStatus.TOO_MANY_REQUESTS
        except Outage:
            view, status = refusals.kept_for_retry, HTTPStatus.SERVICE_UNAVAILABLE
        return self._refusal(request, view, status)

    def _refusal(
        self, request: web.Request, view: Callable[[], Reply], status: HTTPStatus
    ) -> web.Response:
        with speaking(language := self._language(request)):
            return _json(screen(replace(view(), language=language)), status)

    def _language(self, request: web.Request) -> str:
        """For what is said without the router, which alone knows a player's choice."""
        return accepted_language(request) or self._service.languages.default

    async def _signed_in(
        self, request: web.Request, launched: bool = False, used: bool = False
    ) -> SignedInUser:
        token = request.headers.get("Authorization", "").partition(" ")[2]
        if signed_in := await self._sign_ins.signed_in_user(token, used):
            return signed_in
        raise SignInRefused(await self._sign_ins.refusal_for(token, launched))

    def _request(self, signed_in: SignedInUser, action: _Action, locale: str) -> Request:
        platform, user, name = signed_in
        host = self._hosts.get(platform)
        as_start = action.link and not routes.OPEN.read(action.button)
        page = WebPage(
            action.zone,
            looking=action.look,
            in_chat_app=action.mini_app,
            has_leave=action.leave or not action.mini_app,
            send_privately=partial(host.send, user) if host and action.mini_app else None,
        )
        return Request(
            platform,
            user,
            f"web.{fingerprint(platform, f'{user}.{action.event}')}",  # it outlives a deletion
            self._service.clock(),
            command="start" if as_start else "",
            text=action.button if as_start else action.text,
            button="" if as_start else action.button,
            name=name,
            abilities=Abilities(can_message=platform != "terminal", shows_pictures=False),
            outlet=host.outlet(user) if host else None,
            page=page,
            locale=locale,
        )


async def _invitation(request: web.Request) -> web.Response:
    pasted = _Pasted.model_validate_json(await request.read())
    return _json({"challenge": challenge_in(pasted.text)})


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _json(content: Any, status: HTTPStatus = HTTPStatus.OK) -> web.Response:
    return web.Response(
        body=to_json(content),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )
