"""The buttons of a finished board, in the chats and on the web board alike."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone
from bot.engine.weeks import WEEKLY
from bot.languages import tr
from bot.service.core.visible import Standing, VisibleBoard
from bot.service.tutorials import to_learn
from bot.views import routes
from bot.views.chat.share import back_button
from bot.views.parts import buttons, tutorials, weekly

FIRST_WIN_BUTTONS = 3


def onward(
    board: VisibleBoard, share: Button, offer: Reply, to_archive: str = ""
) -> list[Sequence[Button]]:
    """They go with `offer`'s own. `to_archive` leads back there, if not to its latest dates."""
    game = board.game
    if game.tutorial:
        return buttons.in_rows(_after_tutorial(board), 1)
    back = [back_button(game.key, board.shares_back)] if board.shares_back else []
    more = _more_to_play(board, to_archive)
    review = Button(tr("Review"), routes.REVIEW(game.key, 0))
    if board.first_win:
        first = [review] if game.practice else back or [share]  # nobody else has a practice code
        room = FIRST_WIN_BUTTONS - sum(map(len, offer.buttons))
        del more[1:-1]  # the first is today's puzzle, and the last is more of this kind
        return buttons.in_rows([*first, *more, buttons.menu()][:room], 1)
    rows = buttons.in_rows([*back, *more], 1)
    if board.offer_tutorial:  # in a row that is there, since Discord allows only five
        rows[-1] = [*rows[-1], tutorials.learn(game.variant)]
    share = share._replace(tone=Tone.PLAIN) if back else share
    return [*rows, [share, review, buttons.go(tr("Stats"), "stats"), buttons.menu()]]


def _more_to_play(board: VisibleBoard, to_archive: str) -> list[Button]:
    game = board.game
    more = [buttons.play(variant) for variant in board.ending.still_open] if board.ending else []
    if weekly.is_past(board):
        more = [buttons.play_weekly(Tone.GO, tr("This week's code"))]
    if game.practice:
        more.append(buttons.play_again(game))
    elif game.challenge:
        more.append(buttons.go(tr("Set a challenge"), "challenge"))
    elif board.standing is Standing.ARCHIVE:
        series = WEEKLY if game.week else game.variant
        back = buttons.go(tr("More from the archive"), "archive", argument=series.command)
        more.append(back._replace(data=to_archive or back.data))
    return more or [buttons.go(tr("Practice"), "practice")]


def _after_tutorial(board: VisibleBoard) -> list[Button]:
    """Today's daily of that game or, once it is played, a practice game."""
    variant = board.game.variant
    if board.ending and variant in board.ending.still_open:
        play = buttons.play(variant)
    else:
        play = buttons.go(tr("Practice"), "practice", Tone.GO, variant.key)
    others = [tutorials.learn(other) for other in to_learn(board.player) if other is not variant]
    return [play, *others[:1], buttons.menu()]
