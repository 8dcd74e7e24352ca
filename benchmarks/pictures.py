"""The time and size of the fullest board of each variant: python -m benchmarks.pictures

The ratios compare drawing and encoding with merely saving the same picture as an RGB PNG.
"""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from random import Random
from statistics import median
from time import perf_counter

from bot.engine.scoring import score
from bot.engine.variants import VARIANTS, Variant

ROUNDS = 200


def fullest_board(variant: Variant, colorblind: bool) -> Callable[[], bytes]:
    """Won on the last turn, with the strip, and with no repeat in a row to help compression."""
    from bot.views.pictures.board import draw_board

    random = Random(1)
    guesses = ["".join(random.sample(variant.digits, variant.length)) for _ in range(variant.turns)]
    code = guesses[-1]
    clues = [(guess, score(variant, code, guess)) for guess in guesses]
    ruled_out = "".join(digit for digit in variant.digits if digit not in code)
    return partial(draw_board, variant, clues, code, colorblind, ruled_out)


def as_rgb(png: bytes) -> Callable[[], bytes]:
    from PIL import Image

    image = Image.open(BytesIO(png)).convert("RGB")

    def save() -> bytes:
        file = BytesIO()
        image.save(file, "PNG")
        return file.getvalue()

    return save


def milliseconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def main() -> None:
    # Pillow is imported inside the functions above so that this figure includes it.
    first = milliseconds(lambda: fullest_board(VARIANTS["fruit"], colorblind=True)())
    print(f"First picture, with imports: {first:.0f} ms\n")
    print(f"{'variant':12} {'style':10} {'ms':>5} {'KB':>5}  {'time/RGB':>8} {'size/RGB':>8}")
    for variant in VARIANTS.values():
        for style in ("picture", "colorblind"):
            draw = fullest_board(variant, style == "colorblind")
            save = as_rgb(draw())
            # In turns, so that a busy moment slows both.
            rounds = [(milliseconds(draw), milliseconds(save)) for _ in range(ROUNDS)]
            ours, plain = map(median, zip(*rounds, strict=True))
            size = len(draw())
            print(
                f"{variant.key:12} {style:10} {ours:5.2f} {size / 1000:5.1f}"
                f"  {ours / plain:8.2f} {size / len(save()):8.2f}"
            )


if __name__ == "__main__":
    main()
