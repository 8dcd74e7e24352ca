"""The setter's screens: an invitation to copy or share, its results, and all their challenges."""

from bot.chat import Reply
from bot.engine.variants import VARIANTS, Variant
from bot.engine.visible import VisibleGame
from bot.languages import tr
from bot.service.bots import Bots
from bot.service.challenges import Listed, OwnPage, Progress
from bot.service.web import WebBoard
from bot.spans import bold, heading
from bot.views import routes
from bot.views.chat import challenges, invitations, own_challenges
from bot.views.parts import buttons
from bot.views.parts.phrases import lines, paragraphs
from bot.views.web import scenes
from bot.views.web.text import emblem_art, rich


def friends_view(open_challenges: int) -> Reply:
    text = lines(
        heading(tr("Challenge a friend")), tr("Choose a game, set its code, and send it on.")
    )
    return Reply(text, challenges.friends_buttons(open_challenges), asks=routes.WHICH_CHALLENGE())


def issued_view(game: VisibleGame, dealt: bool, web: WebBoard, bots: Bots) -> Reply:
    ready = bold(challenges.issued_title(game.variant))
    intro = lines(ready, challenges.dealt_note(dealt), challenges.open_for())
    scene = _invitation(game.serial, game.variant, intro, web, bots)
    rows = [
        [invitations.send_button(game.serial, scene["message"])],
        [challenges.own_button(game.serial, dealt), challenges.results_button(game.serial)],
    ]
    return Reply("", rows, title=tr("Your challenge"), scene=scene, here=routes.OPEN(game.key))


def progress_view(progress: Progress, web: WebBoard, bots: Bots) -> Reply:
    challenge = progress.challenge
    variant = VARIANTS[challenge.variant]
    intro = paragraphs(bold(challenges.progress_title(challenge)), challenges.results(progress))
    scene = _invitation(challenge.id, variant, intro, web, bots)
    rows = [
        [invitations.send_button(challenge.id, scene["message"])],
        [challenges.own_button(challenge.id, challenge.dealt), challenges.all_button()],
    ]
    return Reply(
        "", rows, title=tr("Your challenge"), scene=scene, here=routes.RESULTS(challenge.id)
    )


def list_view(page: OwnPage) -> Reply:
    return Reply(
        "" if page.listed else own_challenges.none_open(),
        [own_challenges.page_turns(page), [buttons.go(tr("Set a challenge"), "challenge")]],
        title=own_challenges.title(),
        scene=scenes.Cards(kind="modes", cards=list(map(_card, page.listed))),
        here=routes.OWN_CHALLENGES(page.number),
    )


def _card(one: Listed) -> scenes.Card:
    return scenes.Card(
        art=emblem_art(VARIANTS[one.challenge.variant]),
        name=own_challenges.name(one),
        state=f"{one.challenge.id} · {own_challenges.tally(one)}",
        action="",
        press=routes.RESULTS(one.challenge.id),
        finished=False,
    )


def _invitation(
    challenge_id: str, variant: Variant, intro: str, web: WebBoard, bots: Bots
) -> scenes.Invitation:
    """A browser cannot know which app the friend has, so it names every way in."""
    in_chats = [invitations.on_platform(challenge_id, bot) for bot in bots]
    link = invitations.page_link(challenge_id, web)
    message = lines(
        invitations.own_words(challenge_id, variant, web),
        *in_chats or [f"/challenge {challenge_id}"],
    )
    copies = [(tr("Copy the invitation"), message), (tr("Copy the link"), link)]
    return scenes.Invitation(
        kind="invitation",
        intro=rich(intro),
        message=message,
        copies=[(label, text) for label, text in copies if text],
    )
