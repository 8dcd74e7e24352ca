"""PostgreSQL addresses as hosts hand them out, in the spellings of psql, Prisma, Node and JDBC."""

import os
import re
from dataclasses import dataclass
from urllib.parse import quote, unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")  # weakest first
_SWITCH = dict.fromkeys(("true", "1", "on", "no-verify"), "require")
_SWITCH |= dict.fromkeys(("false", "0", "off"), "disable")
_ANY_MODE = {mode: mode for mode in _SSL_MODES} | _SWITCH
# For each option and value, the least sslmode that it asks for, if any.
_PROTECTION: dict[str, dict[str, str]] = {
    "sslmode": _ANY_MODE,
    "ssl": _ANY_MODE,
    "requiressl": {"1": "require", "0": ""},
    "sslaccept": {"strict": "verify-full", "accept_invalid_certs": ""},
    "channel_binding": {"require": "require", "prefer": "", "disable": ""},
    "gssencmode": {"prefer": "", "disable": ""},
}
# They tune another driver or its pool, and bear on neither security nor data.
_IGNORED = {
    *("connect_timeout", "socket_timeout", "tcp_user_timeout", "fallback_application_name"),
    *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval"),
    *("connection_limit", "pool_timeout", "max_connection_lifetime"),
    *("max_idle_connection_lifetime", "pool_max_conns", "pool_min_conns"),
    *("pgbouncer", "pool_mode", "supa", "workaround", "uselibpqcompat", "sslcompression"),
    *("statement_cache_size", "prepared_statement_cache_size", "prepareThreshold"),
}
# The server would refuse these too, but only after it had been given the password.
_UNSUPPORTED = ("require_auth", "requirepeer", "sslcrldir", "sslidentity", "sslfactory", "hostaddr")
_SCHEMA = ("schema", "currentSchema")
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_PARTS = {"user": "username", "dbname": "database"} | {
    part: part for part in ("host", "port", "password", "database")
}
_KNOWN = {*_PROTECTION, *_IGNORED, *_UNSUPPORTED, *_SCHEMA, *_FILES, *_PARTS}
_KNOWN |= {"application_name", "options", "passfile", "search_path", "service", "sslpassword"}
_KNOWN |= {"sslnegotiation", "statement_timeout", "target_session_attrs"}
_FIRST_OPTION = re.compile(rf"\?(?:{'|'.join(_KNOWN)})=")
_ESCAPE = "in a password, write @ as %40, / as %2F, ? as %3F, & as %26 and % as %25"


class BadAddress(ValueError):
    """Its message holds no part of the password."""


@dataclass(frozen=True)
class Target:
    url: URL  # with the options that asyncpg reads; it hands any others to the server
    schema: str | None
    system_roots: bool  # whether the certificate is checked against this machine's authorities


def read_address(text: str) -> URL | None:
    """None if this is no PostgreSQL address at all."""
    found = re.fullmatch(r"(postgres(?:ql)?(?:\+\w+)?://)(.*)", text.strip())
    if not found:
        return None
    credentials, place = _split(found[2])
    try:
        url = make_url(found[1] + credentials + place.replace("@", "%40"))
    except (ArgumentError, ValueError):
        return None
    _check_query(place.partition("?")[2])
    _check_files(target_of(url))
    return url


def target_of(url: URL) -> Target:
    """An option that is given twice has its last value, as in psql."""
    options = {name: values[-1] for name, values in url.normalized_query.items()}
    _check_options(url, options)
    mode = _ssl_mode(options)
    roots = options.get("sslrootcert", "system" if options.get("sslaccept") == "strict" else None)
    if options.get("channel_binding", "").lower() == "require" and not mode.startswith("verify"):
        # It asks for proof of the server. asyncpg lacks it, so the certificate must give that.
        mode, roots = "verify-full", roots or os.environ.get("PGSSLROOTCERT") or "system"
    if system_roots := roots == "system":
        _leave_tls_to_the_system(options)
    schemas = {options[name] for name in _SCHEMA if name in options}
    if len(schemas) > 1:
        raise BadAddress("its options schema and currentSchema disagree")
    handled = {*_PROTECTION, *_IGNORED, *_SCHEMA}
    query = {name: value for name, value in options.items() if name not in handled}
    url = url.set(drivername="postgresql", query=query | ({"sslmode": mode} if mode else {}))
    return Target(url, next(iter(schemas), None), system_roots)


def _split(rest: str) -> tuple[str, str]:
    """The user and password, escaped, and what follows. A host holds no @, so the last one ends
    the password, unless that one might belong to a database's name or to an option."""
    credentials, at, _ = _FIRST_OPTION.split(rest)[0].rpartition("@")
    user, colon, password = credentials.partition(":")
    if not at:
        if re.match(r"[^/?@]*:(?!\d+(/|\?|$))[^/?]*\?.*@", rest):
            raise BadAddress(_ESCAPE)
        return "", rest
    if re.search(r"[/?]", user + password.partition("@")[2]) or "\ufffd" in unquote(password):
        raise BadAddress(f"it is unclear where the password ends; {_ESCAPE}")
    if password == "[YOUR-PASSWORD]":
        raise BadAddress("put the password in place of [YOUR-PASSWORD], without the brackets")
    escaped = quote(user, safe="%") + colon + quote(password, safe="%")
    return escaped + at, rest[len(credentials) + 1 :]


def _check_query(query: str) -> None:
    after_password = False
    for option in filter(None, query.split("&")):
        name, equals, _ = option.partition("=")
        if after_password and name not in _KNOWN:  # it may be the password's tail
            raise BadAddress(f"put the password option last; {_ESCAPE}")
        if not equals:
            raise BadAddress(f"its option {name if name in _KNOWN else 'list'} lacks a value")
        after_password |= name.endswith("password")


def _check_options(url: URL, options: dict[str, str]) -> None:
    for name in _UNSUPPORTED:
        if name in options:
            raise BadAddress(f"its option {name} is not supported")
    for name, part in _PARTS.items():
        # psql would follow the option, and asyncpg would drop it.
        given = getattr(url, part) or (5432 if part == "port" and url.host else None)
        if given and options.get(name, str(given)) != str(given):
            raise BadAddress(f"its option {name} disagrees with what stands before the ?")


def _ssl_mode(options: dict[str, str]) -> str:
    """The strictest that any option asks for."""
    modes = []
    for name, meanings in _PROTECTION.items():
        if name in options:
            if (mode := meanings.get(options[name].lower())) is None:
                raise BadAddress(f"its option {name} must be one of {', '.join(meanings)}")
            modes.append(mode)
    if "sslrootcert" in options and "disable" not in modes:
        modes.append("require")  # below that, asyncpg would check no certificate
    if any(modes) and "sslmode" not in options:  # or ours would replace a stricter one
        modes.append(_ANY_MODE.get(os.environ.get("PGSSLMODE", ""), ""))
    return max(filter(None, modes), key=_SSL_MODES.index, default="")


def _leave_tls_to_the_system(options: dict[str, str]) -> None:
    """asyncpg has no sslrootcert=system, and its own way to those roots reads no other option."""
    options.pop("sslrootcert", None)
    for name in options:
        if name in _FILES or name.endswith("_protocol_version"):
            raise BadAddress(f"its option {name} needs a file in sslrootcert")


def _check_files(target: Target) -> None:
    """asyncpg would say "No such file", and not which."""
    if target.url.query.get("sslmode") in _SSL_MODES[3:]:
        for name in _FILES:
            if (file := target.url.query.get(name)) and not os.access(str(file), os.R_OK):
                raise BadAddress(f"its option {name} names a file that cannot be read")
