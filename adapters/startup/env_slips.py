"""Lines of a .env file that set nothing, though they were meant to: what is said of each.

A line may hold a secret, so only its number and a setting's name are ever repeated.
"""

import os
import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import NamedTuple

from adapters.startup.env_file import Line

UTC_NAME = re.compile(r":?(Etc/)?(UTC|GMT)0?", re.IGNORECASE)
_CHOOSE_THE_DATABASE = ("database_url", "data_dir")
_POSTGRES = re.compile(r"postgres(ql)?(\+\w+)?://")
_FOREIGN_COMMENT = re.compile(r"\s*(//|;|::|rem\s)", re.IGNORECASE)
# Libraries read these from the environment, which a .env file is not copied into.
_OF_THE_ENVIRONMENT = re.compile(
    r"(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|PG(SSL\w+|HOST|PORT|USER|PASSWORD)", re.IGNORECASE
)
_SIMILAR, _MISSPELT = 0.85, 0.9  # DATABASE_USER is only similar; DATABASE_URI is misspelt


class SettingSlip(NamedTuple):
    advice: str  # follows the file's name and the line's number
    fatal: bool = False  # without the line, the wrong database would be served


def slip_in(
    line: Line, known: Collection[str], given: Collection[str], outranked: Collection[str]
) -> SettingSlip | None:
    """`given` are the settings that any source has, and `outranked` those of an earlier source."""
    if line.name.lower() in known:
        return None
    if meant := _setting_named(line, known):
        has_value = re.search(rf"{meant}\W+\w|://", line.text, re.IGNORECASE)
        return SettingSlip(
            f"does not set {meant.upper()}. Write it as {meant.upper()}=value, with nothing "
            "in front and any quotes closed.",
            bool(has_value) and meant in _CHOOSE_THE_DATABASE and meant not in outranked,
        )
    if not line.name:
        return SettingSlip("is not NAME=value, so it is ignored.")
    return _other_name(line, known, given) if line.value else None


def _setting_named(line: Line, known: Collection[str]) -> str | None:
    """As a shell, YAML or systemd would set it: `$env:NAME=`, `setx NAME`, `NAME: value`."""
    names = "|".join(known)
    if line.name:  # another program's setting, whose value may well refer to one of ours
        found = re.search(rf"\b({names.upper()})=", line.value)
        return found[1].lower() if found else None
    if _FOREIGN_COMMENT.match(line.text):
        return None
    if found := re.search(rf"\b({names}|tz)\b", line.text, re.IGNORECASE | re.ASCII):
        return "timezone" if found[1].lower() == "tz" else found[1].lower()
    return "database_url" if _POSTGRES.search(line.text) else None


def _other_name(line: Line, known: Collection[str], given: Collection[str]) -> SettingSlip | None:
    name, value = line.name, line.value
    if close := get_close_matches(name.lower(), known, 1, _SIMILAR):
        lacking = [setting for setting in _CHOOSE_THE_DATABASE if setting not in given]
        fatal = bool(get_close_matches(name.lower(), lacking, 1, _MISSPELT))
        return SettingSlip(f"sets {name}. Did you mean {close[0].upper()}?", fatal)
    if name.upper() == "TZ" and not ("timezone" in given or UTC_NAME.fullmatch(value)):
        return SettingSlip("sets TZ, which is ignored, so days follow UTC. Rename it to TIMEZONE.")
    if _POSTGRES.match(value) and "database_url" not in given:
        return SettingSlip(
            f"sets {name}, which is ignored. To use that database, name it DATABASE_URL."
        )
    if _OF_THE_ENVIRONMENT.fullmatch(name) and name not in os.environ:
        return SettingSlip(f"sets {name}, which counts only in the environment. Set it there.")
    return None
