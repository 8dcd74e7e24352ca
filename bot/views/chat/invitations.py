"""Passing a challenge on, with every way in to it."""

from bot.chat import Button, Need, Reply, Tone
from bot.engine.variants import VARIANTS, Variant
from bot.languages import tr
from bot.service.bots import BotLink
from bot.service.challenges import ID_LENGTH, Challenge
from bot.service.web import WebBoard
from bot.spans import bold, literal
from bot.views import routes
from bot.views.parts import buttons
from bot.views.parts.phrases import lines, number


def invitation_view(challenge: Challenge, cracked: int, web: WebBoard) -> Reply:
    who = literal(challenge.name) if challenge.name else tr("A friend")
    text = lines(
        tr(
            "{name} has a challenge for you: {game}",
            name=who,
            game=bold(tr(VARIANTS[challenge.variant].name)),
        ),
        tr("One try each, in private. Tap Play, or send /challenge {id}", id=challenge.id),
        in_a_browser(challenge.id, web),
        tr("Cracked by {number} so far.", number=number(cracked))
        if cracked
        else tr("Nobody has cracked it yet."),
    )
    return Reply(text, [[play_button(challenge.id)]], live=f"invite.{challenge.id}")


def cut_short() -> Reply:
    return Reply(
        tr(
            "That challenge's id is cut short: a whole one has {length} letters. Copy all of "
            "the link or invitation, and try again.",
            length=ID_LENGTH,
        )
    )


def several() -> Reply:
    return Reply(tr("That names more than one challenge. Send me one at a time."))


def page_link(challenge_id: str, web: WebBoard) -> str:
    return web.public and f"{web.public}/?challenge={challenge_id}"


def in_a_browser(challenge_id: str, web: WebBoard) -> str:
    link = page_link(challenge_id, web)
    return link and tr("Play in a browser, with no account: {link}", link=link)


def on_platform(challenge_id: str, bot: BotLink) -> str:
    if bot.starts:
        link = bot.opening(play_button(challenge_id).data)
        return tr("On {platform}: {link}", platform=bot.platform, link=link)
    return tr(
        "On {platform}, send {bot} this: /challenge {id}",
        platform=bot.platform,
        bot=bot.name,
        id=challenge_id,
    )


def own_words(challenge_id: str, variant: Variant, web: WebBoard) -> str:
    """For the setter to send in their own name, so it has no name that could be markup there."""
    dare = tr("Can you crack my code? {game}, one try.", game=tr(variant.name))
    return lines(dare, in_a_browser(challenge_id, web))


def post_button(challenge_id: str) -> Button:
    return Button(tr("Post it here"), routes.INVITE(challenge_id), Tone.GO, needs=Need.ROOM)


def send_button(challenge_id: str, words: str) -> Button:
    return Button(tr("Send to a friend"), play_button(challenge_id).data, Tone.GO, shares=words)


def play_button(challenge_id: str) -> Button:
    return buttons.go(tr("Play"), "challenge", Tone.GO, argument=challenge_id)
