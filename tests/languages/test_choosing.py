import pytest

from bot.chat import News, Room
from bot.languages import speaking, tr
from bot.views.chat.refusals import slow_down
from tests.worlds.base import ALL_FITTED
from tests.worlds.direct import GROUP


def said(language, message, **values):
    with speaking(language):
        text = tr(message, **values)
    assert language == "en" or text != tr(message, **values), "it must tell the languages apart"
    return text


def helps_in(language, screen):
    return said(language, "How to play") in screen


def speaking_person(direct, locale, name="Ann", **where):
    person = direct.person(name, **where)
    usual = person.request
    person.locale = locale
    person.request = lambda **fields: usual(**{"locale": person.locale} | fields)
    return person


@pytest.mark.parametrize(
    ("locale", "language"), [("es-419", "es"), ("ja", "de"), ("", "de"), ("en-US", "en")]
)
async def test_a_newcomer_gets_their_apps_language_or_else_the_default(direct, locale, language):
    direct.service.languages.default = "de"
    assert helps_in(language, await speaking_person(direct, locale).command("help"))


async def test_a_choice_overrides_the_app_until_it_is_taken_back(direct):
    ann = speaking_person(direct, "es")
    chosen = await ann.tap(await ann.command("language"), "Français")
    assert helps_in("fr", await ann.command("help"))
    await ann.tap(chosen, said("fr", "Follow my app"))
    assert helps_in("es", await ann.command("help"))


async def test_a_language_that_is_not_offered_changes_nothing(direct):
    ann = direct.person()
    assert "I don't speak klingon yet." in await ann.command("language", language="klingon")
    assert helps_in("en", await ann.command("help"))


async def test_the_last_language_stays_when_the_app_gives_none_and_reminders_follow_it(direct):
    ann = speaking_person(direct, "ru")
    await ann.command("remind", time="20:00 london")
    ann.locale = ""
    assert helps_in("ru", await ann.command("help"))
    await direct.at("2026-06-15 20:00", "Europe/London")
    assert said("ru", "{game} is waiting.", game="🍎 Fruit Code #166") in direct.platform.texts[0]


async def test_a_player_whose_language_changes_is_told_once_how_to_go_back(direct):
    ann = speaking_person(direct, "en")
    board = await ann.command("fruit")
    ann.locale = "uk"
    note = "I have switched to Українська. /language goes back."
    assert note not in await ann.tap(board, "🍎")  # the next tap would wipe it
    assert note in await ann.command("help")
    assert note not in await ann.command("help")
    ann.locale = "de"
    assert "/language" not in await ann.command("help")
    assert helps_in(
        "en", await ann.command("language", language="English") and await ann.command("help")
    )


async def test_deleting_ones_data_is_not_undone_by_a_change_of_language(direct):
    ann = speaking_person(direct, "en")
    await ann.command("fruit")
    asked = await ann.tap(await ann.command("privacy"), "Delete my data")
    ann.locale = "es"
    await ann.tap(asked, "Yes, delete everything")
    assert said("es", "I store nothing about you.") in await ann.tap(
        await ann.command("privacy"), said("es", "Send me my data")
    )


async def test_what_everyone_sees_is_in_the_chats_language_and_the_rest_in_ones_own(direct):
    admin = speaking_person(direct, "en", "Admin", room=GROUP, admin=True)
    await admin.tap(
        await admin.tap(await admin.command("language"), "This chat's language"), "Deutsch"
    )
    await admin.command("announce", time="13:00 UTC")
    ann = speaking_person(direct, "es", room=GROUP)
    assert said("es", "Solved!") in await ann.win("fruit")
    assert (await ann.command("share")).text == (
        said("de", "{name} played", name="Ann") + "\nFruit Code #166 · 1/5\n⬛⬛⬛⬛" + ALL_FITTED
    )
    public = await ann.command("together")
    own = await ann.tap(public, said("de", "Make a guess"))
    assert f"✓ {said('es', 'Check')}" in own.labels
    await direct.at("2026-06-15 13:00")
    assert "Montag, 15. Juni" in direct.platform.texts[0]
    assert helps_in("en", await admin.command("help"))


async def test_an_invitation_keeps_its_chats_language_when_a_stranger_cracks_it(direct):
    admin = speaking_person(direct, "en", "Admin", room=GROUP, admin=True)
    await admin.press(None, "chatlanguage:fr")
    posted = await admin.tap(
        await admin.command("challenge", code="red red green blue"), "Post it here"
    )
    ann = speaking_person(direct, "ru", room=GROUP)
    await ann.tap(posted, said("fr", "Play"))
    await ann.guess("1145")
    [invitation] = direct.live.values()
    assert said("fr", "Cracked by {number} so far.", number=1) in invitation


async def test_where_all_is_public_a_reply_meant_for_one_person_is_in_their_language(direct):
    admin, ann = direct.in_group("Admin", admin=True), direct.in_group(language="es")
    await admin.tap(await admin.command("language"), "Русский")
    assert helps_in("es", await ann.command("help"))
    assert said("es", "Only those who manage this chat can change that.") in await ann.press(
        None, "chatlanguage:es"
    )
    board = await ann.command("together")
    assert said("es", "Your row: {row}", row="🔴 ❔ ❔ ❔") in await ann.tap(board, "🔴")
    assert said("es", "No turn was spent.") in await ann.guess("rojo rojo")
    for command in ("play", "stats", "remind", "link", "announce"):
        assert (await ann.command(command)).message.language == "es", command
    for for_the_room in (board, await ann.command("today"), await ann.guess("1122")):
        assert for_the_room.message.language == "ru"
    asked = await ann.press(board, f"end:{board.data('🔴').split(':')[1]}:")
    assert said("ru", "End this game for everyone, and show its code?") in asked


async def test_in_a_group_its_language_serves_those_whose_own_is_unknown(direct):
    await direct.in_group("Admin", admin=True).press(None, "chatlanguage:ru")
    for name, locale in (("", ""), ("Jun", "ja"), ("Bob", "")):
        assert helps_in("ru", await direct.in_group(name, language=locale).command("help"))
    assert helps_in("en", await direct.in_group("Bob", Room("another")).command("help"))


async def test_an_english_speaker_can_type_the_names_that_their_group_is_shown(direct):
    await direct.in_group("Admin", admin=True).press(None, "chatlanguage:de")
    ann = direct.in_group(language="en")
    await ann.command("together")
    assert helps_in("en", await ann.command("help"))
    assert "🔴🔴🍀🟦" in await ann.guess("rot rot grün blau")


async def test_the_word_to_slow_down_is_in_the_language_that_was_chosen(direct):
    ann = direct.person(language="en")
    await ann.command("language", language="es")
    for _ in range(200):
        if not helps_in("es", reply := await ann.command("help")):
            break
    with speaking("es"):
        assert reply.text == slow_down().text


async def test_an_admins_own_choice_in_a_group_only_offers_to_change_the_chats(direct):
    admin = direct.in_group("Admin", admin=True)
    offer = await admin.command("language", language="es")
    assert (await admin.command("today")).message.language == "en"
    await admin.tap(offer, said("es", "Use it for this chat too"))
    assert (await admin.command("today")).message.language == "es"


async def test_the_share_text_is_the_same_in_every_language(direct, known_code):
    texts = set()
    for locale in ("en", "ru", "fr"):
        ann = speaking_person(direct, locale, locale)
        await ann.command("practice", mode="unique")
        await ann.guess("1356")
        texts.add((await ann.command("share")).text)
    assert texts == {"Code Breaker, no repeats (practice) · 1/10\n●●●●"}


@pytest.mark.parametrize(
    ("adder", "before", "language"), [("uk", "", "uk"), ("en", "", "de"), ("uk", "en", "en")]
)
async def test_a_new_chat_speaks_as_whoever_added_the_bot(direct, adder, before, language):
    direct.service.languages.default = "de"
    admin = direct.in_group("Admin", admin=True)
    if before:
        await admin.press(None, f"chatlanguage:{before}")
    hello = await admin.send(admin.request(news=News.JOINED, locale=adder))
    assert said(language, "Admins: /announce 9:00 gives this chat a daily post.") in hello
    assert (await admin.command("today")).message.language == language


async def test_a_label_can_be_typed_for_its_button(direct):
    ann = speaking_person(direct, "de")
    assert said("de", "Not played yet.") in await ann.say(said("de", "Stats").lower())
    assert said("de", "for screen readers") in await ann.command(
        "settings", style=said("de", "Words")
    )
    assert (await ann.command("help", topic=said("de", "Questions"))).text == (
        await ann.command("help", topic="questions")
    ).text


@pytest.mark.parametrize("date", ["03.04.2026", "3.4.", "3. 4. 26"])
async def test_a_dotted_date_has_its_day_first(direct, date):
    ann = speaking_person(direct, "de")
    assert "Fruit Code #93" in await ann.command("archive", date=f"fruit {date}")


async def test_a_disputed_place_is_asked_about_with_both_its_clocks(direct):
    direct.clock.set("2026-12-15 12:00")
    asked = await speaking_person(direct, "uk").command("timezone", zone="Крим")
    assert asked.labels[:2] == ["Київ 14:00", "Сімферополь 15:00"]


async def test_an_admin_sets_the_post_the_shares_and_the_language_in_one_go(direct):
    admin = direct.person("Admin", Room("server", "daily"), admin=True)
    done = await admin.command("announce", time="13:00 UTC", shares="off")
    assert "turned off" in done
    await admin.tap(await admin.tap(done, "Language"), "Español")
    await direct.at("2026-06-15 13:00")
    assert "15 de junio" in direct.platform.texts[0]
