"""A palette for the test to copy into bot/palettes. No catalogue has its words."""

from functools import partial

from bot.drawing import inks
from bot.drawing.paths import star
from bot.palettes.palette import Palette, Peg


def _burst(hue, points, pen):
    pen.shape(hue, star((50, 50), 44, 24, points))


WEATHER = Palette(
    noun="sky",
    pegs=(
        Peg("sun", "sun, sunshine", "🌞", "sun_with_face", partial(_burst, inks.YELLOW, 8), "🌝"),
        Peg("rain", "rain, drizzle", "💧", "droplet", partial(_burst, inks.BLUE, 3)),
        Peg("thunder", "thunder, lightning", "⚡", "zap", partial(_burst, inks.PURPLE, 4)),
        Peg("frost", "frost, ice", "🧊", "ice_cube", partial(_burst, inks.CYAN, 6)),
        Peg("wind", "wind, gale", "💨", "dash", partial(_burst, inks.LIME, 5)),
    ),
    counted=("{count} sky", "{count} skies"),
    some_of=("{length} of {count} sky", "{length} of {count} skies"),
    no_such_number="There is no sky {word}.",
    no_such_name="{word} is not one of the {number} skies: {names}.",
)
