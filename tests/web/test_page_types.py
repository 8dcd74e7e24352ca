"""tsc checks the page against types.js, so that file must say what the server sends."""

from scripts.write_page_types import FILE, page_types


def test_the_pages_types_are_the_servers():
    assert FILE.read_text(encoding="utf-8") == page_types(), "python -m scripts.write_page_types"
