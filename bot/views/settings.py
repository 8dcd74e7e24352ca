"""A player's settings, with a preview of their board."""

from dataclasses import replace

from bot.chat import Button, Reply, Tone
from bot.engine.rows import Row
from bot.engine.scoring import score
from bot.engine.variants import VARIANTS
from bot.engine.visible import VisibleGame
from bot.service.core.players import Player, Style
from bot.spans import bold, literal
from bot.views.parts import buttons
from bot.views.parts.board import illustrated
from bot.views.parts.buttons import route, swap
from bot.views.parts.phrases import lines

STYLES = {
    Style.PICTURE: ("Picture", "an image, wherever one can be shown"),
    Style.COLORBLIND: ("Colour-blind", "bigger symbols, and a number on every peg"),
    Style.EMOJI: ("Emoji", "text only"),
    Style.WORDS: ("Words", "for screen readers"),
}
OTHERS = (
    [swap("Time zone", "timezone"), swap("Reminder", "remind"), swap("Privacy", "privacy")],
    [Button("Help while playing", route("aid", "", "")), swap("Link", "link")],
)
_TITLE = "Preview: "
_CLASSIC = VARIANTS["classic"]
_CLUES = tuple((guess, score(_CLASSIC, "5316", guess)) for guess in ("1122", "3415", "5361"))
_SAMPLE = VisibleGame("sample", _CLASSIC, Row.blank(4), _CLUES)


def settings_view(player: Player, unread: str = "") -> Reply:
    name, about = STYLES[player.style]
    styles = [
        Button(
            label, route("style", style), Tone.HIGHLIGHT if style is player.style else Tone.PLAIN
        )
        for style, (label, _) in STYLES.items()
    ]
    footer = lines(
        f"I have no style called {literal(unread)}." if unread else None,
        f"Your board style is {bold(name)}: {about}. Tap another to try it.",
    )
    preview = illustrated(
        _SAMPLE,
        player.style,
        [*buttons.in_rows(styles, 2), *OTHERS, [buttons.BACK]],
        None,
        footer,
    )
    picture = preview.picture and preview.picture._replace(instead=_TITLE + preview.picture.instead)
    return replace(preview, text=_TITLE + preview.text, picture=picture)


def with_undo(in_words: Reply, key: str) -> Reply:
    *rows, last = [row for row in in_words.buttons if row]
    return replace(
        in_words, buttons=[*rows, [Button("Back to pictures", route("unspoken", key)), *last]]
    )
