"""Choosing a language, for a player or for a chat. Each is listed in its own words."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone
from bot.languages import spoken, tr
from bot.languages.catalogues import offered
from bot.spans import bold, literal
from bot.views import routes
from bot.views.button_data import Route
from bot.views.parts import buttons
from bot.views.parts.buttons import in_rows
from bot.views.parts.phrases import lines

AUTO = "auto"


def language_view(chosen: bool, admin: bool, just_chose: bool, unread: str) -> Reply:
    text = lines(
        tr("I don't speak {text} yet.", text=literal(unread)) if unread else None,
        tr("Your language: {language}", language=bold(offered()[spoken()])),
    )
    follow = Button(tr("Follow my app"), routes.LANGUAGE(AUTO))
    for_chat = Button(tr("This chat's language"), routes.CHAT_LANGUAGE(""))
    if just_chose:
        for_chat = _for_the_chat_too()
    more = [*[follow] * chosen, *[for_chat] * admin, buttons.back()]
    return Reply(f"🌐 {text}", [*_choices(routes.LANGUAGE), more])


def chosen_in_public_view(admin: bool) -> Reply:
    text = tr("Your language: {language}", language=bold(offered()[spoken()]))
    return Reply(f"🌐 {text}", [[_for_the_chat_too()]] if admin else [])


def _for_the_chat_too() -> Button:
    return Button(tr("Use it for this chat too"), routes.CHAT_LANGUAGE(spoken()), Tone.GO)


def chat_language_view() -> Reply:
    text = lines(
        tr("This chat's language: {language}", language=bold(offered()[spoken()])),
        tr("It is for the daily post and what everyone sees. Each player keeps their own."),
    )
    own = buttons.go(tr("My own language"), "language")
    return Reply(f"🌐 {text}", [*_choices(routes.CHAT_LANGUAGE), [own]])


def switched(language: str) -> str:
    """It is said in the language that the player had until now."""
    return tr("I have switched to {language}. /language goes back.", language=offered()[language])


def _choices(choose: Route[str]) -> list[Sequence[Button]]:
    choices = [
        Button(name, choose(code), Tone.HIGHLIGHT if code == spoken() else Tone.PLAIN)
        for code, name in offered().items()
    ]
    return in_rows(choices, 2 if len(choices) <= 8 else 3)
