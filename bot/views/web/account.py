"""The second page of the settings: who is playing, their links, and their data."""

from bot.chat import Button, Reply, Request, Tone
from bot.languages import tr
from bot.service.linking import Side
from bot.spans import split_heading, without_markup
from bot.views import routes
from bot.views.chat.linking import named
from bot.views.chat.privacy import privacy_view
from bot.views.parts import buttons
from bot.views.parts.phrases import lines
from bot.views.web.home import whose
from bot.views.web.scenes import Account, Choice, Section
from bot.views.web.text import rich

COMMAND = "privacy"  # the page shows this screen for it


def account_view(side: Side, request: Request) -> Reply:
    stored, details = split_heading(privacy_view().text)
    sections = [
        _section(
            tr("Signed in"),
            lines(whose(request), tr("Signing out keeps your games and streaks.")),
            Choice(label=tr("Sign out everywhere"), press=routes.ASK_TO_SIGN_OUT()),
        ),
        _links(side),
        _section(
            without_markup(stored),
            details,
            Choice(label=tr("Send me my data"), press=routes.EXPORT()),
            Choice(label=tr("Delete my data"), press=routes.ERASE(None), danger=True),
        ),
    ]
    return Reply(
        "",
        title=tr("Account and data"),
        scene=Account(kind="account", sections=sections),
        here=routes.GO(routes.Link(COMMAND)),
    )


def sign_out_question() -> Reply:
    text = lines(
        tr("Sign out on every device? To get back in, send /web to the bot in your chat app."),
        tr("Signing out keeps your games and streaks."),
    )
    yes = Button(tr("Yes, sign out"), routes.SIGN_OUT(), Tone.DANGER)
    return Reply(text, [[buttons.swap(tr("Cancel"), COMMAND), yes]])


def _links(side: Side) -> Section:
    title = tr("Linked platforms")
    link = Choice(label=tr("Link another platform"), press=routes.GO(routes.Link("link")))
    if len(side.platforms) < 2:
        return _section(title, tr("You are not linked to another platform."), link)
    text = tr("You play as one on {platforms}.", platforms=named(side.platforms))
    unlink = Choice(label=tr("Unlink"), press=routes.UNLINK("", None), danger=True)
    return _section(title, text, link, unlink)


def _section(title: str, text: str, *actions: Choice) -> Section:
    return Section(title=title, text=rich(text), actions=list(actions))
