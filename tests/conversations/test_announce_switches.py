"""The recap and members' shares, as they are typed after /announce."""

import pytest

from bot.service.announce import posts_of
from tests.worlds.direct import GROUP


async def after(direct, language, *tails):
    """The post's time and recap, and where shares go."""
    admin = direct.in_group(admin=True, language=language)
    for tail in ("9:00 London", *tails):
        await admin.send(admin.request(command="announce", text=tail))
    posts = await direct.service.transact(posts_of, "direct", GROUP.chat)
    return [(post.minute // 60, post.recap) for post in posts.active.values()], posts.sharing


@pytest.mark.parametrize(
    ("language", "tail"),
    [
        ("en", "recap off"),
        ("en", "stop the recap"),
        ("en", "turn recap off please"),
        ("de", "recap aus"),
        ("de", "Rückblick aus"),
        ("es", "sin resumen"),
    ],
)
async def test_turning_the_recap_off_leaves_the_post(direct, language, tail):
    assert await after(direct, language, tail) == ([(9, False)], None)


@pytest.mark.parametrize(("language", "tail"), [("en", "shares no"), ("ru", "репосты выкл")])
async def test_turning_shares_off_leaves_the_post(direct, language, tail):
    assert await after(direct, language, tail) == ([(9, True)], "off")


@pytest.mark.parametrize("tail", ["no recap, shares, off", "don't stop sharing"])
async def test_a_word_that_no_setting_takes_changes_nothing(direct, tail):
    assert await after(direct, "en", tail) == ([(9, True)], None)


async def test_all_of_it_in_one_line(direct):
    tails = "sans récap", "10h avec récap, partages ici"
    assert await after(direct, "fr", *tails) == ([(10, True)], GROUP.channel)


@pytest.mark.parametrize(("language", "word"), [("en", "On"), ("de", "an"), ("uk", "увімкнути")])
async def test_on_shows_the_setting_and_hides_no_other_word(direct, language, word):
    assert await after(direct, language, f"{word} recap off") == ([(9, False)], None)
    admin = direct.in_group(admin=True, language=language)
    assert (await admin.command("announce", time=word)).text == (
        await admin.command("announce")
    ).text
