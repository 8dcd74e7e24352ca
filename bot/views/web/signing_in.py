"""The private way into the web board, and what it says to someone who is not let in."""

from bot.chat import Button, Reply, Tone
from bot.service.web import LINK_TTL
from bot.views.parts import buttons
from bot.views.parts.phrases import duration

NO_WEB_BOARD = Reply("This bot has no web board, but everything plays here.", [[buttons.MENU]])
RUN_IT_HERE = Reply("To play in this machine's browser, quit and run: cluepeg web")
SIGN_OUT = Button("Sign out everywhere", buttons.route("signout"))
NOT_SIGNED_IN = Reply("To play here, send /web to the bot on Discord or Telegram.")
LINK_SPENT = Reply("That link is used or too old. Send /web to the bot for a new one.")
LAUNCH_SPENT = Reply("Please close this, and open it again from the chat.")
TOO_MANY_TRIES = Reply("That was too many tries at signing in. Please wait a minute.")
MALFORMED = Reply("I could not read that, so nothing changed. Please reload this page.")


def link_view(url: str) -> Reply:
    text = f"This link signs you in. It works once, for {duration(LINK_TTL)}. Keep it to yourself."
    ways = [buttons.open_board(), Button("Open in a browser", tone=Tone.GO, url=url)]
    return Reply(text, [ways, [SIGN_OUT]])


def signed_out_view(on_web: bool) -> Reply:
    text = "You are signed out of the web board everywhere. Your games are safe."
    return Reply(text, [] if on_web else [[buttons.MENU]], signs_out=True)
