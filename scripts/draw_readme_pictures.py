"""Draw the docs' pictures with the bot's own code: python -m scripts.draw_readme_pictures"""

from pathlib import Path

from bot.engine.scoring import score
from bot.engine.variants import VARIANTS, Code
from bot.views.pictures.board import draw_board

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"


def board(key: str, code: Code, guesses: str, colorblind: bool = False) -> bytes:
    variant, played = VARIANTS[key], guesses.split()
    clues = [(guess, score(variant, code, guess)) for guess in played]
    return draw_board(variant, clues, code if code in played else None, colorblind)


def pictures() -> dict[str, bytes]:
    return {
        "code-breaker": board("classic", "5316", "1122 3344 3515 6531 5361 5316"),
        "colour-blind": board("hard", "72583", "11223 44556 17285 82573", colorblind=True),
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, png in pictures().items():
        (FOLDER / f"{name}.png").write_bytes(png)
