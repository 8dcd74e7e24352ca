"""A language's first use reads files, so it happens off the event loop."""

import asyncio
import threading

from bot.languages.catalogues import catalogue
from bot.languages.formats import locale_of

_loaded: set[str] = set()
_one_at_a_time = threading.Lock()  # or each of a crowd's threads would compile its own copy


async def load(*languages: str) -> None:
    for language in languages:
        if language not in _loaded:
            await asyncio.to_thread(_load, language)
            _loaded.add(language)


def _load(language: str) -> None:
    with _one_at_a_time:
        catalogue(language)
        _ = locale_of(language).months  # Babel reads a locale's data when it is first asked
