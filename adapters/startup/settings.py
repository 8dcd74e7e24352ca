"""Settings: the environment, then .env in the working folder, then .env in DATA_DIR."""

import logging
import os
import re
import unicodedata
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

import yarl
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)
from sqlalchemy import URL, make_url

from adapters.startup.env_file import Line, Undecodable, read_env_file
from adapters.startup.env_slips import UTC_NAME, slip_in
from bot.languages.catalogues import ENGLISH, best_match, offered
from bot.languages.naming import find_language
from bot.reading.zones import configured_zone
from storage.addresses import BadAddress, read_address

log = logging.getLogger(__name__)

SHORTEST_SEED = 8


class Unusable(Exception):
    """Something that the operator must mend, said in one line."""


def _url(*schemes: str, surplus: str = "", as_given: bool = False) -> AfterValidator:
    def check(url: str) -> str:
        try:
            parts = urlsplit(url)
            usable = parts.scheme in schemes and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise ValueError(f"it must be an address like {schemes[0]}://127.0.0.1:8081")
        return url if as_given else url.rstrip("/").removesuffix(surplus)

    return AfterValidator(check)


def _web_url(text: str) -> str:
    url = yarl.URL(text if "://" in text else f"https://{text}")
    local = url.scheme == "http" and url.host in ("127.0.0.1", "localhost", "::1")
    if not (url.host and (url.scheme == "https" or local)):
        raise ValueError("it must be an address like https://play.example.org, or HTTP on loopback")
    if url.query or url.fragment or url.user or " " in text:
        raise ValueError("it must have no space, ?, # or @ in it")
    return str(url).rstrip("/")


def _token(pasted: SecretStr) -> SecretStr:
    """Forgive what copying adds: an invisible character, or the `Bot` that precedes it in use."""
    token = "".join(c for c in pasted.get_secret_value() if unicodedata.category(c) != "Cf")
    token = re.sub(r"^(?:[Bb]ot +|bot(?=\d+:))", "", token.strip())
    if not re.fullmatch(r"[\w.:=+-]+", token, re.ASCII):
        raise ValueError("it holds a space or a sign that no token has, so copy it again")
    return SecretStr(token)


def _zone(text: str) -> str:
    if zone := configured_zone(text):
        return zone
    raise ValueError("it must name one time zone, like Europe/Berlin")


def _language(text: str) -> str:
    """A tag comes first, since it needs no locale data."""
    is_tag = re.fullmatch(r"[a-zA-Z]{2,3}([-_.@][\w.@-]+)?", text, re.ASCII)
    name = re.sub(r"[-_.@]", " ", text)  # or "de-DE,fr" would pass for a tag after all
    if language := (is_tag and best_match(text)) or find_language(name, ENGLISH):
        return language
    choices = ", ".join(f"{code.replace('_', '-')} ({own})" for code, own in offered().items())
    raise ValueError(f"it must be one of {choices}")


def postgres_url(text: str) -> URL | None:
    """None if it is no PostgreSQL address. Unusable if it is one, with a fault."""
    try:
        return read_address(text)
    except BadAddress as fault:
        raise Unusable(f"The address cannot be used: {fault}.") from None


def _database(url: SecretStr) -> SecretStr:
    text = url.get_secret_value()
    if not (re.match(r"sqlite(\+aiosqlite)?:///(?!:memory:).", text) or read_address(text)):
        raise ValueError("it must look like postgresql://user:password@host/name or sqlite:///file")
    return url


def _webhook_secret(secret: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[\w-]{1,256}", secret.get_secret_value(), re.ASCII):
        raise ValueError("it may hold only letters, digits, _ and -, and at most 256")
    return secret


def _shards(text: str) -> list[int]:
    spans = [
        re.fullmatch(r"\s*([0-9]{1,5})(?:\s*-\s*([0-9]{1,5}))?\s*", s) for s in text.split(",")
    ]
    ranges = [range(int(span[1]), int(span[2] or span[1]) + 1) if span else () for span in spans]
    if not all(ranges):
        raise ValueError("it must list numbers or ranges, like 0-3 or 0,2")
    return sorted({shard for shards in ranges for shard in shards})


def _default_folder() -> Path:
    return user_data_path("cluepeg", appauthor=False)


class Settings(BaseModel, extra="forbid", hide_input_in_errors=True):
    discord_token: Annotated[SecretStr, AfterValidator(_token)] | None = None
    telegram_token: Annotated[SecretStr, AfterValidator(_token)] | None = None
    data_dir: Path = Field(default_factory=_default_folder)
    database_url: Annotated[SecretStr, AfterValidator(_database)] | None = None
    backups: bool = True
    timezone: Annotated[str, AfterValidator(_zone)] = "UTC"
    default_language: Annotated[str, AfterValidator(_language)] = ENGLISH
    daily_seed: SecretStr | None = None
    telegram_api_url: Annotated[str, _url("http", "https", surplus="/bot")] | None = None
    discord_api_url: Annotated[str, _url("http", "https")] | None = None
    discord_gateway_url: Annotated[str, _url("ws", "wss")] | None = None
    discord_shard_count: Annotated[int, Field(ge=1)] | None = None
    discord_shards: Annotated[list[int], BeforeValidator(_shards)] | None = None
    telegram_webhook_url: Annotated[str, _url("https", "http", as_given=True)] | None = None
    telegram_webhook_secret: Annotated[SecretStr, AfterValidator(_webhook_secret)] | None = None
    http_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    http_host: str = "127.0.0.1"
    web_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    web_host: str = "127.0.0.1"
    web_url: Annotated[str, AfterValidator(_web_url)] | None = None
    log_format: Annotated[Literal["text", "json"], BeforeValidator(str.lower)] = "text"

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if self.discord_shards and self.discord_shards[-1] >= (self.discord_shard_count or 0):
            raise Unusable("DISCORD_SHARDS needs a DISCORD_SHARD_COUNT above its highest shard.")
        if self.telegram_webhook_url and not self.http_port:
            raise Unusable("TELEGRAM_WEBHOOK_URL needs an HTTP_PORT to receive the updates on.")
        if self.web_url and not self.web_port:
            raise Unusable("WEB_URL needs a WEB_PORT for the web board to listen on.")
        if self.web_port and self.web_port == self.http_port:
            raise Unusable("WEB_PORT must differ from HTTP_PORT, whose /metrics is not public.")
        return self

    @property
    def database(self) -> URL:
        if given := reveal(self.database_url):
            return postgres_url(given) or make_url(given)
        return URL.create("sqlite", database=str(self.data_dir.absolute() / "cluepeg.db"))

    @property
    def database_setting(self) -> str:
        return "DATABASE_URL" if self.database_url else "DATA_DIR"

    @property
    def secrets(self) -> list[str]:
        return [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]

    def token_mix_up(self) -> str | None:
        """Only Telegram's tokens begin with digits and a colon, and only Discord's have dots."""
        discord, telegram = reveal(self.discord_token) or "", reveal(self.telegram_token) or ""
        if re.match(r"\d+:", discord):
            return "DISCORD_TOKEN looks like a Telegram token."
        if discord.isdigit():
            return "DISCORD_TOKEN looks like the application's id. The token is on the Bot page."
        return "TELEGRAM_TOKEN looks like a Discord token." if telegram.count(".") == 2 else None

    def warnings(self) -> list[str]:
        """What is probably not as the operator meant."""
        found, seed = [], reveal(self.daily_seed)
        if seed and len(seed) < SHORTEST_SEED:
            found.append("DAILY_SEED is short enough to guess. If it holds a #, put it in quotes.")
        if mix_up := self.token_mix_up():
            found.append(mix_up)
        # Following TZ would move the midnight of an install that has run on UTC so far.
        system = os.environ.get("TZ", "").strip().removeprefix(":")
        if system and not ("timezone" in self.model_fields_set or UTC_NAME.fullmatch(system)):
            found.append(
                f"TZ is {system}, but Cluepeg reads TIMEZONE, which is unset, so its days follow "
                "UTC. Set TIMEZONE to choose."
            )
        return found


def reveal(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


def load_settings() -> Settings:
    return validated(given_settings())


def given_settings() -> dict[str, Any]:
    """Each from the first source that has it, unchecked."""
    environment, here = _known(os.environ.items()), Path(".env")
    lines_here = _read(here)
    values = _set_by(lines_here) | environment
    try:
        folder = Path(values.get("data_dir") or _default_folder()).expanduser()
    except RuntimeError:
        raise Unusable("DATA_DIR cannot be used: there is no such home folder.") from None
    there = folder / ".env"
    lines_there = [] if os.path.realpath(there) == os.path.realpath(here) else _read(there)
    given = _set_by(lines_there) | values
    _report_slips(here, lines_here, given, environment)
    _report_slips(there, lines_there, given, values)
    wanted = os.path.expanduser(given.get("data_dir", folder))  # noqa: PTH111
    if os.path.realpath(wanted) != os.path.realpath(folder):
        raise Unusable(
            f"{there} cannot move DATA_DIR, since it is found through that. Set DATA_DIR in the "
            "environment or in the working folder's .env, or take that line out."
        )
    return given | {"data_dir": folder}


def validated(values: dict[str, Any]) -> Settings:
    try:
        return Settings(**values)
    except ValidationError as invalid:
        first = invalid.errors()[0]
        reason = first["msg"].removeprefix("Value error, ")
        name = str(first["loc"][0]).upper()
        raise Unusable(f"{name} cannot be used: {reason[0].lower()}{reason[1:]}.") from None


def _known(pairs: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """Our settings among these, trimmed. An empty one is unset."""
    found = {name.lower(): value for name, raw in pairs if (value := _unquoted(raw))}
    return {name: found[name] for name in Settings.model_fields if name in found}


def _unquoted(value: str) -> str:
    """Windows' `set`, Docker's --env-file and word processors all leave quotes in."""
    value = value.strip()
    quoted = len(value) > 1 and value[0] + value[-1] in ('""', "''", "“”", "‘’")
    return value[1:-1].strip() if quoted else value


def _set_by(lines: Iterable[Line]) -> dict[str, Any]:
    return _known((line.name, line.value) for line in lines)


def _report_slips(
    path: Path, lines: Iterable[Line], given: Collection[str], outranked: Collection[str]
) -> None:
    for line in lines:
        if slip := slip_in(line, Settings.model_fields, given, outranked):
            said = f"{path}, line {line.number}, {slip.advice}"
            if slip.fatal:
                raise Unusable(
                    f"{said} Without it another database would be used, so mend the line, "
                    "or put a # in front of it."
                )
            log.warning("%s", said)


def _read(path: Path) -> list[Line]:
    try:
        return read_env_file(path, Settings.model_fields)
    except OSError as error:
        raise Unusable(f"{path} cannot be read: {error.strerror}.") from None
    except Undecodable as error:
        raise Unusable(str(error)) from None
