"""Every screen that buttons lead to, in every language."""

import re
from collections import deque

import pytest

from bot.chat import Placement
from bot.commands.table import COMMANDS
from bot.languages import speaking
from bot.languages.catalogues import offered
from bot.languages.formats import list_in, locale_of
from bot.places.labels import zone_label
from bot.places.zones import countries
from bot.spans import Span, render, unmarked, without_markup
from scripts.update_languages import FOLDER, read
from tests.worlds.direct import GROUP

TRANSLATED = [code for code in offered() if code != "en"]
UNTRANSLATED = "Cluepeg Fruit Code Breaker Direct Telegram X UTC Ann"
# These would end the crawl, or take it into another language.
NOT_PRESSED = re.compile(r"(chat)?language:\w|erase:\d|unlink:\w|export")
SLIPS = ["112", "1129", "zzz 1 2 3", "b b 🍎 🍎", "12:15", "aple 🍎 🍎 🍎", "🌸🔴🔴🔴", "1" * 300]
SCENE_DATA = {"kind", "key", "art", "press", "check", "version", "shape", "chosen", "saved"}
ASKED = {
    "remind": ["zzz", "9:00 zzz", "9:00 Tokyo", "20:00", "off"],
    "timezone": ["zzz", "IST", "UTC+3", "03:17"],
    "archive": ["zzz", "3/4", "9999", "12"],
    "practice": ["zzz"],
    "challenge": ["random", "AAAAAAAAA"],
    "settings": ["zzz"],
    "language": ["zzz"],
    "link": ["zzz"],
}


def words(text):
    return set(re.findall(r"[^\W\d_]+", text.casefold()))


def vocabulary(code):
    """What the catalogue, CLDR and the names that stay the same may put on a screen."""
    locale, known = locale_of(code), [UNTRANSLATED, *offered().values(), "de г р"]
    for message in read(FOLDER / f"{code}.po"):
        if message.id and not (message.context or "").startswith("typed"):
            translations = [message.string] if isinstance(message.string, str) else message.string
            known += [re.sub(r"{\w+}|/[a-z]+", "", text) for text in translations]
    for names in (locale.months, locale.days):
        known += [name for use in names.values() for form in use.values() for name in form.values()]
    known += [list_in(code, ["", ""], style) for style in ("standard", "or")]
    with speaking(code):
        known += [zone_label(z) for z in countries()]
    return words(" ".join(known))


def our_words(text):
    """Without commands, ids, links and what a user wrote."""
    ours = render(text, lambda span, piece: " " if span is Span.LITERAL else unmarked(span, piece))
    return re.sub(r"/[a-z]+|\b[A-Z0-9]{9}\b", " ", ours)


def scene_texts(part, key=""):
    if key == "months":
        return [caption for caption, _ in part]
    if isinstance(part, dict) and "shape" in part:  # a control's name is only its id
        part = part | {"name": ""}
    if isinstance(part, dict):
        return [text for name, value in part.items() for text in scene_texts(value, name)]
    if isinstance(part, list | tuple):
        return [text for value in part for text in scene_texts(value, key)]
    return [part] if isinstance(part, str) and key not in SCENE_DATA else []


def texts_of(reply):
    picture = [reply.picture.alt, reply.picture.instead] if reply.picture else []
    # The share text is the same in every language.
    said = [reply.text, *picture] if not reply.verbatim else picture[:1]
    labels = [button.label for row in reply.buttons for button in row]
    return [*said, reply.glance, reply.title, *labels, *scene_texts(reply.scene)]


def too_long(reply):
    def length(text):
        return len(without_markup(text).encode("utf-16-le")) // 2

    room = 200 if reply.place is Placement.NOTICE else 1024 if reply.picture else 2000
    limits = [(reply.text, room), (reply.glance, 200)]
    limits += [(reply.picture.instead, 2000)] if reply.picture else []
    limits += [(button.label, 80) for row in reply.buttons for button in row]
    return [text for text, limit in limits if length(text) > limit]


class Crawler:
    def __init__(self, world, code):
        self.world, self.code, self.replies = world, code, []

    async def send(self, person, **fields):
        self.world.clock.advance(seconds=3)  # under the limits on taps and on coaching
        request = person.request(**{"locale": self.code, "shows_pictures": True} | fields)
        self.replies.append(reply := await self.world.bot.handle(request))
        return reply

    async def explore(self, person, commands, **fields):
        """Press each kind of button once."""
        waiting = deque([await self.send(person, command=name, **fields) for name in commands])
        pressed = set()
        while waiting:
            for button in (b for row in waiting.popleft().buttons for b in row):
                kind = re.sub(r"[A-Z0-9]{9}|p\.\w+|s\.\w+|\d+|[A-Z]\w+/[\w/-]+", "", button.data)
                if button.data and kind not in pressed and not NOT_PRESSED.match(button.data):
                    pressed.add(kind)
                    waiting.append(await self.send(person, button=button.data, **fields))

    async def play(self, person):
        """Lose one daily at full length, and win the other."""
        guesses = [(g, "breaker") for g in await self.world.wrong("breaker", 10)]
        guesses += [
            (*await self.world.wrong("fruit"), "fruit"),
            (await self.world.code("fruit"), "fruit"),
        ]
        for slip in [*SLIPS, "1122"]:
            await self.send(person, command="guess", text=slip)
        for guess, game in guesses:
            await self.send(person, command="guess", options={"code": guess, "game": game})


@pytest.mark.parametrize("code", TRANSLATED)
async def test_no_screen_has_stray_english_or_outgrows_a_platform(direct, monkeypatch, code):
    async def undrawn(reply):
        return reply

    monkeypatch.setattr("bot.commands.router.drawn", undrawn)
    crawler, admin = Crawler(direct, code), direct.person("Admin", GROUP, admin=True)
    await crawler.send(admin, button=f"chatlanguage:{code}")
    ann, listener = direct.person("Ann"), direct.person("Listener")
    await crawler.send(listener, command="settings", text="words")
    for person in (ann, listener, admin):
        await crawler.play(person)
    for command, texts in ASKED.items():
        for text in texts:
            await crawler.send(ann, command=command, text=text)
    await crawler.explore(listener, ["review", "stats", "archive", "breaker"])
    await crawler.explore(ann, ["play"], on_web=True, zone="Asia/Tokyo")
    await crawler.explore(admin, COMMANDS)
    await crawler.explore(direct.in_group("Member"), ["together", "today", "guess", "remind"])

    known = vocabulary(code)
    texts = {our_words(text) for reply in crawler.replies for text in texts_of(reply)}
    assert len(texts) > 400
    strays = {text: unknown for text in texts if (unknown := words(text) - known)}
    assert not strays, str(strays)
    in_scenes = (text for reply in crawler.replies for text in scene_texts(reply.scene))
    assert not [text for text in in_scenes if text != without_markup(text)]
    assert not [text for reply in crawler.replies for text in too_long(reply)]
