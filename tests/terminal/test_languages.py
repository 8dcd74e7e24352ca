import pytest

from adapters.terminal.system_locale import system_locale
from bot.languages import speaking, tr_context
from bot.languages.catalogues import offered


@pytest.mark.parametrize(
    ("environment", "locale"),
    [
        ({}, ""),
        ({"LANG": "de_DE.UTF-8"}, "de_DE"),
        ({"LANG": "C.UTF-8"}, ""),
        ({"LANG": "de_DE", "LC_ALL": "POSIX"}, ""),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_FR", "LC_ALL": ""}, "fr_FR"),
        ({"LC_MESSAGES": "fr_FR", "LC_ALL": "ru_RU"}, "ru_RU"),
        ({"LC_ALL": "ru_RU", "LANGUAGE": "it:pt_BR:en"}, "pt_BR"),
        ({"LANG": "it_IT"}, "it_IT"),
    ],
)
def test_the_systems_locale(environment, locale):
    assert system_locale(environment) == locale


@pytest.mark.parametrize("language", sorted(offered().keys() - {"en"}))
async def test_the_hints_are_in_the_systems_language_and_all_in_sight(
    launch, monkeypatch, language
):
    monkeypatch.setenv("LANG", f"{language}.UTF-8")
    async with launch() as terminal:
        await terminal.enter("/fruit")
        shown = " ".join(terminal.screen.split())
    with speaking(language):
        uses = [tr_context("key hint", use) for use in ("pick", "delete", "quit")]
    assert uses != ["pick", "delete", "quit"]
    assert all(use in shown for use in uses)
