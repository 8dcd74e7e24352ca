"""Bring each catalogue up to date with the code: python -m scripts.update_languages [CODE NAME]

With a code and the language's own name for itself, such as `it Italiano`, begin a new one.
"""

import sys
from copy import deepcopy
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "bot" / "languages"
_IN_CONTEXT = ((1, "c"), 2)
_KEYWORDS = {
    "tr": None,
    "translatable": None,
    "tr_plural": (1, 2),
    "tr_spelled": (1, 2),
    "translatable_plural": (1, 2),
    "tr_context": _IN_CONTEXT,
    "translatable_in": _IN_CONTEXT,
}
_HEADER = "# Cluepeg's messages. Machine-made, and not reviewed by a native speaker."


def messages_in_the_code() -> Catalog:
    template = Catalog()
    for package in ("bot", "adapters"):
        found = extract_from_dir(
            ROOT / package,
            keywords=_KEYWORDS,
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        )
        for file, _, message, comments, context in found:
            place = [(f"{package}/{Path(file).as_posix()}", None)]
            template.add(message, None, place, auto_comments=comments, context=context)
    return template


def read(file: Path) -> Catalog:
    with file.open("rb") as source:
        return read_po(source)


def write(file: Path, catalogue: Catalog) -> None:
    written = BytesIO()
    write_po(written, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    # Dates and made-up addresses would only be noise in the history.
    noise = (b'"POT-', b'"PO-', b'"Report-', b'"Last-', b'"Generated-', b'"Project-')
    lines = written.getvalue().rstrip().splitlines()
    file.write_bytes(b"".join(line + b"\n" for line in lines if not line.startswith(noise)))


def main(code: str = "", name: str = "") -> None:
    if code and not (new := FOLDER / f"{code}.po").exists():
        if not name:  # Babel would make one up, and players would be offered that
            sys.exit(__doc__)
        write(new, Catalog(code, header_comment=_HEADER, language_team=name, fuzzy=False))
    template = messages_in_the_code()
    for file in sorted(FOLDER.glob("*.po")):
        catalogue = read(file)
        catalogue.update(deepcopy(template), no_fuzzy_matching=True)  # it keeps what it is given
        write(file, catalogue)
        missing = sum(not all(m.string if m.pluralizable else [m.string]) for m in catalogue)
        print(f"{file.name}: {missing} of {len(catalogue)} to translate")


if __name__ == "__main__":
    main(*sys.argv[1:])
