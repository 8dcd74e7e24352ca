"""What each claimed schedule has to say, and to whom."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.chat import Reply, Request
from bot.languages import speaking
from bot.posting import Address
from bot.scheduler.claims import Claim
from bot.service.core.mapping import chat_from
from bot.service.recap import recaps
from bot.service.reminders import reminder
from bot.service.service import GameService
from bot.views.chat.announce_post import post_view
from bot.views.chat.reminders import nudge_view
from bot.views.parts.buttons import for_web
from storage import chats
from storage.database import Outage

log = logging.getLogger(__name__)


class Message(NamedTuple):
    address: Address
    reply: Reply


async def compose_posts(service: GameService, claims: Sequence[Claim]) -> dict[int, Message]:
    """By schedule. One that cannot be written is left out, and spoils no other."""
    posts = [claimed for claimed in claims if claimed.schedule.chat_id]
    try:
        return await _posts(service, posts) if posts else {}
    except Outage:
        raise
    except Exception:
        if len(posts) == 1:
            log.exception("Could not write post %s", posts[0].schedule.id)
            return {}
    return {
        n: message for one in posts for n, message in (await compose_posts(service, [one])).items()
    }


async def compose_reminder(service: GameService, claimed: Claim) -> Message | None:
    """None if nothing is waiting for the player."""
    schedule = claimed.schedule
    asking = Request(schedule.platform, schedule.user_id, "", service.clock())
    found = await service.read(asking, reminder)
    address = Address(schedule.user_id, schedule.channel, private=True)
    if not found.unfinished:
        return None
    with speaking(service.languages.of_player(found.overview.player)):
        return Message(address, _finished(nudge_view(found), service, schedule.platform))


def _finished(reply: Reply, service: GameService, platform: str) -> Reply:
    return replace(reply, buttons=for_web(reply.buttons, service.web, platform))


async def _posts(service: GameService, claims: Sequence[Claim]) -> dict[int, Message]:
    ids = [claimed.schedule.chat_id or "" for claimed in claims]
    found = {chat.id: chat for chat in await service.query(chats.by_id, ids)}
    by_day = defaultdict(list)
    for schedule, delivery in claims:
        if schedule.chat_id in found:
            by_day[delivery.day].append((schedule, found[schedule.chat_id]))
    messages = {}
    for day, posts in by_day.items():
        recapped = {chat.id: chat_from(chat) for post, chat in posts if post.recap}
        yesterdays = await recaps(service, list(recapped.values()), day - 1) if recapped else {}
        for post, chat in posts:
            recap = yesterdays[chat.id] if post.recap else None
            address = Address(chat.external_id, post.channel, role=post.role)
            with speaking(service.languages.first_of(chat.language)):
                reply = _finished(post_view(day, recap, post.role, chat.id), service, post.platform)
            messages[post.id] = Message(address, reply)
    return messages
