"""The artwork as SVG images for the web board, drawn by the same code as the pictures."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Self, get_args
from urllib.parse import quote

from bot.drawing import inks
from bot.drawing.inks import Ink
from bot.drawing.paths import Path, Point
from bot.drawing.pen import BasePen
from bot.engine.variants import DAILIES, VARIANTS, Variant
from bot.palettes import peg_of
from bot.views.parts import symbols
from bot.views.pictures import calendar, pieces, signs
from bot.views.web.text import emblem_art

SIZE = 100
# The inks of the marks that a forced dark mode would turn light.
_DARK_INKS = (inks.BLACK, inks.MUTED)


class SvgPen(BasePen):
    def __init__(self) -> None:
        self.elements: list[str] = []
        self._transform = ""
        self._held: set[Ink] = set()

    def hold(self, ink: Ink) -> None:
        """Keep this dark ink dark: Chromium's forced dark mode lightens no gradient."""
        self._held.add(ink)
        stops = "".join(f'<stop offset="{at}" stop-color="{_hex(ink)}"/>' for at in (0, 1))
        self.elements.append(
            f'<linearGradient id="i{_hex(ink)[1:]}" gradientUnits="userSpaceOnUse">{stops}'
            "</linearGradient>"
        )

    def frame(self, size: float, shift: Point = (0, 0)) -> Self:
        x, y = ((SIZE - size) / 2 + by for by in shift)
        scale = size / SIZE
        self._transform = f' transform="matrix({scale:.3g} 0 0 {scale:.3g} {x:.3g} {y:.3g})"'
        return self

    def dot(self, centre: Point, radius: float, ink: Ink) -> None:
        self._add("circle", cx=centre[0], cy=centre[1], r=radius, fill=self._paint(ink))

    def line(self, path: Path, width: float, ink: Ink) -> None:
        self._add(
            "path", d=_outline(path), fill="none", stroke=self._paint(ink), stroke_width=width
        )

    def fill(self, path: Path, ink: Ink, grow: float = 0) -> None:
        colour = self._paint(ink)
        self._add("path", d=f"{_outline(path)}Z", fill=colour, stroke=colour, stroke_width=2 * grow)

    def tile(self, corner: Point, far: Point, radius: float, ink: Ink) -> None:
        (x, y), (right, bottom) = corner, far
        self._add(
            "rect", x=x, y=y, width=right - x, height=bottom - y, rx=radius, fill=self._paint(ink)
        )

    def _paint(self, ink: Ink) -> str:
        return f"url(#i{_hex(ink)[1:]})" if ink in self._held else _hex(ink)

    def _add(self, tag: str, **attributes: str | float) -> None:
        values = {n: v if isinstance(v, str) else f"{v:.3g}" for n, v in attributes.items()}
        written = "".join(f' {name.replace("_", "-")}="{value}"' for name, value in values.items())
        self.elements.append(f"<{tag}{written}{self._transform}/>")


def artwork() -> dict[str, str]:
    return {name: _image(draw) for name, draw in dict(_drawings()).items()}


def stylesheet() -> str:
    """As backgrounds, since a browser styles and lays out every shape of an SVG in the page."""
    addresses = {name: quote(svg, safe=' /:=<>,"') for name, svg in artwork().items()}
    return "".join(
        f"[data-art={name}]{{background-image:url('data:image/svg+xml,{address}')}}\n"
        for name, address in addresses.items()
    )


def _drawings() -> Iterator[tuple[str, Callable[[SvgPen], None]]]:
    for variant in VARIANTS.values():
        yield emblem_art(variant), partial(signs.draw_emblem, variant=variant, size=SIZE)
        for digit in variant.digits:
            yield symbols.peg(variant, digit).art, partial(_draw_peg, variant, digit)
    for variant in DAILIES:
        for mark in symbols.MARK_NAMES:
            yield symbols.mark(variant, mark).art, partial(_draw_mark, variant, mark)
    for day in get_args(calendar.Day):
        yield f"day-{day}", partial(calendar.draw_day, day=day)
    yield "cover", lambda pen: pen.dot((50, 50), 42, inks.TABLE)
    yield "drills", signs.draw_magnifier
    yield "flame", signs.draw_flame
    yield "target", signs.draw_target


def _draw_peg(variant: Variant, digit: str, pen: BasePen) -> None:
    peg_of(variant, digit).draw(pen.frame(SIZE * 0.92))  # room for its outline


def _draw_mark(variant: Variant, mark: str, pen: SvgPen) -> None:
    """It brings its own ground, since a forced dark mode darkens the page's."""
    for ink in _DARK_INKS:
        pen.hold(ink)
    pen.tile((0, 0), (SIZE, SIZE), 17, inks.SAND)
    (pieces.draw_square if variant.positional else pieces.draw_dot)(pen, mark)


def _image(draw: Callable[[SvgPen], None]) -> str:
    pen = SvgPen()
    draw(pen)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" '
        f'stroke-linecap="round" stroke-linejoin="round">{"".join(pen.elements)}</svg>'
    )


def _outline(path: Path) -> str:
    return "M" + " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in path)


def _hex(ink: Ink) -> str:
    return f"#{bytes(ink).hex()}"
