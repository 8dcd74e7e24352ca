"""The application's emoji in the Discord stand-in."""

import base64
import re

from tests.standins.discord_api.interactions import Refusal
from tests.standins.discord_api.reading import uploaded_names

LARGEST = 256 * 1024


class ApplicationEmoji:
    """It begins with those of a bot that has run before; clear `names` for a first start."""

    def __init__(self, snowflake):
        self._snowflake = snowflake
        self.names = {str(snowflake()): name for name in uploaded_names()}  # by id
        self.uploads = 0

    def list(self, query, application):
        return {"items": [self._payload(emoji) for emoji in self.names]}

    def create(self, body, application):
        kind, _, image = body["image"].partition(",")
        if (
            not re.fullmatch(r"\w{2,32}", body["name"], re.ASCII)
            or body["name"] in self.names.values()
            or kind != "data:image/png;base64"
            or len(base64.b64decode(image)) > LARGEST
        ):
            raise Refusal(400, 50035, "Invalid Form Body")
        emoji = str(self._snowflake())
        self.names[emoji] = body["name"]
        self.uploads += 1
        return self._payload(emoji)

    def delete(self, body, application, emoji):
        if not self.names.pop(emoji, None):
            raise Refusal(404, 10014, "Unknown Emoji")

    def check(self, body):
        """One unknown emoji on a button fails the whole message."""
        for row in body.get("components") or ():
            for button in row["components"]:
                emoji = (button.get("emoji") or {}).get("id")
                if emoji and emoji not in self.names:
                    raise Refusal(400, 50035, "Invalid Form Body\nIn emoji.id: Invalid emoji")

    def _payload(self, emoji):
        return {"id": emoji, "name": self.names[emoji], "roles": [], "available": True}
