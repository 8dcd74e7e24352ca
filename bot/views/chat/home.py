"""Today at a glance, with a way into everything else."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone
from bot.engine.variants import DAILIES, Variant
from bot.engine.visible import VisibleGame
from bot.engine.weeks import week_of
from bot.languages import tr
from bot.service.home import Daily, Menu, Overview
from bot.service.tutorials import to_learn
from bot.spans import bold, heading
from bot.views import routes
from bot.views.parts import buttons, tutorials
from bot.views.parts.buttons import forward, swap
from bot.views.parts.phrases import (
    dotted,
    duration,
    game_name,
    lines,
    long_date,
    paragraphs,
    puzzle_name,
    tr_spelled,
    turns_used,
    until,
    weekly_name,
)
from bot.views.parts.symbols import with_icon, with_weekly_icon

_OPEN_A_PAGE = 4


def welcome() -> str:
    daily = tr_spelled(
        "{count} new puzzle every day.", "{count} new puzzles every day.", len(DAILIES)
    )
    return tr("Crack a hidden code from the clues that each guess earns.") + " " + daily


def more_buttons() -> list[list[Button]]:
    return [
        [
            swap(tr("Practice"), "practice"),
            swap(tr("Archive"), "archive"),
            swap(tr("Friends"), "challenge"),
            swap(tr("Stats"), "stats"),
        ],
        [swap(tr("Settings"), "settings"), swap(tr("Help"), "help")],
    ]


def home_view(menu: Menu, greeting: str = "") -> Reply:
    overview, others = menu.today, menu.others
    player, new = overview.player, to_learn(overview.player)
    text = paragraphs(
        greeting,
        lines(
            heading(dotted("Cluepeg", long_date(overview.today))),
            None if player.dated else welcome(),
            tutorials.invitation() if new and not player.dated else None,
        ),
        *(
            lines(with_icon(game.variant, bold(game_name(game))), grace_left(overview))
            for game in menu.in_grace
        ),
        *(_summary(daily, overview) for daily in overview.dailies),
        time_left(overview),
        lines(with_weekly_icon(bold(weekly_name(week_of(overview.today)))), state_of_week(menu)),
    )
    modes, settings = more_buttons()
    settings += [buttons.web_board(), buttons.add_to_group()]
    if player.newcomer and not others:  # they have missed nothing, and have no statistics
        practice, _, friends, _ = modes
        rest = [[buttons.play_weekly(), practice, friends], settings, [buttons.screen_reader()]]
    else:
        rest = [[buttons.play_weekly()], unfinished(others), modes, settings]
    return Reply(text, [*_daily_rows(overview.dailies, new), *rest])


def time_left(overview: Overview) -> str:
    return tr(
        "New puzzles {in_a_while}.",
        in_a_while=until(overview.player.calendar.ends(overview.today), overview.now),
    )


def grace_left(overview: Overview) -> str:
    deadline = overview.player.calendar.deadline(overview.today - 1, started=True)
    return tr(
        "This is yesterday's puzzle. Finish within {duration} and it still counts.",
        duration=duration(deadline - overview.now),
    )


def _summary(daily: Daily, overview: Overview) -> str:
    name = bold(puzzle_name(daily.variant, overview.today))
    return lines(with_icon(daily.variant, name), state_of(daily))


def state_of(daily: Daily) -> str:
    game = daily.game
    if not (game and game.clues):
        state = tr("Ready to play")
    elif game.over:
        state = (
            tr("Solved in {turns}", turns=turns_used(game))
            if game.won
            else tr("{turns} today", turns=turns_used(game))
        )
    else:
        state = tr("{turns} so far", turns=turns_used(game))
    streak = tr("streak {days}", days=daily.streak.current)
    return dotted(state, streak) if daily.streak.current else state


def state_of_week(menu: Menu) -> str:
    game = menu.weekly
    if game and game.over:
        return tr("Solved in {turns}", turns=turns_used(game)) if game.won else turns_used(game)
    begun = tr("{turns} so far", turns=turns_used(game)) if game and game.clues else None
    return dotted(begun or tr("Five pegs"), tr("until Sunday"))


def _daily_rows(dailies: Sequence[Daily], new: Sequence[Variant]) -> list[list[Button]]:
    """A game that is new to the player has its tutorial beside it."""
    plays = [_open(daily) for daily in dailies]
    beside = {
        play.data: [tutorials.teach_me(daily.variant)] if daily.variant in new else []
        for play, daily in zip(plays, dailies, strict=True)
    }
    return [
        [button for play in row for button in (play, *beside[play.data])]
        for row in buttons.daily_rows(plays)
    ]


def _open(daily: Daily) -> Button:
    game, name = daily.game, daily.variant.name
    if game and game.over:
        return buttons.play(daily.variant, tr("See {game}", game=name))._replace(tone=Tone.PLAIN)
    return buttons.play(
        daily.variant, tr("Continue {game}", game=name) if game and game.clues else ""
    )


def unfinished(games: list[VisibleGame]) -> list[Button]:
    if len(games) > 2:
        return [
            resume(games[0]),
            Button(tr("All {number} unfinished", number=len(games)), routes.UNFINISHED(0)),
        ]
    return [resume(game) for game in games]


def open_games_view(games: Sequence[VisibleGame], start: int) -> Reply:
    start = start if start < len(games) else 0
    rows = [[resume(game)] for game in games[start : start + _OPEN_A_PAGE]]
    more = [Button(forward(tr("More")), routes.UNFINISHED(start + _OPEN_A_PAGE))] * (
        len(games) > _OPEN_A_PAGE
    )
    text = (
        tr("Your unfinished games, latest first.") if games else tr("You have no unfinished games.")
    )
    return Reply(text, [*rows, [buttons.back(), *more]])


def resume(game: VisibleGame) -> Button:
    return Button(tr("Finish {game}", game=game_name(game)), routes.OPEN(game.key), Tone.HIGHLIGHT)
