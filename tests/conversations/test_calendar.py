"""The statistics' calendar: its months, its signs, and a caption that always fits."""

import pytest

from bot.engine.drills import MODES
from bot.engine.streaks import Record
from bot.engine.variants import DAILIES
from bot.languages.catalogues import offered
from bot.service.core.players import Style, Tally
from bot.spans import without_markup


async def solve_late(ann, day):
    await ann.command("archive", date=f"fruit {day}")
    return await ann.guess(await ann.world.code("fruit", day))


@pytest.fixture
async def ann(direct):
    """On 8 June, #159: she solved the 1st, lost the 2nd, began the 3rd and made up for the 4th."""
    ann = direct.person()
    direct.clock.set("2026-06-01 12:00")
    await ann.win()
    direct.clock.set("2026-06-02 12:00")
    await ann.lose()
    direct.clock.set("2026-06-03 12:00")
    await ann.guess(*await direct.wrong("fruit"), "fruit")
    direct.clock.set("2026-06-08 12:00")
    await solve_late(ann, 155)
    return ann


async def test_as_text_it_has_its_month_its_weekdays_and_a_legend_of_every_sign(ann):
    text = (await ann.command("stats")).text.replace("\xa0", " ")
    assert (
        "June 2026\n Mo Tu We Th Fr Sa Su\n ✓  ✗  ◐ (✓) •  •  •   1–7\n ◇                     8–14"
    ) in text
    assert "✓ solved, (✓) solved later, ✗ lost, ◐ unfinished, • missed, ◇ open" in text


async def test_in_words_it_lists_the_dates_of_each_kind(ann):
    await ann.command("settings", style="words")
    assert (
        "June 2026\nThe month's first day: Monday. Solved: 1. Solved later: 4. Lost: 2. "
        "Unfinished: 3. Missed: 5 to 7. Open: 8."
    ) in await ann.command("stats")


async def test_the_caption_names_what_the_picture_cannot_and_leaves_the_chart_to_it(ann):
    shown = await ann.send(ann.request(command="stats", shows_pictures=True))
    assert "June 2026, Monday to Sunday" in shown
    assert "•\xa0missed, ◇\xa0open" in shown
    assert "took" not in shown
    assert "1 took one guess" in shown.message.picture.alt
    assert "Solved later: 4." in shown.message.picture.alt


async def test_it_pages_back_to_the_first_puzzle_and_never_past_today(direct, ann):
    direct.clock.set("2026-07-02 12:00")
    july = await ann.command("stats")
    assert "July 2026" in july
    assert not any("›" in label for label in july.labels)
    june = await ann.tap(july, "‹ Jun")
    assert "June 2026" in june
    assert "#181" in await ann.tap(june, "Catch up")
    owner = july.data("‹ Jun").partition("|")[2]
    assert not any("‹" in x for x in (await ann.press(None, f"month:1|{owner}")).labels)
    assert "July 2026" in await ann.press(None, f"month:999999|{owner}")


async def test_the_page_names_its_month_and_pages_back(ann):
    page = await ann.send(ann.request(command="stats", on_web=True))
    assert page.message.scene["panels"][0]["calendar"]["caption"] == "June 2026"
    may = await ann.send(ann.request(button=page.data("‹ May"), on_web=True))
    assert may.message.scene["panels"][0]["calendar"]["caption"] == "May 2026"


@pytest.mark.parametrize(("outcome", "word"), [("3", "solved"), ("!", "played")])
async def test_a_late_solve_completes_a_month_and_mends_no_streak(direct, outcome, word):
    ann = direct.person()
    may = Record(121, outcome + "3" * 28 + "..")
    await direct.service.write(ann.request(), lambda state: state.update(records={"fruit": may}))
    assert "complete" not in await solve_late(ann, 150)
    assert "complete" not in await ann.tap(await ann.command("stats"), "‹ May")
    assert "May 2026 is complete!" in await solve_late(ann, 151)
    stats = await ann.tap(await ann.command("stats"), "‹ May")
    assert f"Month complete: every puzzle {word}!" in stats
    assert "Streak 0" in stats
    assert "Catch up" not in stats.labels
    archive = await ann.send(ann.request(button="shelf:fruit:121", on_web=True))
    assert "Month complete" in archive


@pytest.mark.parametrize("language", offered())
async def test_the_fullest_statistics_fit_in_every_style(direct, language):
    ann = direct.person(language=language)
    direct.clock.set("2026-08-31 12:00")
    await ann.win()
    await ann.win("breaker")
    records = {
        v.key: Record(1, (("123456789a"[: v.turns] + "!.-") * 40)[:242] + "1") for v in DAILIES
    }
    practice = dict.fromkeys(MODES, Tally(12_345, 12_000, 54_321))
    for style in (Style.PICTURE, Style.EMOJI, Style.WORDS):
        await direct.service.write(
            ann.request(),
            lambda state, s: state.update(records=records, practice=practice, chosen_style=s),
            style,
        )
        shown = await ann.send(ann.request(command="stats", shows_pictures=True))
        picture = shown.message.picture
        assert bool(picture) == style.pictured
        assert len(shown.text.encode("utf-16-le")) // 2 <= (1024 if picture else 2000)
        if picture:
            assert len(without_markup(picture.instead)) <= 2000
            assert len(picture.alt) <= 1024
        more = [data for row in shown.rows for _, data in row if data.startswith("progress")]
        assert "12345" in (await ann.press(shown, *more) if more else shown)
