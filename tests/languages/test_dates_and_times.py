"""Dates and times read well in a sentence, whichever they are."""

import re
from datetime import date

import pytest

from bot.languages.formats import date_in
from scripts.update_languages import FOLDER, read

_TIME = r" \{(time\w*|reminder)\}"
_DATE = r" \{(day|date)\}"
# Words that would have to change with what follows: "a la 1:00", "à 1:00", "об 11:00".
AGREEING = {
    "es": rf"\b(las?|es|son|a){_TIME}|\bde{_DATE}",
    "pt_BR": rf"\b(às?|as?|das?|é|são){_TIME}",
    "uk": rf"\bоб?{_TIME}|\b[ву]{_DATE}",
    "ru": rf"\bво?{_DATE}",
    "fr": rf"\bde{_DATE}",
}


@pytest.mark.parametrize(("code", "agreeing"), AGREEING.items())
def test_no_word_has_to_agree_with_a_time_or_a_date(code, agreeing):
    texts = [
        form
        for message in read(FOLDER / f"{code}.po")
        if not (message.context or "").startswith("typed")
        for form in (message.string if message.pluralizable else [message.string])
    ]
    assert not [text for text in texts if re.search(agreeing, text, re.IGNORECASE)]


@pytest.mark.parametrize(
    ("code", "day", "skeleton", "written"),
    [
        ("fr", 1, "MMMMEEEEd", "vendredi 1er mai"),
        ("fr", 1, "yMMMMd", "1er mai 2026"),
        ("fr", 1, "MMMd", "1er mai"),
        ("fr", 1, "yMMMM", "mai 2026"),
        ("fr", 21, "yMMMMd", "21 mai 2026"),
        ("pt_BR", 1, "MMMMEEEEd", "sexta-feira, 1º de maio"),
        ("es", 1, "yMMMMd", "1 de mayo de 2026"),
    ],
)
def test_the_first_of_a_month_is_an_ordinal_where_that_is_usual(code, day, skeleton, written):
    assert date_in(code, date(2026, 5, day), skeleton) == written


@pytest.mark.parametrize(
    ("code", "typed"), [("fr", "1er mai 2026"), ("pt-BR", "1º de maio de 2026")]
)
async def test_a_date_can_be_typed_as_it_is_shown(direct, code, typed):
    asked = await direct.person(language=code).command("archive", date=typed)
    assert typed in asked


async def test_a_page_that_is_titled_by_its_weekday_begins_with_a_capital(direct):
    ana = direct.person(language="es")
    await ana.send(ana.request(command="play", on_web=True))
    assert direct.replies[-1].title.startswith("Lunes")
