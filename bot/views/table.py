"""The screens that a chat and the web board show differently. Handlers use them as `call.views`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.chat import Reply
from bot.coach.findings import Review
from bot.engine.days import Day
from bot.engine.rows import Pressed
from bot.engine.variants import Variant
from bot.engine.visible import VisibleGame
from bot.service.absences import Absence
from bot.service.archive import ArchivePage, browse
from bot.service.bots import Bots
from bot.service.challenges import OwnPage, Progress
from bot.service.core.players import Player, Style
from bot.service.core.state import State
from bot.service.core.visible import SharedResult, VisibleBoard
from bot.service.home import Menu
from bot.service.linking import Side
from bot.service.stats import Stats
from bot.service.web import WebBoard
from bot.service.weekly import WeeksPage
from bot.views.chat import (
    absences,
    archive,
    challenges,
    coaching,
    home,
    languages,
    linking,
    own_challenges,
    play,
    practice,
    stats,
    weekly,
)
from bot.views.parts import styles


class Views(NamedTuple):
    """Each is the chat's view, unless `bot/commands/web_table.py` gives the page its own."""

    home: Callable[[Menu], Reply] = home.home_view
    board: Callable[[VisibleBoard, Pressed | None, SharedResult | None], Reply] = (
        lambda board, pressed, _result: play.board_view(board, pressed)
    )
    draft: Callable[[VisibleBoard, Pressed | None], Reply] = challenges.draft_view
    review: Callable[[VisibleGame, Review, Player, coaching.Page], Reply] = coaching.review_view
    stats: Callable[[Stats], Reply] = stats.stats_view
    drills: Callable[[], Reply] = practice.drills_view
    practice: Callable[[str], Reply] = practice.practice_view
    friends: Callable[[int, str, bool], Reply] = challenges.friends_view
    issued: Callable[[VisibleGame, bool, WebBoard, Bots], Reply] = lambda game, dealt, web, _bots: (
        challenges.issued_view(game, dealt, web)
    )
    progress: Callable[[Progress, WebBoard, Bots], Reply] = lambda progress, web, _bots: (
        challenges.progress_view(progress, web)
    )
    challenge_list: Callable[[OwnPage], Reply] = own_challenges.list_view
    archive: Callable[[ArchivePage, Variant], Reply] = archive.archive_view
    # The use case that reads as many days as that view shows.
    archive_page: Callable[[State, Variant, Day | None], ArchivePage] = browse
    weeks: Callable[[WeeksPage], Reply] = weekly.weeks_view
    link_code: Callable[[str, Side], Reply] = linking.code_view
    back_from_linking: str = "play"  # the command that a Cancel runs
    unlinked: Callable[[Sequence[str]], Reply] = linking.unlinked_view
    language_switched: Callable[[str], str] = languages.switched
    welcome_back: Callable[[Reply, Absence], Reply] = absences.with_welcome
    styled: Callable[[Reply, Style], Reply] = styles.styled


CHAT = Views()
