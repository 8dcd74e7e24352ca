"""Use cases: signing in to the web board. Only a token's hash is stored."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import fingerprint
from bot.engine.days import DAY, Moment
from bot.service.core.batched_reads import BatchedRead
from bot.service.core.state import Refusal, State
from bot.spans import clean
from storage import install, linking, web
from storage.statements import StoredRow, Values

LINK_TTL = 600  # seconds
SESSION_TTL = 30 * DAY  # since its last use
RENEW_AFTER = 3600  # seconds; a use sooner than this after the last renewal writes nothing
LAUNCH_TTL = DAY  # of what a Mini App is opened with, which stays the same when it reloads
LAUNCH_SESSION_TTL = 2 * DAY
_CLOCK_SKEW = 300  # seconds
# Starts a launch's token. Whoever has the launch can make that token, so it is never renewed.
_LAUNCHED = "app."


class LaunchSpent(Refusal):
    pass


class WebBoard(NamedTuple):
    url: str = ""  # empty if the chats do not offer it
    mini_apps: frozenset[str] = frozenset()  # the platforms inside which it opens
    elsewhere: str = ""  # its address if another process serves it, as for the terminal

    @property
    def public(self) -> str:
        """Where friends are sent."""
        return self.url or self.elsewhere

    @property
    def fits_a_button(self) -> bool:
        """Telegram refuses a whole message if a button's host has no dot, as localhost has none."""
        host = urlsplit(self.url).hostname or ""
        return "." in host or ":" in host


class SignedInUser(NamedTuple):
    platform: str
    user: str
    name: str


class LiveSession(NamedTuple):
    user: SignedInUser
    renewal_due: bool


def new_token(name: str) -> str:
    return _token(secrets.token_bytes(), name)


def launch_token(name: str, signature: str) -> str:
    """One launch always gets one token."""
    return _LAUNCHED + _token(hashlib.sha256(signature.encode()).digest(), name)


def traded_token(link: str, attempt: str) -> str:
    """The session that a link becomes, or empty if it is no link.

    `attempt` is a browser's own secret. If the answer is lost, that browser alone can ask again.
    """
    secret = hashlib.sha256(f"{link} {attempt or secrets.token_hex()}".encode()).digest()
    with suppress(ValueError):
        return _token(secret, _name_in(link))
    return ""


def offer_link(state: State, token: str) -> None:
    state.visit()
    state.then(web.replace_link, _row(state, token, state.arrived + LINK_TTL))


def begin_session(state: State, token: str) -> None:
    state.then(web.add, _row(state, token, state.arrived + SESSION_TTL))


def begin_launched_session(state: State, token: str, signed_at: Moment) -> None:
    """Unless the launch is too old, or came before the player's last sign-out."""
    recent = -_CLOCK_SKEW < state.arrived - signed_at < LAUNCH_TTL
    if not recent or signed_at <= state.look_up(web.signed_out_at, state.request.who):
        raise LaunchSpent
    state.then(web.add, _row(state, token, signed_at + LAUNCH_SESSION_TTL))


async def is_live_link(sessions: BatchedRead[str, StoredRow], link: str, now: Moment) -> bool:
    found = await sessions.get(_digest(link))
    return bool(found and found.is_link and now < found.expires_at)


async def trade_link(connection: AsyncConnection, link: str, token: str, now: Moment) -> None:
    """End a live link, and begin its session under this token."""
    if found := await web.take_link(connection, _digest(link), now):
        session = {"digest": _digest(token), "is_link": False, "expires_at": now + SESSION_TTL}
        await web.add(connection, {**found._asdict(), **session})


async def renew(connection: AsyncConnection, tokens: Iterable[str], now: Moment) -> None:
    await web.extend(connection, [_digest(token) for token in tokens], now + SESSION_TTL)


async def live_session(
    sessions: BatchedRead[str, StoredRow], token: str, now: Moment
) -> LiveSession | None:
    found = await sessions.get(_digest(token))
    if not found or found.is_link or now >= found.expires_at:
        return None
    aged = found.expires_at <= now + SESSION_TTL - RENEW_AFTER
    user = SignedInUser(found.platform, found.user_id, _name_in(token))
    return LiveSession(user, renewal_due=aged and not token.startswith(_LAUNCHED))


async def account_mark(sessions: BatchedRead[str, StoredRow], token: str) -> str:
    """Differs once someone has deleted their data and begun again."""
    found = await sessions.get(_digest(token))
    return fingerprint("player", str(found.player_id)) if found else ""


async def was_erased(connection: AsyncConnection, token: str) -> bool:
    """Whether this session ended lately because its player deleted their data."""
    return await web.was_erased(connection, _digest(token))


def sign_out(state: State) -> None:
    state.then(end_sessions, state.player.id, state.arrived)


async def end_sessions(connection: AsyncConnection, player_id: int, now: Moment) -> None:
    await web.end_all(connection, player_id, await fingerprints_of(connection, player_id), now)


async def fingerprints_of(connection: AsyncConnection, player_id: int) -> list[str]:
    return [
        fingerprint(i.platform, i.id) for i in await linking.identities_of(connection, player_id)
    ]


async def identity_answer(connection: AsyncConnection, challenge: str) -> str:
    """What only a process on this database can say. It tells nothing of any code."""
    key = _digest(await install.get(connection, "daily_key") or "")
    return hmac.new(key.encode(), _digest(challenge).encode(), "sha256").hexdigest()


def _row(state: State, token: str, expires_at: Moment) -> Values:
    return {
        "digest": _digest(token),
        "player_id": state.player.id,
        "platform": state.request.platform,
        "user_id": state.request.user,
        "expires_at": expires_at,
    }


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _token(secret: bytes, name: str) -> str:
    """The name is part of it, so it need not be stored."""
    return urlsafe_b64encode(secret + clean(name).encode()).decode().rstrip("=")


def _name_in(token: str) -> str:
    return urlsafe_b64decode(token.removeprefix(_LAUNCHED) + "==")[
        hashlib.sha256().digest_size :
    ].decode()
