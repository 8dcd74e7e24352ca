"""Reading a .env file as people and their editors really save it."""

import codecs
import io
import logging
import re
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import parse_stream

log = logging.getLogger(__name__)


def read_env_file(path: Path, known: Collection[str]) -> list[tuple[str, str]]:
    """The names and values, in order. Lines that were probably meant for us get a warning."""
    text = _decoded(path.read_bytes()) if path.is_file() else ""
    # Within quotes dotenv would turn the \t of C:\Users\tom into a tab.
    text = re.sub(r"""=\s*(".*"|'.*')""", lambda found: found[0].replace("\\", "\\\\"), text)
    pairs = []
    for line in parse_stream(io.StringIO(text, newline=None)):
        if line.error:
            log.warning(
                "%s, line %d, is not NAME=value, so it is ignored", path, line.original.line
            )
        elif line.key and line.key.lower() in known:
            pairs.append((line.key, line.value or ""))
        elif line.key and (close := get_close_matches(line.key.lower(), known, 1, 0.85)):
            log.warning("%s sets %s. Did you mean %s?", path, line.key, close[0].upper())
    return pairs


def _decoded(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")  # what older Notepads call ANSI
