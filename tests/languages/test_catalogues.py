import ast
import re
from functools import cache
from itertools import combinations
from string import Formatter

import pytest

from bot.languages.catalogues import best_match, offered
from bot.languages.naming import find_language
from scripts import update_languages
from scripts.update_languages import FOLDER, ROOT, messages_in_the_code, read

TRANSLATED = [code for code in offered() if code != "en"]
template = cache(messages_in_the_code)


@cache
def sources():
    files = [*(ROOT / "bot").rglob("*.py"), *(ROOT / "adapters").rglob("*.py")]
    return {str(file.relative_to(ROOT)): ast.parse(file.read_bytes()) for file in files}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def commands(text):
    return set(re.findall(r"(?<![\w/])/[a-z]+", text))


def faults(source, translation, plurals):
    """Of one message, as a list of words."""
    english, found = forms(source.id)[-1], forms(translation.string) if translation else []
    if len(found) != (plurals if source.pluralizable else 1) or not all(found) or translation.fuzzy:
        return ["missing"]
    if (source.context or "").startswith("typed"):
        # Lists of words and templates, which need not use every placeholder.
        return [] if placeholders(found[0]) <= placeholders(english) else ["placeholders"]
    parts = {"placeholders": placeholders, "commands": commands}
    return [name for name, of in parts.items() if any(of(form) != of(english) for form in found)]


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_has_every_message_with_its_placeholders_and_no_other(code):
    catalogue = read(FOLDER / f"{code}.po")
    wrong = {
        str(message.id): found
        for message in template()
        if message.id
        and (
            found := faults(
                message, catalogue.get(message.id, message.context), catalogue.num_plurals
            )
        )
    }
    assert not wrong
    assert not [m.id for m in catalogue if m.id and not template().get(m.id, m.context)]


@pytest.mark.parametrize(
    ("translation", "found"),
    [
        ("Envía /play, {name}", []),
        ("", ["missing"]),
        ("Envía /play, {nombre}", ["placeholders"]),
        ("Envía /jugar, {name}", ["commands"]),
    ],
)
def test_what_counts_as_a_fault(translation, found):
    from babel.messages import Message

    source = Message("Send /play, {name}")
    assert faults(source, Message(source.id, translation), 2) == found


def test_nothing_is_translated_at_import():
    def at_import(node):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            return
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
            "tr",
            "tr_plural",
            "tr_context",
        ):
            yield node.lineno
        for child in ast.iter_child_nodes(node):
            yield from at_import(child)

    assert not {name: n for name, tree in sources().items() if (n := list(at_import(tree)))}


def hidden_messages(tree):
    """The lines on which an f-string holds a message. Babel sees none there on Python 3.11."""
    return [
        call.lineno
        for string in ast.walk(tree)
        if isinstance(string, ast.JoinedStr)
        for call in ast.walk(string)
        if isinstance(call, ast.Call)
        and re.match(r"tr(_|$|anslatable)", getattr(call.func, "id", ""))
        if any(isinstance(argument, ast.Constant) for argument in call.args)
    ]


def test_no_message_hides_in_an_f_string():
    assert hidden_messages(ast.parse("""f"{tr(name)}"\nf"{bold(tr('Hello'))}!" """)) == [2]
    assert not {name: n for name, tree in sources().items() if (n := hidden_messages(tree))}


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        ("es-419", "es"),
        ("pt-br", "pt_BR"),
        ("pt", "pt_BR"),
        ("de_AT.UTF-8", "de"),
        ("en-GB", "en"),
        ("ja", None),
        ("", None),
        ("../es", None),
    ],
)
def test_an_apps_tag_finds_its_language(tag, code):
    assert best_match(tag) == code


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("Español", "es"),
        ("espanol", "es"),
        ("SPANISH", "es"),
        ("испанский", "es"),
        ("pt-BR", "pt_BR"),
        ("Brazilian Portuguese", "pt_BR"),
        ("Portuguese (Brazil)", "pt_BR"),
        ("english", "en"),
        ("klingon", None),
        ("", None),
    ],
)
def test_a_language_is_found_by_any_of_its_names(name, code):
    assert find_language(name, "ru") == code


def test_no_catalogue_is_a_copy_of_another():
    texts = {code: {str(m.string) for m in read(FOLDER / f"{code}.po")} for code in TRANSLATED}
    for one, other in combinations(texts, 2):
        assert len(texts[one] & texts[other]) < len(texts[one]) / 4, (one, other)


def test_a_new_catalogue_needs_its_languages_name(tmp_path, monkeypatch):
    monkeypatch.setattr(update_languages, "FOLDER", tmp_path)
    with pytest.raises(SystemExit, match="it Italiano"):
        update_languages.main("it")
    assert not list(tmp_path.iterdir())
