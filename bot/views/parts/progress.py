"""A player's latest games beside their earlier ones. A step back gets no comment."""

from typing import NamedTuple

from bot.engine.progress import FEWEST_COMPARED, Form, Progress
from bot.languages import tr, tr_plural
from bot.spans import Symbol, ornament
from bot.views.parts.phrases import lines, number


class Figure(NamedTuple):
    name: str
    latest: str
    before: str  # empty if there is nothing to compare with


def all_fitted() -> str:
    return Symbol("🎯", "target", "").before(tr("Every guess fitted the clues."))


def caption(progress: Progress) -> str:
    games = progress.latest.games
    if progress.before:
        return tr_plural(
            "Last {count} game (and the {count} before)",
            "Last {count} games (and the {count} before)",
            games,
        )
    if games == 1:
        return tr("Your first game")
    return tr_plural("Last {count} game", "Last {count} games", games)


def figures(progress: Progress) -> list[Figure]:
    names = tr("Guesses a game"), tr("Guesses that fitted the clues")
    latest = _written(progress.latest)
    if not progress.before:  # the guesses a game would only repeat the average of all games
        return [Figure(names[1], latest[1], "")]
    return list(map(Figure, names, latest, _written(progress.before)))


def _written(form: Form) -> tuple[str, str]:
    return number(_mean(form)), tr("{percent}%", percent=_fitting(form))


def remark(progress: Progress) -> str:
    """Praise goes by the figures as they are shown, and needs neither to have slipped."""
    latest, before = progress
    if not before:
        return tr_plural(
            "After {count} game, you can compare with your earlier self.",
            "After {count} games, you can compare with your earlier self.",
            FEWEST_COMPARED,
        )
    gains = _mean(before) - _mean(latest), _fitting(latest) - _fitting(before)
    return tr("You are getting sharper!") if min(gains) >= 0 < max(gains) else ""


def progress_text(progress: Progress) -> str:
    return lines(caption(progress), *map(_line, figures(progress)), remark(progress))


def _line(figure: Figure) -> str:
    value = f"{figure.latest} ({figure.before})" if figure.before else figure.latest
    return ornament("• ") + tr("{name}: {value}", name=figure.name, value=value)


def percent(part: int, whole: int) -> int:
    """Rounding must not hide a lone success or a lone failure."""
    return 100 if part == whole else min(99, max(1, round(100 * part / whole)))


def _mean(form: Form) -> float:
    return round(form.guesses / form.games, 1)


def _fitting(form: Form) -> int:
    return percent(form.fitting, form.guesses)
