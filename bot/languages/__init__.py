"""Messages in the language that is being spoken. Each catalogue is a .po file in this folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from bot.languages.catalogues import ENGLISH, catalogue
from bot.languages.formats import number_in

_spoken = ContextVar("language", default=ENGLISH)


def spoken() -> str:
    return _spoken.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def tr(message: str, /, **values: object) -> str:
    """With no values, any placeholders are left for someone else to fill."""
    text = catalogue(_spoken.get()).gettext(message)
    return text.format_map(values) if values else text


def tr_plural(one: str, many: str, number: int, /, **values: object) -> str:
    """`{count}` is the number, unless it is given in another form."""
    text = catalogue(language := _spoken.get()).ngettext(one, many, number)
    return text.format_map({"count": number_in(language, number), **values})


def tr_context(context: str, message: str, /, **values: object) -> str:
    """For a message whose English alone does not say what it means."""
    text = catalogue(_spoken.get()).pgettext(context, message)
    return text.format_map(values) if values else text


def translatable(message: str) -> str:
    """Marks a message in a table, for `tr` to translate when it is used."""
    return message


def translatable_in(context: str, message: str) -> str:
    return message


def translatable_plural(one: str, many: str) -> tuple[str, str]:
    return one, many
