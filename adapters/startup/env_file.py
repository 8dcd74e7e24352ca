""".env files, as people and their editors really save them."""

import io
import logging
import re
from codecs import BOM_UTF8
from collections.abc import Collection, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import webencodings
from dotenv import dotenv_values, set_key

logging.getLogger("dotenv").setLevel(logging.ERROR)  # its warnings name no file; ours do

_QUOTED = re.compile(r"""^[^=]*=\s*(".*"|'.*')""")
_NAME = re.compile(r"\w[\w.-]*")


class Line(NamedTuple):
    number: int
    text: str
    name: str = ""  # empty unless the line is NAME=value
    value: str = ""


class Undecodable(Exception):
    """A setting was saved in an encoding that the file does not declare."""


def read_text(path: Path) -> str:
    """UTF-8, or UTF-16 with its mark. A byte that is neither becomes U+FFFD. Empty if missing."""
    text: str = webencodings.decode(path.read_bytes() if path.is_file() else b"", "utf-8")[0]
    return text


def read_env_file(path: Path, known: Collection[str]) -> list[Line]:
    """Line by line, so that a later `NAME=` hides no value and a stray quote swallows no line."""
    lines = []
    for number, text in enumerate(io.StringIO(read_text(path), newline=None), 1):
        if not text.strip() or text.lstrip().startswith("#"):
            continue
        # Within quotes dotenv would turn the \t of C:\Users\tom into a tab.
        literal = _QUOTED.sub(lambda found: found[0].replace("\\", "\\\\"), text)
        parsed = dotenv_values(stream=io.StringIO(literal), interpolate=False)
        name, value = next(iter(parsed.items()), ("", None))
        ours = name.lower() in known
        if value is not None and ("\0" in name or "\ufffd" in (name + value if ours else name)):
            raise Undecodable(f"{path}, line {number}, is not UTF-8. Save the file as UTF-8.")
        plain = value is not None and _NAME.fullmatch(name)
        lines.append(Line(number, text, name, value or "") if plain else Line(number, text))
    return lines


def write_env_file(path: Path, values: Mapping[str, str]) -> None:
    """Set these and keep the rest. The file ends up for its owner's eyes only."""
    path, text = path.resolve(), read_text(path)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as private:
        draft = Path(private) / path.name
        raw = path.read_bytes().removeprefix(BOM_UTF8) if "\ufffd" in text else text.encode()
        draft.write_bytes(raw)
        # As Latin-1 every byte comes back as it was, whatever it means to another program.
        spellings = {*dotenv_values(draft, encoding="latin-1"), *values}
        for name in sorted(name for name in spellings if name.upper() in values):
            set_key(draft, name, values[name.upper()], quote_mode="never", encoding="latin-1")
        draft.chmod(0o600)
        draft.replace(path)
