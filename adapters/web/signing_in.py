"""The three ways in: a private link, a Mini App's launch, and this machine's own browser."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from uuid import uuid4

from aiohttp import web

from adapters.mini_apps import MiniAppHost
from adapters.web.clients import client_of
from bot.chat import Reply, Request
from bot.service import web as sessions
from bot.service.core.allowances import SIGN_INS
from bot.service.service import GameService
from bot.service.web import SignedInUser
from bot.views.chat.privacy import erased
from bot.views.web import signing_in as views

_LOOPBACK_NAMES = ("127.0.0.1", "localhost")


class SignInRefused(Exception):
    def __init__(self, view: Callable[[], Reply]) -> None:
        self.view = view


class Session(NamedTuple):
    token: str
    opens: str = ""


class SignIns:
    def __init__(
        self, service: GameService, hosts: Mapping[str, MiniAppHost], owner: SignedInUser | None
    ) -> None:
        """The owner is whom this machine's browser plays as, with no link."""
        self._service = service
        self._hosts = hosts
        self._owner = owner

    async def signed_in_user(self, token: str) -> SignedInUser | None:
        return await sessions.signed_in_user(self._service.sessions, token, self._service.clock())

    async def refusal_for(self, token: str, launched: bool) -> Callable[[], Reply]:
        """For a token that lets nobody in. A page may have missed the answer to a deletion."""
        if not token:
            return views.not_signed_in
        if await self._service.query(sessions.was_erased, token):
            return erased
        in_browser = views.sign_in_here_again if self._owner else views.not_signed_in
        return partial(views.session_ended, views.launch_spent if launched else in_browser)

    async def sign_in(
        self, request: web.Request, proofs: Mapping[str, str], locale: str
    ) -> tuple[Session, SignedInUser]:
        """`proofs` holds a link, or launch data under its platform's key."""
        if not proofs:
            return await self._with_user(await self._as_owner(request, locale), views.not_signed_in)
        try:
            if "link" in proofs:
                return await self._with_user(await self._linked(proofs["link"]), views.link_spent)
            return await self._with_user(await self._launched(proofs, locale), views.launch_spent)
        except SignInRefused:
            # Many players may share an address, so a valid proof is never held to this limit.
            self._service.allowances.spend(client_of(request), SIGN_INS, self._service.clock())
            raise

    async def _with_user(
        self, session: Session | None, refusal: Callable[[], Reply]
    ) -> tuple[Session, SignedInUser]:
        if session and (signed_in := await self.signed_in_user(session.token)):
            return session, signed_in
        raise SignInRefused(refusal)

    async def _linked(self, link: str) -> Session | None:
        now = self._service.clock()
        # A read comes first, so that wrong links never hold up the writer.
        if not await sessions.is_live_link(self._service.sessions, link, now):
            return None
        token = await self._service.transact(sessions.trade_link, link, now)
        return Session(token) if token else None

    async def _launched(self, proofs: Mapping[str, str], locale: str) -> Session | None:
        for platform, host in self._hosts.items():
            if launch := host.verify(proofs.get(platform, "")):
                token = sessions.new_token(launch.name, launch.signature)
                begin = sessions.begin_launched_session
                with suppress(sessions.LaunchSpent):
                    request = self._request(platform, launch.user, locale)
                    await self._service.write(request, begin, token, launch.signed_at, once=False)
                    return Session(token, launch.opens)
        return None

    async def _as_owner(self, request: web.Request, locale: str) -> Session | None:
        """Another site cannot send our Origin, nor our Host by pointing its name at loopback."""
        own_page = request.headers.get("Origin") == f"http://{request.host}"
        if not (self._owner and own_page and request.host.partition(":")[0] in _LOOPBACK_NAMES):
            return None
        token = sessions.new_token(self._owner.name)
        as_owner = self._request(self._owner.platform, self._owner.user, locale)
        await self._service.write(as_owner, sessions.begin_session, token, once=False)
        return Session(token)

    def _request(self, platform: str, user: str, locale: str) -> Request:
        return Request(platform, user, uuid4().hex, self._service.clock(), locale=locale)
