"""Draw the README's pictures with the bot's own code: python -m scripts.draw_readme_pictures"""

from datetime import date
from pathlib import Path

from bot.engine.scoring import score
from bot.engine.variants import VARIANTS, Code
from bot.views.pictures.board import draw_board
from bot.views.pictures.calendar import Day
from bot.views.pictures.charts import StatsPanel, draw_stats

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
FIRST_MONDAY = date(2026, 5, 18)
_UNSOLVED: dict[str, Day] = {"x": "lost", "~": "unfinished", ".": "missed", "?": "open"}


def board(key: str, code: Code, guesses: str, colorblind: bool = False) -> bytes:
    variant, played = VARIANTS[key], guesses.split()
    clues = [(guess, score(variant, code, guess)) for guess in played]
    return draw_board(variant, clues, code if code in played else None, colorblind)


def panel(key: str, weeks: str) -> StatsPanel:
    """A sign for each day: the guesses that a solve took, or one of `_UNSOLVED`."""
    variant, days = VARIANTS[key], weeks.replace(" ", "")
    solves = [days.count(str(guesses)) for guesses in range(1, variant.turns + 1)]
    return StatsPanel(variant, solves, FIRST_MONDAY, [_UNSOLVED.get(day, "solved") for day in days])


def pictures() -> dict[str, bytes]:
    return {
        "fruit-code": board("fruit", "6415", "1122 3145 4615 6415"),
        "code-breaker": board("classic", "5316", "1122 3344 3515 6531 5361 5316"),
        "colour-blind": board("hard", "72583", "11223 44556 17285 82573", colorblind=True),
        "stats": draw_stats(
            [
                panel("fruit", "3435.43 42x3443 3544332 4353443 3424"),
                panel("classic", "5646.75 56455~6 4587536 5465745 564?"),
            ]
        ),
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, png in pictures().items():
        (FOLDER / f"{name}.png").write_bytes(png)
