"""The six fruits, each with an outline unlike the others'."""

from bot.drawing import inks
from bot.drawing.paths import Point, arc, curve, mirrored, oval, star, turned
from bot.drawing.pen import BasePen
from bot.languages import translatable, translatable_in, translatable_plural
from bot.palettes.palette import Palette, Peg


def _leaf(pen: BasePen, start: Point, tip: Point) -> None:
    (x, y), dx, dy = start, (tip[0] - start[0]) / 4, (tip[1] - start[1]) / 4
    out = (x + dx + dy, y + dy - dx, x + 3 * dx + dy, y + 3 * dy - dx, *tip)
    back = (x + 3 * dx - dy, y + 3 * dy + dx, x + dx - dy, y + dy + dx, *start)
    pen.shape(inks.GREEN, curve(start, out, back))


def _apple(pen: BasePen) -> None:
    half = curve(
        (50, 31), (34, 17, 8, 24, 9, 52), (10, 74, 25, 95, 39, 94), (44, 94, 46, 91, 50, 91)
    )
    pen.shape(inks.RED, mirrored(half))
    pen.line(curve((50, 33), (50, 22, 48, 14, 43, 7)), 6, inks.STEM)
    _leaf(pen, (55, 17), (79, 5))
    pen.line(arc((37, 52), 17, 270, 330), 6, inks.RED.light)


def _blueberry(pen: BasePen) -> None:
    _leaf(pen, (42, 28), (14, 12))
    for x, y, radius in ((68, 38, 26), (36, 64, 30)):
        pen.shape(inks.BLUE, oval(x, y, radius, radius - 2))
        pen.fill(star((x + 5, y - 7), 12, 6), inks.BLUE.edge, 1)
        pen.dot((x + 5, y - 7), 3, inks.BLUE.light)
    pen.line(arc((36, 64), 21, 220, 280), 5, inks.BLUE.light)


def _pear(pen: BasePen) -> None:
    half = curve(
        (50, 18), (35, 18, 37, 36, 30, 47), (25, 55, 19, 60, 19, 72), (19, 88, 34, 95, 50, 95)
    )
    pen.shape(inks.LIME, mirrored(half))
    pen.line(curve((50, 20), (50, 13, 48, 8, 45, 4)), 5.5, inks.STEM)
    _leaf(pen, (57, 11), (79, 14))
    pen.line(arc((46, 72), 17, 250, 310), 6, inks.LIME.light)
    for freckle in ((64, 70), (58, 80), (69, 79)):
        pen.dot(freckle, 1.6, inks.LIME.edge)


def _banana(pen: BasePen) -> None:
    body = curve(
        (6, 70),
        (34, 72, 64, 58, 71, 22),
        (71, 18, 70, 14, 69, 9),
        (72, 8, 75, 7, 78, 7),
        (79, 12, 80, 17, 83, 21),
        (108, 62, 62, 110, 8, 79),
    )
    pen.shape(inks.YELLOW, body)
    pen.line(curve((20, 77), (50, 85, 82, 66, 81, 34)), 3, inks.ORANGE.fill)
    pen.line([(69, 8), (78, 6)], 7, inks.STEM)
    pen.line([(5, 71), (7, 78)], 7, inks.STEM)


def _orange(pen: BasePen) -> None:
    pen.shape(inks.ORANGE, oval(50, 59, 44, 35))
    _leaf(pen, (50, 28), (19, 13))
    pen.line([(51, 31), (54, 20)], 6, inks.GREEN.edge)
    pen.line(arc((42, 61), 26, 250, 300), 6, inks.ORANGE.light)
    for dimple in ((76, 58), (67, 68), (79, 70), (68, 80), (56, 78)):
        pen.dot(dimple, 1.9, inks.ORANGE.edge)


def _grapes(pen: BasePen) -> None:
    pen.line(turned(curve((50, 30), (50, 18, 51, 12, 56, 4)), 12), 6, inks.STEM)
    _leaf(pen, (53, 16), (26, 6))
    rows = ((85, (50,)), (69, (39, 61)), (51, (28, 72, 50)), (33, (20, 80, 40, 60)))
    for x, y in turned([(x, y) for y, across in rows for x in across], 12):
        pen.shape(inks.PURPLE, oval(x, y, 10))
        pen.dot((x - 3, y - 3), 3, inks.PURPLE.light)


FRUITS = Palette(
    noun="fruit",
    pegs=(
        Peg(
            translatable_in("fruit", "apple"),
            # Translators: Every form and synonym of this fruit, with commas between.
            translatable_in("typed fruit", "apple, apples"),
            "🍎",
            "apple",
            _apple,
            "🍏",
        ),
        Peg(
            translatable_in("fruit", "blueberry"),
            # Translators: Every form and synonym of this fruit, with commas between.
            translatable_in("typed fruit", "blueberry, blueberries"),
            "🫐",
            "blueberries",
            _blueberry,
        ),
        Peg(
            translatable_in("fruit", "pear"),
            # Translators: Every form and synonym of this fruit, with commas between.
            translatable_in("typed fruit", "pear, pears"),
            "🍐",
            "pear",
            _pear,
        ),
        Peg(
            translatable_in("fruit", "banana"),
            # Translators: Every form and synonym of this fruit, with commas between.
            translatable_in("typed fruit", "banana, bananas"),
            "🍌",
            "banana",
            _banana,
        ),
        Peg(
            translatable_in("fruit", "orange"),
            # Translators: Every form and synonym of this fruit, with commas between.
            translatable_in("typed fruit", "orange, oranges"),
            "🍊",
            "tangerine",
            _orange,
        ),
        Peg(
            translatable_in("fruit", "grapes"),
            # Translators: Every form and synonym of this fruit, with commas between.
            translatable_in("typed fruit", "grapes, grape"),
            "🍇",
            "grapes",
            _grapes,
        ),
    ),
    # Translators: this becomes {pegs} in other messages, always as an object.
    counted=translatable_plural("{count} fruit", "{count} fruits"),
    some_of=translatable_plural("{length} of {count} fruit", "{length} of {count} fruits"),
    no_such_number=translatable("There is no fruit {word}."),
    no_such_name=translatable("{word} is not one of the {number} fruits: {names}."),
)
