"""`cluepeg setup`: from nothing to a bot that can start, with no editor."""

import asyncio
import os
import time
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfoNotFoundError

import typer
from tzlocal import get_localzone_name

from adapters.connection import BotAccount, Rejected, Unreachable
from adapters.discord.checkup import discord_account
from adapters.startup.env_file import write_env_file
from adapters.startup.invocation import command
from adapters.startup.settings import Settings, Unusable, given_settings, reveal, validated
from adapters.telegram.checkup import telegram_account
from bot.engine.days import local_time
from bot.languages.catalogues import ENGLISH
from bot.places.search import near_misses
from bot.reading.zones import configured_zone, read_zone


class Platform(NamedTuple):
    name: str
    steps: str
    link_says: str
    account: Callable[[str, str | None], Coroutine[Any, Any, BotAccount]]

    @property
    def token_setting(self) -> str:
        return f"{self.name.lower()}_token"


PLATFORMS = (
    Platform(
        "Discord",
        "Open https://discord.com/developers/applications and choose New Application.\n"
        "On its Bot page, choose Reset Token and copy it.",
        "Invite the bot to a Discord server",
        discord_account,
    ),
    Platform(
        "Telegram",
        "Send /newbot to https://t.me/BotFather and answer its two questions.\n"
        "Copy the whole token, with the digits before the colon.",
        "Open it in Telegram",
        telegram_account,
    ),
)
_ASKED = {"timezone", *(platform.token_setting for platform in PLATFORMS)}


def set_up() -> None:
    given = given_settings()
    # What is asked for here may be the very thing that is wrong.
    settings = validated({name: value for name, value in given.items() if name not in _ASKED})
    typer.echo("Let's set up Cluepeg. One platform is enough, and nothing is saved until the end.")
    chosen, links = {}, []
    for platform in PLATFORMS:
        token, account = _ask_token(platform, given.get(platform.token_setting), settings)
        chosen[platform.token_setting] = token or ""
        if token:
            link = account.link if account else "The log gives the link once it is connected."
            links.append(f"{platform.link_says}:\n  {link}")
    if not any(chosen.values()):
        raise Unusable(f"With no token, nothing was saved. To play here: {command()} play")
    chosen["timezone"] = _ask_zone(given.get("timezone"))
    _save({name: value for name, value in chosen.items() if value != given.get(name, "")}, settings)
    typer.echo("\n".join([*links, f"Start the bot:\n  {command()} run"]))


def _ask_token(
    platform: Platform, before: str | None, settings: Settings
) -> tuple[str | None, BotAccount | None]:
    typer.secho(f"\n{platform.name}", bold=True)
    kept = _try(platform, before, settings) if before else None
    if not isinstance(kept, BotAccount):
        typer.echo(platform.steps)
    if isinstance(kept, Rejected | Unusable):
        before = None
    otherwise = "keep it" if before else "skip"
    asking = f"Paste the token, which stays hidden, or Enter to {otherwise}"
    while typed := typer.prompt(asking, default="", show_default=False, hide_input=True).strip():
        found = _try(platform, typed, settings)
        if isinstance(found, BotAccount):
            return _cleaned(platform, typed), found
        if isinstance(found, Unreachable) and typer.confirm("Save it unchecked?"):
            return _cleaned(platform, typed), None
    return before, kept if isinstance(kept, BotAccount) else None


def _try(platform: Platform, token: str, settings: Settings) -> BotAccount | Exception:
    """Ask the platform whose token this is, and say what came of it."""
    api_url = getattr(settings, f"{platform.name.lower()}_api_url")
    try:
        account = asyncio.run(platform.account(_cleaned(platform, token), api_url))
    except Unreachable as trouble:
        typer.echo(f"{platform.name} is out of reach: {trouble}")
        return trouble
    except (Rejected, Unusable) as refusal:
        typer.echo(refusal)
        return refusal
    typer.secho(f"{platform.name} knows this token as {account.name}", fg="green")
    return account


def _cleaned(platform: Platform, token: str) -> str:
    checked = validated({platform.token_setting: token.strip("\"'")})
    if mix_up := checked.token_mix_up():
        raise Unusable(mix_up)
    return reveal(getattr(checked, platform.token_setting)) or ""


def _ask_zone(before: str | None) -> str:
    typer.secho("\nTime zone", bold=True)
    typer.echo("New puzzles come at midnight there, for players who choose no zone of their own.")
    offer = usual = configured_zone(before or "") or _machines_zone()
    while True:
        typed = typer.prompt("City or zone", default=offer)
        zone, meant, offered, _ = read_zone(typed, time.time(), ENGLISH)
        if zone:
            typer.echo(f"{zone}, where it is {local_time(time.time(), zone):%H:%M}")
            return zone
        choices = meant or near_misses(typed, time.time(), ENGLISH) or offered
        if len(choices) == 1:
            offer, question = choices[0], f"Did you mean {choices[0]}?"
        else:
            offer, question = usual, f"Which of these? {', '.join(choices)}"
        typer.echo(question if meant else f"That is new to me. {question}")


def _machines_zone() -> str:
    try:
        return read_zone(get_localzone_name() or "", 0, ENGLISH).zone or "UTC"
    except (ZoneInfoNotFoundError, ValueError):
        return "UTC"


def _save(changes: dict[str, str], settings: Settings) -> None:
    """Into the file that would be read first. The one in DATA_DIR is found from any folder."""
    file = Path(".env").absolute() if Path(".env").is_file() else settings.data_dir / ".env"
    try:
        write_env_file(file, {name.upper(): value for name, value in changes.items()})
    except OSError as error:
        raise Unusable(f"{file} cannot be written: {error.strerror}.") from None
    typer.echo(f"\nSaved in {file}, which only you can read.")
    for name in changes:
        if os.environ.get(name.upper(), "").strip():
            typer.echo(f"{name.upper()} is set in the environment too, and that wins. Unset it.")
    typer.echo()
