import pytest

from bot.engine.switches import split_switches


@pytest.mark.parametrize(
    ("language", "text", "read"),
    [
        ("en", "9:30 p.m. New York", ("9:30 p.m. New York", "", "")),
        ("en", "9:00 London, ON recap", ("9:00 London, ON", "on", "")),
        ("en", "9:00 with recap", ("9:00", "on", "")),
        ("en", "9:00 norecap", ("9:00", "off", "")),
        ("en", "with recap: off", ("", "off", "")),
        ("en", "shares", ("", "", "show")),
        ("en", "recap off shares", ("", "off", "show")),
        ("en", "recap no shares here", ("", "off", "here")),
        ("en", "recap no shares", ("", "on", "off")),
        ("en", "no shares no recap", ("", "off", "off")),
        ("en", "disable shares enable recap", ("", "on", "off")),
        ("en", "cancel the recap", ("", "off", "")),
        ("en", "off, shares off", ("off", "", "off")),
        ("en", "sin resumen", ("sin resumen", "", "")),
        ("de", "9 Uhr Köln ohne Ru\u0308ckblick", ("9 Uhr Köln", "off", "")),
        ("de", "Rueckblick an, Teilen überall", ("", "on", "anywhere")),
        ("de", "mach den Rückblick aus", ("", "off", "")),
        ("es", "Activar el resumen", ("", "on", "")),
        ("es", "resumen no, compartir solo aquí", ("", "off", "here")),
        ("fr", "9h Paris pas de récap", ("9h Paris", "off", "")),
        ("id", "rekap nyala kiriman anggota mati", ("", "on", "off")),
        ("pt_BR", "9h São Paulo sem resumo", ("9h São Paulo", "off", "")),
        ("ru", "Вкл. итоги", ("", "on", "")),
        ("ru", "9:00 Москва итоги выкл.", ("9:00 Москва", "off", "")),
        ("uk", "9:00 Київ з підсумками", ("9:00 Київ", "on", "")),
    ],
)
def test_each_setting_takes_its_own_words(language, text, read):
    assert split_switches(text, language) == read
