"""What the page tells someone whom it cannot let in. It comes with the page, so works offline."""

from collections.abc import Iterable

from bot.languages import tr
from bot.service.bots import BotLink
from bot.service.web import WebBoard
from bot.views import routes


def about() -> str:
    return tr("Cluepeg has two code-breaking puzzles a day. Guess, read the clues, crack the code.")


def entrance_words() -> dict[str, str]:
    return {
        "about": about(),
        "signed_out": tr("Signed out"),
        "bot_on": tr("Open the bot on {platform}"),
        "paste_label": tr("Have a link? Paste it here"),
        # Translators: a button that opens the link which was pasted beside it.
        "paste_action": tr("Use link"),
        "no_link": tr("There is no sign-in or challenge link in that. Copy the whole link."),
        "other_site": tr("That link is for {site}, so open it there."),
        "in_app": tr(
            "A browser inside a chat app may forget you. To stay signed in, copy the link from "
            "/web without opening it, and paste it on this page in your usual browser."
        ),
        "installed": tr(
            "Your browser's sign-in may not reach this app. Copy the link from /web without "
            "opening it, and paste it here."
        ),
        "no_storage": tr(
            "This browser blocks storage, so it forgets you when you leave. "
            "Allow site data for this page, or use another browser."
        ),
    }


def site_facts(web: WebBoard, bots: Iterable[BotLink]) -> dict[str, object]:
    """As the page's site.js reads them. A bot's link asks for a sign-in link where it can."""
    asking = routes.GO(routes.Link("web", ""))
    listed = [{"platform": b.platform, "name": b.name, "url": b.opening(asking)} for b in bots]
    return {
        "address": web.url and f"{web.url}/",
        "shared": web.public and f"{web.public}/",
        "bots": listed,
    }
