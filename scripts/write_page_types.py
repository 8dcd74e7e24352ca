"""Write the page's JSDoc types from the server's: `python -m scripts.write_page_types`."""

import json
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from bot.views.web import scenes

FILE = Path(__file__).parents[1] / "adapters/web/page/types.js"
OWN_TYPES = "// The page's own types."  # from this line on, the file is written by hand
_HEAD = """\
// What the server sends. bot/views/web/scenes.py explains it, and scripts/write_page_types.py
// writes it here.

/** @typedef {Piece[][][]} Text Paragraphs of lines. */
"""
_SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def page_types() -> str:
    """What the file should hold."""
    shapes = filter(is_typeddict, vars(scenes).values())
    own = FILE.read_text(encoding="utf-8").partition(OWN_TYPES)[2]
    return "\n".join((_HEAD, *map(_typedef, shapes), OWN_TYPES + own))


def _typedef(shape: Any) -> str:
    lines = [f"@typedef {{object}} {shape.__name__}"]
    for name, hint in get_type_hints(shape).items():
        key = f"[{name}]" if name in shape.__optional_keys__ else name
        lines.append(f"@property {{{_jsdoc(hint)}}} {key}")
    return "/**\n" + "".join(f" * {line}\n" for line in lines) + " */\n"


def _jsdoc(hint: Any) -> str:
    kind, parts = get_origin(hint), get_args(hint)
    if hint == scenes.Text:
        return "Text"
    if kind is Literal:
        return " | ".join(map(json.dumps, parts))
    if kind in (Union, UnionType):
        return " | ".join(map(_jsdoc, parts))
    if kind is tuple:
        return f"[{', '.join(map(_jsdoc, parts))}]"
    if kind is list:
        item = _jsdoc(parts[0])
        return f"({item})[]" if " | " in item else f"{item}[]"
    return str(hint.__name__) if is_typeddict(hint) else _SIMPLE[hint]


if __name__ == "__main__":
    FILE.write_text(page_types(), encoding="utf-8")
