"""The language that the terminal's environment asks for."""

from collections.abc import Mapping

from bot.languages.catalogues import best_match

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set decides
_NO_LANGUAGE = {"", "C", "POSIX"}


def system_locale(environment: Mapping[str, str]) -> str:
    """Like de_DE, or empty. LANGUAGE may list several, of which the first on offer is taken."""
    value = next(filter(None, map(environment.get, _VARIABLES)), "")
    tags = [tag for part in value.split(":") if (tag := part.partition(".")[0]) not in _NO_LANGUAGE]
    return next(filter(best_match, tags), tags[0] if tags else "")
