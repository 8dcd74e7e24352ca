"""A player's settings, with a preview of their board."""

from dataclasses import replace

from bot.chat import Button, Reply, Tone
from bot.engine.rows import Row
from bot.engine.scoring import score
from bot.engine.variants import VARIANTS
from bot.engine.visible import VisibleGame
from bot.languages import tr, translatable
from bot.service.core.players import Player, Style
from bot.spans import bold, literal
from bot.views import routes
from bot.views.parts import buttons
from bot.views.parts.board import illustrated
from bot.views.parts.buttons import swap
from bot.views.parts.phrases import lines

STYLES = {
    Style.PICTURE: (translatable("Picture"), translatable("an image, wherever one can be shown")),
    Style.COLORBLIND: (
        translatable("Colour-blind"),
        translatable("bigger symbols, and a number on every peg"),
    ),
    Style.EMOJI: (translatable("Emoji"), translatable("text only")),
    Style.WORDS: (translatable("Words"), translatable("for screen readers")),
}

_CLASSIC = VARIANTS["classic"]
_CLUES = tuple((guess, score(_CLASSIC, "5316", guess)) for guess in ("1122", "3415", "5361"))
_SAMPLE = VisibleGame("sample", _CLASSIC, Row.blank(4), _CLUES)


def other_settings() -> list[list[Button]]:
    return [
        [
            swap(tr("Time zone"), "timezone"),
            swap(tr("Reminder"), "remind"),
            swap(tr("Privacy"), "privacy"),
        ],
        [
            Button(tr("Help while playing"), routes.AID("", "")),
            swap(tr("Link"), "link"),
        ],
        [swap("🌐 " + tr("Language"), "language"), buttons.back()],
    ]


def settings_view(player: Player, unread: str = "") -> Reply:
    name, about = map(tr, STYLES[player.style])
    styles = [
        Button(
            tr(label),
            routes.STYLE(style),
            Tone.HIGHLIGHT if style is player.style else Tone.PLAIN,
        )
        for style, (label, _) in STYLES.items()
    ]
    footer = lines(
        tr("I have no style called {text}.", text=literal(unread)) if unread else None,
        tr(
            "Your board style is {name}: {about}. Tap another to try it.",
            name=bold(name),
            about=about,
        ),
    )
    preview = illustrated(
        _SAMPLE,
        player.style,
        [*buttons.in_rows(styles, 2), *other_settings()],
        None,
        footer,
    )
    title = tr("Preview:") + " "
    picture = preview.picture and preview.picture._replace(instead=title + preview.picture.instead)
    return replace(preview, text=title + preview.text, picture=picture)


def with_undo(in_words: Reply, key: str) -> Reply:
    *rows, last = [row for row in in_words.buttons if row]
    return replace(
        in_words, buttons=[*rows, [Button(tr("Back to pictures"), routes.WORDS_OFF(key)), *last]]
    )
