"""How a button's data is declared, so that one declaration both writes and reads it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, TypeVarTuple, cast

T = TypeVar("T")
Values = TypeVarTuple("Values")


@dataclass(frozen=True)
class Field(Generic[T]):
    """One value in a button's data. `read` raises ValueError or KeyError if there is none such."""

    pattern: str
    read: Callable[[str], T]
    write: Callable[[T], str] = str


@dataclass(frozen=True)
class Route(Generic[*Values]):
    """A kind of button. Its data is its name and then its fields, each after a colon."""

    name: str
    fields: tuple[Field[Any], ...]

    def __add__(self, field: Field[T]) -> "Route[*Values, T]":
        return Route(self.name, (*self.fields, field))

    def __call__(self, *values: *Values) -> str:
        """The data of a button with these values."""
        given: tuple[object, ...] = values
        written = (field.write(value) for field, value in zip(self.fields, given, strict=True))
        return ":".join((self.name, *written))

    def read(self, data: str) -> tuple[*Values] | None:
        """None unless the data is of this kind.

        Only the last field may hold a colon. Fields that are missing at the end count as blank,
        so that a route can gain one.
        """
        name, *texts = data.removesuffix(":").split(":", len(self.fields))
        texts += [""] * (len(self.fields) - len(texts))
        parts = list(zip(self.fields, texts, strict=True))
        if name != self.name or not all(re.fullmatch(f.pattern, t, re.ASCII) for f, t in parts):
            return None
        try:
            return cast("tuple[*Values]", tuple(field.read(text) for field, text in parts))
        except (ValueError, KeyError):
            return None


def route(name: str) -> Route[*tuple[()]]:
    return Route(name, ())


def name_in(data: str) -> str:
    """The name of the route that wrote this data."""
    return data.partition(":")[0]


def text(pattern: str) -> Field[str]:
    return Field(pattern, str)


def number(digits: int) -> Field[int]:
    return Field(rf"\d{{1,{digits}}}", int)


def flag(no: str, yes: str) -> Field[bool]:
    return Field(f"{no}|{yes}", lambda said: said == yes, lambda on: yes if on else no)


def optional(field: Field[T]) -> Field[T | None]:
    """None is written as a blank."""
    return Field(
        f"(?:{field.pattern})?",
        lambda said: field.read(said) if said else None,
        lambda value: "" if value is None else field.write(value),
    )
