"""No one player can slow the others, or pile up games without end."""

import asyncio
import io
import json
from zipfile import ZipFile

from bot.scheduler.upkeep import Upkeep
from bot.service.core.allowances import COACHING, EXPORTS
from bot.views.chat import privacy
from tests.conversations.test_privacy import everything


async def test_a_flood_of_reviews_is_refused_to_its_sender_alone(direct, clock):
    ann, bob = direct.person("Ann"), direct.person("Bob")
    for person in (ann, bob):
        await person.win()
    *anns, bobs = await asyncio.gather(*(p.command("review") for p in [ann] * 40 + [bob]))
    assert "Review" in bobs
    assert sum("Review" in reply for reply in anns) == COACHING.burst
    clock.advance(seconds=COACHING.every)
    assert "Review" in await ann.command("review")


async def test_exports_are_limited_and_a_large_one_is_zipped(direct, clock, monkeypatch):
    ann = direct.person()
    await ann.win()
    page = await ann.command("privacy")
    replies = [await ann.tap(page, "Send me") for _ in range(EXPORTS.burst + 1)]
    assert [bool(reply.message.document) for reply in replies] == [True, True, False]
    assert "once a minute" in replies[-1]
    clock.advance(minutes=1)
    monkeypatch.setattr(privacy, "LARGEST_UNZIPPED", 100)
    name, content = (await ann.tap(page, "Send me")).message.document
    assert name == "cluepeg-data.zip"
    unzipped = ZipFile(io.BytesIO(content)).read("cluepeg-data.json")
    assert json.loads(unzipped) == json.loads(replies[0].message.document.content)


async def test_the_menu_lists_recent_games_and_empty_practice_games_go(direct, clock):
    ann = direct.person()
    await ann.give_up(await ann.command("practice", mode="hard"))
    for _ in range(21):
        await ann.guess(*await direct.wrong("fruit"), "fruit")
        clock.advance(days=1)
    assert "All 6 unfinished" in (await ann.command("play")).labels
    await Upkeep(direct.service).run()
    assert [game.variant for game in (await everything(direct))["games"]] == ["fruit"] * 21
