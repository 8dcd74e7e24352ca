"""The three ways in: a private link, a Mini App's launch, and this machine's own browser."""

import asyncio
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
from storage.database import Outage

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
        self._due: set[str] = set()  # tokens
        self._renewing = asyncio.Lock()

    async def signed_in_user(self, token: str, used: bool = False) -> SignedInUser | None:
        """A session lasts while it is `used`, which a page that looks by itself does not do."""
        now = self._service.clock()
        session = await sessions.live_session(self._service.sessions, token, now)
        if session and used and session.renewal_due:
            await self._renew(token)
        return session.user if session else None

    async def _renew(self, token: str) -> None:
        """All that are waiting share one commit, since a rush brings one for every player."""
        self._due.add(token)
        async with self._renewing:
            if token in self._due:
                due, self._due = self._due, set()
                with suppress(Outage):  # their next use renews them
                    await self._service.transact(sessions.renew, due, self._service.clock())

    async def refusal_for(self, token: str, launched: bool) -> Callable[[], Reply]:
        """For a token that lets nobody in. A page may have missed the answer to a deletion."""
        if not token:
            return views.not_signed_in
        if await self._service.query(sessions.was_erased, token):
            return erased
        in_browser = views.sign_in_here_again if self._owner else views.lapsed
        return partial(views.session_ended, views.launch_spent if launched else in_browser)

    async def sign_in(
        self, request: web.Request, proofs: Mapping[str, str], locale: str
    ) -> tuple[Session, SignedInUser]:
        """`proofs` holds a link and its attempt, or launch data under its platform's key."""
        if not proofs:
            return await self._with_user(await self._as_owner(request, locale), views.not_signed_in)
        try:
            if "link" in proofs:
                linked = await self._linked(proofs["link"], proofs.get("attempt", ""))
                return await self._with_user(linked, views.link_spent)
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

    async def _linked(self, link: str, attempt: str) -> Session:
        """It lets someone in only if this attempt traded the link, now or earlier."""
        now, token = self._service.clock(), sessions.traded_token(link, attempt)
        # A read comes first, so that wrong links never hold up the writer.
        if await sessions.is_live_link(self._service.sessions, link, now):
            await self._service.transact(sessions.trade_link, link, token, now)
        return Session(token)

    async def _launched(self, proofs: Mapping[str, str], locale: str) -> Session | None:
        for platform, host in self._hosts.items():
            if launch := host.verify(proofs.get(platform, "")):
                token = sessions.launch_token(launch.name, launch.signature)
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
