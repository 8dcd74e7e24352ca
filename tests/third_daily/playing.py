"""What test_third_daily.py runs, once it has added Forecast to a copy of the source."""

from io import BytesIO

import pytest
from PIL import Image

from adapters.discord.emoji import SYMBOLS
from bot.chat import Room
from bot.drawing import inks
from bot.views.chat.profile import description, short_description
from bot.views.pictures.emoji import emoji_art
from bot.views.pictures.svg import artwork
from tests.terminal.conftest import launch, no_system_locale  # noqa: F401
from tests.web.conftest import serve, site  # noqa: F401

EMOJI = "🌞💧⚡🧊💨"


def picture_of(reply):
    return Image.open(BytesIO(reply.picture.png)).convert("RGB")


@pytest.mark.parametrize("language", ["en", "de", "ru"])
async def test_guesses_are_typed_by_name_synonym_and_emoji(direct, language):
    ann = direct.person(language=language)
    typed = {
        "sun sun rain thunder frost": "🌞🌞💧⚡🧊",
        "Gale, ice, drizzle, lightning, sunshine": "💨🧊💧⚡🌞",
        "🌝💧💧💨💨": "🌞💧💧💨💨",
        ":zap: :zap: :dash: :droplet: :droplet:": "⚡⚡💨💧💧",
    }
    for turn, (text, pegs) in enumerate(typed.items(), 1):
        board = await ann.say(text)  # the first finds its daily by its names alone
        assert f"Forecast #166 · {turn}/7" in board
        assert pegs in board


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sun sun rain", "I found three skies, and a guess needs five."),
        ("1 2 3 4 6", "There is no sky 6."),
        ("sun sun rain rain zebra", "five skies: sun, rain, thunder, frost and wind."),
    ],
)
async def test_a_slip_is_explained_in_the_palettes_words(direct, text, cause):
    assert cause in await direct.person().guess(text, "forecast")


async def test_a_newcomer_taps_from_play_to_a_shared_win(world):
    ann = world.person()
    home = await ann.command("play")
    assert "Three new puzzles every day." in home
    assert "Forecast #166" in home
    board = await ann.tap(home, "Play Forecast")
    board = await ann.tap(await ann.fill(board, await world.code("forecast"), "forecast"), "Check")
    assert "Streak 1" in board
    assert board.picture
    assert "Forecast" in await ann.command("review")
    await ann.win("fruit")
    await ann.win("breaker")
    assert "Forecast" in await ann.command("stats")
    assert "Forecast #166 · 1/7\n⬛⬛⬛⬛⬛" in await ann.command("share")
    assert "Forecast: 5 of 5 skies" in await ann.command("practice")
    assert "Forecast archive" in await ann.tap(await ann.command("archive"), "Forecast")


@pytest.mark.parametrize("style", ["picture", "colorblind"])
async def test_the_pictures_have_the_palettes_drawings(direct, style):
    ann = direct.person()
    await ann.command("settings", style=style)
    for guess, drawn in (("sun sun sun sun sun", False), ("rain rain rain rain rain", True)):
        request = ann.request(command="guess", text=guess, shows_pictures=True)
        colours = picture_of((await ann.send(request)).message).getcolors()
        assert (inks.BLUE.fill in [colour for _, colour in colours]) is drawn


async def test_a_screen_reader_hears_the_names(direct):
    ann = direct.person()
    await ann.command("settings", style="words")
    board = await ann.guess("12345", "forecast")
    assert "sun, rain, thunder, frost, wind" in board
    assert not set(EMOJI) & set(board.text + "".join(board.labels))


def test_discord_gets_an_emoji_for_each_peg():
    assert set(EMOJI) < set(SYMBOLS) == set(emoji_art())


async def test_the_help_counts_it_and_has_its_rules(world):
    ann = world.person()
    start = await ann.command("help")
    assert "three hidden codes. Tap four or five pegs" in start
    assert "six modes" in await ann.tap(start, "More to do")
    rules = await ann.tap(await ann.command("help"), "Forecast")
    assert "Find five skies in 7 guesses." in rules
    assert "🌞🌞💧🌞🌞  ⬛➖⬜➖➖\n\nSun: right place. Sun: no match. Rain: elsewhere." in rules
    assert (await ann.tap(await ann.command("forecast"), "Rules")).text == rules.text


def test_the_bots_profile_counts_it():
    assert short_description().startswith("Three small")
    assert "three new puzzles" in description()


async def test_the_daily_post_offers_it_and_recaps_it(direct, clock):
    room = Room("server")
    await direct.person("Admin", room, admin=True).command("announce", time="9:00", timezone="UTC")
    for name in ("Ann", "Bob", "Cat"):
        await direct.person(name, room).win("forecast")
    clock.advance(days=1)
    await direct.tick()
    post, _, recap = direct.platform.texts[-1].partition("Yesterday here")
    assert "🌞 Forecast #167" in post
    assert "3 people played" in recap
    assert "🌞 Forecast" in recap


async def test_it_is_played_on_the_web_board(direct, site):  # noqa: F811
    tab = await site.tab(direct.person())
    assert "go:forecast" in str((await tab.press("go:play")).scene)
    board = await tab.press("go:forecast")
    pegs = board.scene["pegs"]
    assert [peg["name"] for peg in pegs] == ["sun", "rain", "thunder", "frost", "wind"]
    assert {peg["art"] for peg in pegs} < set(artwork())
    assert "Streak 1" in (await tab.check(board, await direct.code("forecast"))).text
    assert "Forecast" in str((await tab.press("go:stats")).scene)
    assert "Find five skies" in str((await tab.press("go:help-forecast")).scene["rules"])


async def test_it_is_played_in_the_terminal(launch):  # noqa: F811
    async with launch() as terminal:
        await terminal.click("Play Forecast")
        await terminal.enter("12345")
        assert "Forecast #166 · 1/7" in terminal.screen
        assert EMOJI in terminal.screen
