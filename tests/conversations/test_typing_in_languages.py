"""What is typed in another language reaches the same handlers."""

import pytest

from bot.chat import Request
from bot.commands import plain_words, reminders
from bot.service import typed
from bot.service.reminders import reminder


def speaking(language):
    return {"locale": language, "language": language}


async def guesses(person):
    game = await person.world.service.read(person.request(), typed.visible_game)
    return [guess for guess, _ in game.clues]


async def test_only_what_is_surely_a_guess_spends_a_turn(direct, known_code):
    ana = direct.person()
    await ana.send(ana.request(command="practice", text="clásico", **speaking("es")))
    for text in ("jajaja", "nana", "rojo verde y azul", "r a v m", "dos rojos dos azules"):
        await ana.say(text, **speaking("es"))
    assert await guesses(ana) == []
    for text in ("comprobar", "rojo, rojo, verde y azul", "red red red blue"):
        await ana.say(text, **speaking("es"))
    assert await guesses(ana) == ["1155", "1145", "1115"]


@pytest.mark.parametrize(
    ("language", "game", "text", "command", "code"),
    [
        ("de", "fruit", "aahh", "", "1122"),
        ("fr", "breaker", "Rroo !", "", "1122"),
        ("ru", "breaker", "rrpp", "", "1166"),
        ("ru", "breaker", "rrpp", "guess", "1166"),
    ],
)
async def test_doubtful_initials_wait_for_check(direct, language, game, text, command, code):
    ann = direct.person(language=language)
    await ann.command(game)
    await ann.say(text, command=command)
    assert await guesses(ann) == []
    await ann.say("check")
    assert await guesses(ann) == [code]


async def test_initials_on_the_wrong_layout_spend_no_turn_of_a_shared_board(direct, known_code):
    ivan = direct.in_group(language="ru")
    await ivan.command("together")
    assert "1/10" not in await ivan.guess("rrpp")
    assert "1/10\n🔴🔴🍀🍀" in await ivan.guess("ккзз")


async def test_a_date_opens_its_puzzle(direct, clock):
    clock.advance(days=30)
    ivan = direct.person()
    await ivan.send(ivan.request(command="archive", text="вчера фрукты", **speaking("ru")))
    past = await direct.service.read(ivan.request(), typed.visible_game)
    today = await direct.service.read(ivan.request(), lambda state: state.today)
    assert (past.variant.key, past.day) == ("fruit", today - 1)


async def test_a_reminder_is_set_and_stopped(direct):
    uwe = direct.person()
    await uwe.say("Erinnere mich um halb neun abends", **speaking("de"))
    await uwe.say("ja", **speaking("de"))
    assert (await direct.service.read(uwe.request(), reminder)).schedule.minute == 20 * 60 + 30
    await uwe.say("Erinnerung aus", **speaking("de"))
    assert not (await direct.service.read(uwe.request(), reminder)).schedule


@pytest.mark.parametrize(
    ("language", "text", "handler"),
    [
        ("es", "¡Holaaa!", plain_words.greet),
        ("es", "thanks", plain_words.thanks),
        ("es", "no", None),
        ("pt_BR", "desisto", plain_words.give_up),
        ("ru", "ещё раз, пожалуйста", plain_words.new_game),
        ("ru", "выключи напоминания", reminders.stop),
        ("uk", "як грати?", plain_words.rules),
        ("de", "hoer auf", plain_words.stop),
        ("fr", "j’abandonne", plain_words.give_up),
        ("id", "makasih", plain_words.thanks),
        ("en", "hola", None),
    ],
)
def test_plain_words(language, text, handler):
    request = Request("direct", "Ann", event="1", sent_at=0, text=text, language=language)
    assert plain_words.handler_for(request) is handler
