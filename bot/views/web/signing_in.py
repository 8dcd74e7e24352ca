"""The private way into the web board, and what it says to someone who is not let in."""

from collections.abc import Callable

from bot.chat import Button, Reply, Tone
from bot.engine.days import DAY
from bot.languages import tr, tr_plural
from bot.service.web import LINK_TTL, SESSION_TTL
from bot.spans import literal
from bot.views import routes
from bot.views.parts import buttons
from bot.views.parts.phrases import duration, lines, paragraphs


def no_web_board() -> Reply:
    return Reply(tr("This bot has no web board, but everything plays here."), [[buttons.menu()]])


def run_it_here() -> Reply:
    return Reply(tr("To play in this machine's browser, quit and run: cluepeg web"))


def sign_out_button() -> Button:
    return Button(tr("Sign out everywhere"), routes.SIGN_OUT())


def not_signed_in() -> Reply:
    return Reply(tr("To play here, send /web to the bot in your chat app."))


def sign_in_here_again() -> Reply:
    return Reply(tr("Reload this page to play on."))


def session_ended(way_in: Callable[[], Reply]) -> Reply:
    return Reply(lines(tr("You are signed out here."), way_in().text), signs_out=True)


def lapsed() -> Reply:
    """An ended session leaves nothing behind, so nobody can say which of these it was."""
    why = tr_plural(
        "That happens after {count} day away, or after signing out or unlinking.",
        "That happens after {count} days away, or after signing out or unlinking.",
        SESSION_TTL // DAY,
    )
    return Reply(paragraphs(why, not_signed_in().text))


def link_spent() -> Reply:
    return Reply(tr("That link is used or too old. Send /web to the bot for a new one."))


def launch_spent() -> Reply:
    return Reply(tr("Please close this, and open it again from the chat."))


def too_many_tries() -> Reply:
    return Reply(tr("That was too many tries at signing in. Please wait a minute."))


def malformed() -> Reply:
    return Reply(tr("I could not read that, so nothing changed. Please reload this page."))


def link_view(url: str, as_button: bool) -> Reply:
    text = tr(
        "This link signs you in. It works once, for {duration}. Keep it to yourself.",
        duration=duration(LINK_TTL),
    )
    copying = tr(
        "For another browser or your home screen, copy it without opening it, "
        "and paste it on the page there:"
    )
    # As a literal it gets no preview, and a tap cannot use it up.
    text = lines(text, copying, literal(url, len(url)))
    if not as_button:
        return Reply(text, [[sign_out_button()]])
    ways = [buttons.open_board(), Button(tr("Open in a browser"), tone=Tone.GO, url=url)]
    return Reply(text, [ways, [sign_out_button()]])


def signed_out_view() -> Reply:
    text = tr("You are signed out of the web board everywhere. Your games are safe.")
    return Reply(text, [[buttons.menu()]], signs_out=True)
