"""Everyone's guesses beside the player's own. It gives no place and no percentile."""

from collections.abc import Sequence

from bot.languages import tr, tr_plural
from bot.service.core.visible import VisibleBoard
from bot.spans import bold, worded
from bot.views.parts.phrases import lines, number, spelled, spread

_LONGEST_BAR = 7
_MOST_BARS = 5


def caption(solves: Sequence[int]) -> str:
    return tr_plural(
        "Everyone's guesses so far ({count} solve)",
        "Everyone's guesses so far ({count} solves)",
        sum(solves),
        count=number(sum(solves)),
    )


def own_guesses(board: VisibleBoard) -> int:
    """0 after a loss, which has no bar to mark."""
    return board.game.turn if board.game.won else 0


def you() -> str:
    # Translators: marks the player's own bar in a chart.
    return tr("you")


def everyone_text(board: VisibleBoard, in_brief: bool) -> str:
    """`in_brief` has no bars, to keep a question below it in sight."""
    solves, own = board.everyone, own_guesses(board)
    if not solves:
        return ""
    told = (
        tr("Everyone so far: {spread}.", spread=spread(solves)),
        tr_plural("You took {count} guess.", "You took {count} guesses.", own, count=spelled(own))
        if own
        else "",
    )
    words = " ".join(filter(None, told))
    return words if in_brief else worded(lines(caption(solves), *_bars(solves, own)), words)


def _bars(solves: Sequence[int], own: int) -> list[str]:
    groups = _groups(solves)
    counts = [sum(solves[guesses - 1] for guesses in group) for group in groups]
    bars = []
    for group, count in zip(groups, counts, strict=True):
        name = f"{group[0]}–{group[-1]}" if len(group) > 1 else str(group[0])
        bar = f"{name}: {'▇' * -(-_LONGEST_BAR * count // max(counts)) or '·'} {number(count)}"
        bars.append(bold(f"{bar} ← {you()}") if own in group else bar)
    return bars


def _groups(solves: Sequence[int]) -> list[list[int]]:
    """Numbers of guesses that share a bar. The thinner end is folded in until few are left."""
    used = [guesses for guesses, count in enumerate(solves, 1) if count]
    groups = [[guesses] for guesses in range(used[0], used[-1] + 1)]
    while len(groups) > _MOST_BARS:
        low, high = groups[0] + groups[1], groups[-2] + groups[-1]
        if sum(solves[n - 1] for n in low) <= sum(solves[n - 1] for n in high):
            groups[:2] = [low]
        else:
            groups[-2:] = [high]
    return groups
