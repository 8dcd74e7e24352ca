"""The buttons in a chat that lead to the web board."""

import re
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest

from adapters.cli.logs import Redacting
from adapters.discord.registering import registered, sync_commands
from bot.chat import Request, WebPage
from bot.service import web
from bot.service.web import WebBoard
from tests.worlds.discord import DiscordWorld

URL = "https://127.0.0.1"  # never opened
BOARD = WebBoard(URL, frozenset({"telegram"}))


def opens(screen, label):
    """What a web_app button asks the board to show."""
    address = screen.message.button(label)["web_app"]["url"]
    assert address.startswith(f"{URL}/?")
    return parse_qs(urlsplit(address).query)["open"][0]


async def offer_board(world, board=BOARD):
    """As if it had been there from the start, when Discord's commands are registered."""
    world.service.web = board
    if isinstance(world, DiscordWorld):
        await sync_commands(world.client, world.client.markup, world.bot.offers_web_board)


def web_labels(screen):
    return [label for label in screen.labels if "board" in label or "browser" in label]


async def signs_in_as(world, address):
    page, _, link = address.partition("#link=")
    assert page == f"{URL}/"
    token = web.traded_token(link, "")
    await world.service.transact(web.trade_link, link, token, world.clock())
    return (await web.live_session(world.service.sessions, token, world.clock())).user


async def daily_post(world):
    await world.person("Admin", admin=True).in_room("announce", time="09:00", timezone="UTC")
    await world.at("2026-06-16 09:00")
    post = world.public_messages()[-1]
    assert "new puzzles are here" in post
    return post


async def reminder(world, person):
    await person.command("remind", time="20:00 UTC")
    await world.at("2026-06-15 20:00")
    nudge = person.direct_messages()[-1]
    assert "Stop reminders" in nudge.labels
    return nudge


async def test_the_menu_a_board_and_a_reminder_open_the_mini_app(telegram):
    telegram.service.web, ann = BOARD, telegram.person()
    assert opens(await ann.command("play"), "Web board") == "go:web"
    board = await ann.fill(await ann.command("fruit"), "1")
    opening = Request("telegram", str(ann.user.id), "web.1", telegram.clock(), page=WebPage())
    opened = await telegram.bot.handle(replace(opening, button=opens(board, "Web board")))
    assert "Fruit Code #166" in opened.title
    assert opens(await reminder(telegram, ann), "Open the board") == "go:web"


async def test_with_a_main_mini_app_the_daily_post_opens_the_board_in_one_tap(telegram):
    telegram.server.switches["has_main_web_app"] = True
    await telegram.restart()
    telegram.service.web, ann = BOARD, telegram.person()
    post = await daily_post(telegram)
    launch = telegram.platform.mini_app.verify(ann.user.launch(post.message, "Open the board"))
    token = await telegram.service.chat_token("telegram", str(telegram.group.id))
    assert (launch.user, launch.opens) == (str(ann.user.id), f"go:web:{token}")


async def test_without_one_the_daily_post_leads_there_by_the_private_chat(telegram):
    telegram.service.web, ann = BOARD, telegram.person()
    post = await daily_post(telegram)
    assert "?start=go_web_" in post.data("Open the board")
    offer = await ann.tap(post, "Open the board")
    assert not offer.public
    assert opens(offer, "Open the board").startswith("go:web")


@pytest.mark.parametrize("main_mini_app", [False, True])
async def test_a_telegram_group_is_shown_no_sign_in_link(telegram, main_mini_app):
    telegram.server.switches["has_main_web_app"] = main_mini_app
    await telegram.restart()
    telegram.service.web, ann = BOARD, telegram.person()
    for command in ("play", "fruit", "web"):
        answer = await ann.in_room(command)
        assert answer.public
        assert URL not in str(answer.message.json())
    offer = await ann.tap(answer, answer.labels[0])
    assert not offer.public
    assert (await signs_in_as(telegram, offer.data("browser"))).user == str(ann.user.id)


async def test_discord_gives_a_link_that_only_its_owner_sees(discord):
    await offer_board(discord)
    ann = discord.person()
    for ask in (lambda _: ann.command("web"), lambda menu: ann.tap(menu, "Web board")):
        offer = await ask(await ann.command("play"))
        assert not offer.public
        assert web_labels(offer) == ["Open in a browser"]
        visitor = await signs_in_as(discord, offer.data("browser"))
        assert visitor == ("discord", str(ann.user.id), "Ann")
    assert discord.public_messages() == []
    assert web_labels(await ann.command("fruit")) == web_labels(await daily_post(discord)) == []


async def test_the_longest_name_still_fits_in_a_link(discord):
    await offer_board(discord)
    offer = await discord.person("𝔸" * 32).command("web")
    assert (await signs_in_as(discord, offer.data("browser"))).name


async def test_a_reply_to_a_message_with_a_link_is_still_read(telegram):
    telegram.service.web, ann = BOARD, telegram.person()
    await ann.command("fruit")
    offer = await ann.command("web")
    assert "1/5" in await ann.say(*await telegram.wrong("fruit"), reply_to=offer.message)


async def test_no_button_leads_to_a_web_board_that_is_not_there(world):
    ann = world.person()
    screens = [await ann.command(name) for name in ("play", "fruit")] + [await ann.say("/web")]
    assert "no web board" in screens[-1]
    screens += [await reminder(world, ann), await daily_post(world)]
    assert [label for screen in screens for label in web_labels(screen)] == []


@pytest.mark.parametrize("url", ["http://localhost:8090", "https://nas"])
async def test_an_address_that_no_button_takes_is_given_as_text(world, url):
    await offer_board(world, BOARD._replace(url=url))
    ann = world.person()
    for offer in (await ann.command("web"), await ann.tap(await ann.command("play"), "Web board")):
        assert not offer.public
        assert offer.labels == ["Sign out everywhere"]
    link = re.search(rf"{url}/#link=([\w-]+)", offer.text)[1]
    assert await web.is_live_link(world.service.sessions, link, world.clock())
    assert web_labels(await ann.command("fruit")) == web_labels(await daily_post(world)) == []


async def test_a_link_that_telegram_refuses_stays_out_of_the_log(telegram, caplog, monkeypatch):
    monkeypatch.setattr(WebBoard, "fits_a_button", True)
    telegram.service.web = WebBoard("http://localhost:8090")
    caplog.handler.setFormatter(Redacting([]))
    await telegram.person().command("web")
    assert telegram.server.violations.pop()
    assert "'http://localhost:8090/#[secret]' is invalid" in caplog.text


async def test_web_is_listed_only_where_there_is_a_board(discord):
    async def listed():
        found = await registered(discord.client, discord.client.application_id)
        more = await discord.person().command("help", topic="more")
        return "web" in {command["name"] for command in found}, "/web" in more

    assert await listed() == (False, False)
    await offer_board(discord)
    assert await listed() == (True, True)
