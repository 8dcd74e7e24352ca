"""The page's files, as they are served."""

import pytest

from adapters.web.packing import packed


def link(name):
    return b'<link rel="stylesheet" href="{{assets}}/%b.css" />' % name


def test_stylesheets_are_joined_in_the_order_of_their_links():
    html = b"<title></title>%b\n  %b\n<body>" % (link(b"z"), link(b"a"))
    files = {"index.html": html, "a.css": b"a {}", "z.css": b"/* why */\nz {}"}
    assert packed(files) == {
        "index.html": b"<title></title>%b<body>" % link(b"styles"),
        "styles.css": b"\nz {}\na {}",
    }


@pytest.mark.parametrize(
    ("source", "served"),
    [
        (b"// why\nrun();", b"\nrun();"),
        (b"  /**\n   * @param {a} b\n   */\nrun();", b"\n\n\nrun();"),
        (b"/** @type {A} */ (a).run();\n/* why */", b"/** @type {A} */ (a).run();\n"),
        (b'open("https://t.me/*");\nrun(); // */', b'open("https://t.me/*");\nrun(); // */'),
    ],
)
def test_comments_go_but_no_code_and_no_line(source, served):
    assert packed({"index.html": b"", "main.js": source})["main.js"] == served
