"""A running bot's web board, and the addresses by which its chats open it."""

import json
from typing import NamedTuple
from urllib.parse import urlencode

from tests.process.install import Install

# What Telegram's own apps give the page. It keeps the latest event of each name in `told`.
NATIVE_APP = """
    window.told = {};
    window.TelegramWebviewProxy = {
        postEvent(name, data) { told[name.replace("web_app_", "")] = JSON.parse(data); },
    };"""


class Site(NamedTuple):
    install: Install
    url: str

    async def link(self, user):
        """What /web gives a Discord user."""
        reply = await (await self.install.discord.slash(user, "web")).reply(20)
        buttons = [button for row in reply["components"] for button in row["components"]]
        [link] = [button["url"] for button in buttons if "url" in button]
        return link

    def mini_app(self, launch_data, version="8.0", **theme):
        launch = {
            "tgWebAppData": launch_data,
            "tgWebAppVersion": version,
            "tgWebAppThemeParams": json.dumps(theme),
        }
        return f"{self.url}#{urlencode(launch)}"
