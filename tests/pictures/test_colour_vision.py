"""Pegs, fruits, marks and days can be told apart by shape, however their colours are seen."""

from itertools import combinations
from typing import get_args

import pytest
from PIL import Image, ImageChops, ImageDraw

from bot.drawing import inks
from bot.drawing.pen import Pen
from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING
from bot.engine.variants import VARIANTS
from bot.palettes import palette_of, peg_of
from bot.palettes.colours import COLOURS
from bot.views.pictures import calendar, pieces
from tests.pictures.test_board import layout_of

# Machado, Oliveira and Fernandes (2009) at full severity, and Rec. 709 luminance. On linear RGB.
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
    "greyscale": ((0.2126, 0.7152, 0.0722),) * 3,
}
MARKS = EXACT + ELSEWHERE + NOTHING
VISIBLE = 40  # of 255, between a shape and its ground
DISTINCT = 0.15  # of the area of two shapes, which only one of them covers

pytestmark = pytest.mark.parametrize("vision", VISIONS)


def simulate(sprite, vision):
    palette, seen = sprite.getpalette(), []
    for start in range(0, len(palette), 3):
        linear = [(channel / 255) ** 2.2 for channel in palette[start : start + 3]]
        for weights in VISIONS[vision]:
            mixed = sum(weight * light for weight, light in zip(weights, linear, strict=True))
            seen.append(round(min(1, max(0, mixed)) ** (1 / 2.2) * 255))
    image = sprite.copy()
    image.putpalette(seen)
    return image.convert("RGB")


def darker_than_the_ground(sprite, vision):
    """One bit a pixel, so neither hue nor shade is left to tell two sprites apart."""
    grey = simulate(sprite, vision).convert("L")
    ground = grey.getpixel((0, 0))
    return grey.point(lambda level: 255 * (ground - level > VISIBLE))


def silhouette(sprite, vision):
    """All that a visible outline encloses, so a digit or a highlight makes no difference."""
    padded = Image.new("L", (sprite.width + 2, sprite.height + 2))
    padded.paste(darker_than_the_ground(sprite, vision), (1, 1))
    ImageDraw.floodfill(padded, (0, 0), 128)
    return padded.point(lambda level: 255 * (level != 128))


def area(mask):
    return mask.histogram()[255]


def difference(one, other):
    return area(ImageChops.difference(one, other)) / area(ImageChops.lighter(one, other))


def alike(shapes):
    return {
        (one, other): round(apart, 3)
        for one, other in combinations(shapes, 2)
        if (apart := difference(shapes[one], shapes[other])) < DISTINCT
    }


@pytest.mark.parametrize("colorblind", [False, True])
@pytest.mark.parametrize("key", ["fruit", "classic", "hard"])
def test_every_two_pegs_and_every_two_fruits_differ_in_outline(vision, key, colorblind):
    variant = VARIANTS[key]
    size = layout_of(variant, colorblind).peg
    shapes = {
        peg_of(variant, digit).name: silhouette(
            pieces.piece(palette_of(variant), digit, size, colorblind, inks.CARD), vision
        )
        for digit in variant.digits
    }
    # An outline that faded into the ground would enclose next to nothing.
    assert all(area(shape) > size * size / 5 for shape in shapes.values())
    assert alike(shapes) == {}


@pytest.mark.parametrize("colorblind", [False, True])
@pytest.mark.parametrize("key", ["classic", "hard"])
def test_dots_rings_and_specks_differ_in_shape(vision, key, colorblind):
    size = layout_of(VARIANTS[key], colorblind).mark
    shapes = {mark: darker_than_the_ground(pieces.dot(mark, size), vision) for mark in MARKS}
    assert all(map(area, shapes.values()))
    assert alike(shapes) == {}


@pytest.mark.parametrize("colorblind", [False, True])
def test_the_three_squares_differ_in_shape_under_every_fruit(vision, colorblind):
    fruit = VARIANTS["fruit"]
    size = layout_of(fruit, colorblind).peg
    for digit in fruit.digits:
        shapes = {
            mark: darker_than_the_ground(
                pieces.piece_on_square(palette_of(fruit), digit, mark, size, colorblind), vision
            )
            for mark in MARKS
        }
        assert alike(shapes) == {}


def test_every_fruit_stands_out_from_a_black_square(vision):
    fruit = VARIANTS["fruit"]
    size = layout_of(fruit, False).peg
    for digit in fruit.digits:
        sprite = pieces.piece_on_square(palette_of(fruit), digit, EXACT, size, False)
        inside = simulate(sprite, vision).convert("L").crop((5, 5, size - 5, size - 5))
        lit = sum(inside.histogram()[inside.getpixel((0, 0)) + VISIBLE :])
        assert lit > inside.width * inside.height / 8


def test_the_kinds_of_day_differ_in_shape(vision):
    days = get_args(calendar.Day)
    shapes = {day: darker_than_the_ground(calendar.day_sprite(day), vision) for day in days}
    assert all(map(area, shapes.values()))
    assert alike(shapes) == {}


class RecolouringPen(Pen):
    def __init__(self, hue):
        super().__init__(44, 44, inks.CARD)
        self.hue = hue

    def shape(self, _, *paths, grow=0):
        super().shape(self.hue, *paths, grow=grow)


@pytest.mark.parametrize("peg", COLOURS.pegs, ids=lambda peg: peg.name)
def test_the_measure_catches_one_shape_in_two_colours(vision, peg):
    shapes = {}
    for label, hue in (("light", inks.YELLOW), ("dark", inks.PURPLE)):
        peg.draw(pen := RecolouringPen(hue).frame(40))
        shapes[label] = silhouette(pen.sprite(), vision)
    assert alike(shapes)


def test_the_measure_catches_one_mark_in_two_colours(vision):
    shapes = {}
    for ink in (inks.BLACK, inks.RED.fill):
        pen = Pen(18, 18, inks.SAND)
        pen.dot((9, 9), 8, ink)
        shapes[ink] = darker_than_the_ground(pen.sprite(), vision)
    assert alike(shapes)
