"""Today at a glance."""

from bot.chat import Reply, Request
from bot.engine.visible import VisibleGame
from bot.engine.weeks import WEEKLY, week_of
from bot.languages import tr
from bot.service.home import Daily, Menu, Overview
from bot.service.tutorials import to_learn
from bot.spans import literal, without_markup
from bot.views import routes
from bot.views.chat import home
from bot.views.chat.linking import named
from bot.views.parts import tutorials
from bot.views.parts.buttons import in_rows
from bot.views.parts.phrases import (
    capital,
    game_name,
    lines,
    long_date,
    paragraphs,
    puzzle_name,
    weekly_name,
)
from bot.views.web import scenes
from bot.views.web.text import emblem_art
from bot.views.web.zones import NO_OFFER, zone_offer


def home_view(menu: Menu, request: Request, device_zone: str) -> Reply:
    overview, others = menu.today, menu.others
    player = overview.player
    offer = NO_OFFER if player.zone_chosen else zone_offer(player, device_zone, overview.now)
    begun = [game.variant for game in others if game.tutorial]  # each has its Finish
    learn = [tutorials.learn(variant) for variant in to_learn(player) if variant not in begun]
    text = paragraphs(
        None if player.dated else home.welcome(),
        lines(home.time_left(overview), whose(request)),
        offer.text,
        tutorials.invitation() if learn and not (player.dated or offer.text) else None,
    )
    more = in_rows([button for row in home.more_buttons() for button in row], 3)
    rows = [
        *offer.buttons,
        learn,
        home.unfinished([g for g in others if g not in menu.in_grace]),
        *more,
    ]
    cards = [_grace_card(game, overview) for game in menu.in_grace]
    cards += [_card(daily, overview) for daily in overview.dailies]
    scene = scenes.Cards(kind="home", cards=cards, weekly=_weekly_card(menu))
    return Reply(text, rows, title=capital(long_date(overview.today)), scene=scene)


def whose(request: Request) -> str | None:
    """A browser may be shared, and a link may have been someone else's."""
    if not request.name:
        return None
    return tr(
        "Playing as {name}, from {platforms}.",
        name=literal(request.name),
        platforms=named([request.platform]),
    )


def _action(daily: Daily) -> str:
    if daily.game and daily.game.over:
        return tr("See")
    return tr("Continue") if daily.game and daily.game.clues else tr("Play")


def _grace_card(game: VisibleGame, overview: Overview) -> scenes.Card:
    return scenes.Card(
        art=emblem_art(game.variant),
        name=game_name(game),
        state=home.grace_left(overview),
        action=tr("Continue"),
        press=routes.OPEN(game.key),
        finished=False,
    )


def _card(daily: Daily, overview: Overview) -> scenes.Card:
    # A game with guesses is opened by its key, so that a tap just after midnight still finds it.
    begun = daily.game if daily.game and daily.game.clues else None
    return scenes.Card(
        art=emblem_art(daily.variant),
        name=puzzle_name(daily.variant, overview.today),
        state=without_markup(home.state_of(daily)),
        action=_action(daily),
        press=routes.OPEN(begun.key) if begun else routes.GO(routes.Link(daily.variant.command)),
        finished=bool(daily.game and daily.game.over),
    )


def _weekly_card(menu: Menu) -> scenes.Card:
    begun = menu.weekly if menu.weekly and menu.weekly.clues else None
    return scenes.Card(
        art=emblem_art(WEEKLY.variant),
        name=weekly_name(week_of(menu.today.today)),
        state=without_markup(home.state_of_week(menu)),
        action="",
        press=routes.OPEN(begun.key) if begun else routes.GO(routes.Link(WEEKLY.command)),
        finished=bool(begun and begun.over),
    )
