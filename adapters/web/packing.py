"""Makes the page's files cheap to fetch. A small file's headers weigh half as much as it does."""

import re

_LINK = re.compile(rb'<link rel="stylesheet" href="\{\{assets\}\}/([\w-]+\.css)" />\s*')
_ONE_LINK = b'<link rel="stylesheet" href="{{assets}}/styles.css" />'
# Only comments that have their lines to themselves, as those can be found without a parser.
_COMMENT = re.compile(rb"^ *(//.*|/\*((?!\*/)[\s\S])*\*/)\r?$", re.MULTILINE)


def packed(files: dict[str, bytes]) -> dict[str, bytes]:
    """With no comments, and the stylesheets that index.html links joined in that order."""
    files = {
        name: _without_comments(content) if name.endswith((".js", ".css")) else content
        for name, content in files.items()
    }
    html = files["index.html"]
    files["styles.css"] = b"\n".join(files.pop(name.decode()) for name in _LINK.findall(html))
    files["index.html"] = _LINK.sub(b"", html).replace(b"</title>", b"</title>" + _ONE_LINK, 1)
    return files


def _without_comments(source: bytes) -> bytes:
    """Every line keeps its number, so an error in the console still points into the source."""
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
