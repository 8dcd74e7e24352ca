"""Each app's language reaches the bot, and what an adapter adds is in the reply's."""

import pytest
from discord import PermissionOverwrite

from adapters.discord.commands import Installs, definitions
from adapters.telegram.messages import html
from bot.chat import News, Reply
from bot.commands.table import COMMANDS
from bot.languages import speaking, tr, tr_context
from bot.languages.catalogues import best_match, offered
from bot.spans import Span, mention
from tests.standins.discord_api.commands import check_command
from tests.standins.discord_api.interactions import Refusal
from tests.worlds.discord import locale_of


def overhear(world, monkeypatch, method="handle"):
    heard, original = [], getattr(world.bot, method)

    def listen(request, *rest):
        heard.append(request)
        return original(request, *rest)

    monkeypatch.setattr(world.bot, method, listen)
    return heard


@pytest.mark.parametrize("language", ["es", "pt_BR"])
async def test_commands_and_taps_carry_the_apps_language(world, monkeypatch, language):
    heard, ana = overhear(world, monkeypatch), world.person("Ana", language=language)
    board = await ana.tap(await ana.command("fruit"), "🍎")
    assert [best_match(request.locale) for request in heard] == [language, language]
    assert board.labels != (await world.person("Ann").command("fruit")).labels


async def test_on_discord_autocomplete_has_a_language_and_a_message_has_none(discord, monkeypatch):
    asked, heard = overhear(discord, monkeypatch, "complete"), overhear(discord, monkeypatch)
    ana = discord.person("Ana", language="es-419")
    await ana.member.autocomplete(discord.channel, "guess", "code", "11")
    await ana.say("/help")
    assert [request.locale for request in asked + heard] == ["es-419", ""]


async def test_on_telegram_an_inline_query_and_a_join_have_a_language(telegram, monkeypatch):
    heard, ana = overhear(telegram, monkeypatch), telegram.person("Ana", language="uk")
    await telegram.server.confirmed(ana.user.inline(""))
    for forum in (False, True):
        group = telegram.server.group("Club", forum=forum)
        group.kicked = True
        await telegram.server.confirmed(group.add_bot(ana.user))
    await telegram.at_rest()
    await telegram.person("Bo", language="").command("help")
    assert [r.locale for r in heard if r.inline or r.news is News.JOINED] == ["uk"] * 3
    assert heard[-1].locale == ""


async def test_a_missing_permission_is_named_in_the_admins_language(discord):
    closed = {discord.guild.default_role: PermissionOverwrite(send_messages=False)}
    news = discord.guild.create_text_channel("news", overwrites=closed)
    ana = discord.person("Ana", admin=True, language="de")
    said = await ana.command("announce", time="9:00", timezone="UTC", channel=str(news.id))
    with speaking("de"):
        assert tr_context("Discord permission", "Send Messages") in said
    assert "Send Messages" not in said


@pytest.mark.parametrize(("topic", "words"), [("7", "a topic"), ("", "this chat")])
def test_telegram_names_a_place_in_the_replys_language(topic, words):
    shown = html(Reply(mention(Span.CHANNEL, topic), language="ru"), "bot")
    with speaking("ru"):
        assert shown == tr(words) != words


@pytest.mark.parametrize("language", sorted(offered().keys() - {"en"}))
def test_discord_lists_descriptions_and_choices_in_each_language(language):
    def read(item, field):
        return (item[f"{field}_localizations"] or {}).get(locale_of(language), item[field])

    with speaking(language):
        for sent in definitions(Installs(server=True, user=True), web_board=True):
            check_command(sent)
            command = COMMANDS[sent["name"]]
            assert read(sent, "name") == command.name
            assert read(sent, "description") == tr(command.description)
            for listed, option in zip(sent["options"], command.options, strict=True):
                assert read(listed, "description") == tr(option.description)
                labels = [read(choice, "name") for choice in listed["choices"]]
                assert labels == [tr(label) for label in option.choices.values()]


def test_discord_gets_both_spanishes_and_no_english():
    play = definitions(Installs(server=True, user=True), web_board=True)[0][
        "description_localizations"
    ]
    assert play.keys() >= {"de", "es-ES", "es-419", "fr", "id", "pt-BR", "ru", "uk"}
    assert not play.keys() & {"en-US", "en-GB"}


@pytest.mark.parametrize("local", [{"es": "Juega"}, {"de": "x" * 101}, {"de": ""}])
def test_the_discord_stand_in_refuses_a_bad_translation(local):
    option = {"name": "game", "description": "Which", "description_localizations": local}
    with pytest.raises(Refusal):
        check_command({"name": "play", "description": "Play", "options": [option]})
