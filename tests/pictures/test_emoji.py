import re
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bot.drawing import inks
from bot.palettes.colours import COLOURS
from bot.palettes.fruits import FRUITS
from bot.views.pictures.emoji import emoji_art

SIGNS = "⬛⬜➖●○·❔❓"
GROUNDS = {
    "dark": "#313338",
    "light": "#ffffff",
    "grey button, dark": "#4e5058",
    "grey button, light": "#6d6f78",
}
IN_TEXT = 22  # pixels


def art(symbol):
    return Image.open(BytesIO(emoji_art()[symbol][1]))


def luminance(colour):
    """As WCAG 2 defines it."""
    levels = (channel / 255 for channel in colour[:3])
    red, green, blue = (n / 12.92 if n <= 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def stands_out(image, ground):
    """Whether a tenth of its square has 3:1 against the ground, at the size of text."""
    shown = Image.alpha_composite(Image.new("RGBA", image.size, ground), image)
    colours = shown.resize((IN_TEXT, IN_TEXT), Image.Resampling.BOX).getcolors(IN_TEXT**2)
    clear = sum(n for n, colour in colours if contrast(colour, ImageColor.getrgb(ground)) >= 3)
    return clear >= IN_TEXT**2 / 10


def test_every_peg_mark_and_slot_has_its_own_name_and_transparent_square():
    assert set(emoji_art()) == {peg.emoji for peg in FRUITS.pegs + COLOURS.pegs} | set(SIGNS)
    names, pngs = zip(*emoji_art().values(), strict=True)
    assert len(set(names)) == len(set(pngs)) == 22
    assert all(re.fullmatch("[a-z_]{2,20}", name) for name in names)
    for image in map(art, emoji_art()):
        assert (image.format, image.mode, image.size) == ("PNG", "RGBA", (128, 128))
        assert image.getpixel((0, 0))[3] == 0


@pytest.mark.parametrize("ground", GROUNDS.values(), ids=GROUNDS)
def test_marks_and_slots_stand_out_on_every_ground(ground):
    assert [sign for sign in SIGNS if not stands_out(art(sign), ground)] == []


def test_the_measure_catches_a_bare_black_square_on_the_dark_theme():
    assert not stands_out(Image.new("RGBA", (128, 128), inks.BLACK), GROUNDS["dark"])


def test_a_mark_has_the_colour_that_it_has_on_the_board():
    middles = [art(mark).getpixel((64, 64))[:3] for mark in "⬛⬜➖●○·"]
    assert middles == [inks.BLACK, inks.WHITE, inks.SAND, inks.BLACK, inks.SAND, inks.MUTED]
