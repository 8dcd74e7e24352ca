"""Discord's rules for the words of a command, in each of its locales."""

import discord

from tests.standins.discord_api.interactions import Refusal

LOCALES = frozenset(locale.value for locale in discord.Locale)
_NESTED = ("options", "choices")


def check_command(command):
    if _length(command, longest_name=32) > 8000:
        raise Refusal(400, 50035, "Command exceeds maximum size (8000)")


def without_localizations(item):
    kept = {key: value for key, value in item.items() if not key.endswith("_localizations")}
    return kept | {k: [without_localizations(x) for x in item[k]] for k in _NESTED if k in item}


def _length(item, longest_name):
    """Of each field, only the longest version counts."""
    own = _longest(item, "name", longest_name) + _longest(item, "description", 100)
    options = sum(_length(option, 32) for option in item.get("options") or ())
    choices = sum(_length(choice, 100) for choice in item.get("choices") or ())
    return own + len(str(item.get("value", ""))) + options + choices


def _longest(item, field, limit):
    local = item.get(f"{field}_localizations") or {}
    if unknown := local.keys() - LOCALES:
        raise Refusal(400, 50035, f"{sorted(unknown)} is not a valid enum value")
    texts = [*local.values(), *filter(None, [item.get(field)])]
    if wrong := [text for text in texts if not 1 <= len(text) <= limit]:
        raise Refusal(400, 50035, f"{wrong} must be between 1 and {limit} in length")
    return max(map(len, texts), default=0)
