"""A message as its reader takes it in, whichever emoji and mentions it is made of."""

import re

_COMMAND = re.compile(r"<(/[a-z]+):\d+>")


def read_text(content):
    return _COMMAND.sub(r"\1", content)
