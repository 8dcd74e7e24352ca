"""A message as its reader takes it in: our emoji as Unicode, and commands as they are typed."""

import re

from adapters.discord.emoji import symbols_by_tag, tag_of

SELECTED = 1  # a button's style
_COMMAND = re.compile(r"<(/[a-z]+):\d+>")
EMOJI = re.compile(r"<:(\w+):(\d+)>")


def uploaded_names():
    """The emoji of a bot that has run before."""
    return [f"peg_{tag}" for tag in symbols_by_tag()]


def read_text(content):
    return EMOJI.sub(lambda found: _symbol(found[1]), _COMMAND.sub(r"\1", content))


def read_label(button):
    label = button.get("label") or ""
    if not (button.get("emoji") or {}).get("id"):
        return label
    symbol = _symbol(button["emoji"]["name"])
    if len(label) > 1:
        return f"{symbol} {label}"
    if "slot" not in button.get("custom_id", "") or symbol in "❔❓":
        return label + symbol
    return f"▸{label}{symbol}◂" if button["style"] == SELECTED else f"[{label}{symbol}]"


def read_message(message):
    rows = [
        row | {"components": [_read_button(button) for button in row["components"]]}
        for row in message["components"]
    ]
    return message | {"content": read_text(message["content"]), "components": rows}


def _read_button(button):
    if "emoji" not in button:
        return button
    return {k: v for k, v in button.items() if k != "emoji"} | {"label": read_label(button)}


def _symbol(name):
    return symbols_by_tag()[tag_of(name)]
