"""What Telegram knows about a group or channel: who manages it, and who may write there."""

from collections.abc import Mapping
from dataclasses import dataclass

from telegram import Bot, Chat, ChatMember, ChatMemberAdministrator, ChatMemberRestricted
from telegram.constants import ChatType
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.chat import Lack
from bot.languages import tr_context
from bot.posting import TryLater


@dataclass(frozen=True, slots=True)
class Group:
    api: Bot
    chat: Chat
    user: int | None
    speaks_for_chat: bool = False

    @property
    def hides_admins(self) -> bool:
        return self.chat.type in (ChatType.GROUP, ChatType.SUPERGROUP)

    async def is_admin(self) -> bool:
        if self.speaks_for_chat or self.user is None:
            return self.speaks_for_chat
        member = await self._member(self.user)
        return member is not None and member.status in (member.OWNER, member.ADMINISTRATOR)

    async def lacks(self, channel: str, role: str) -> list[Lack]:
        me = await self._member(self.api.id)
        if self.chat.type == ChatType.CHANNEL:
            may_post = isinstance(me, ChatMemberAdministrator) and me.can_post_messages
            # Translators: a channel admin's right, exactly as Telegram's own settings name it.
            return [] if may_post else [Lack(tr_context("Telegram permission", "Post Messages"))]
        muted = isinstance(me, ChatMemberRestricted) and not me.can_send_messages
        # Translators: a group member's right, exactly as Telegram's own settings name it.
        return [Lack(tr_context("Telegram permission", "Send Messages"))] if muted or not me else []

    def channels(self) -> Mapping[str, str]:
        """A bot cannot list a forum's topics, so each is set up from inside it."""
        return {}

    def roles(self) -> Mapping[str, str]:
        return {}

    async def _member(self, user: int) -> ChatMember | None:
        try:
            return await self.api.get_chat_member(self.chat.id, user)
        except (BadRequest, Forbidden):
            return None
        except TelegramError as error:
            raise TryLater(str(error)) from error


async def may_write(api: Bot, chat: int, user: int) -> bool:
    try:
        return await _may_write(api, chat, user)
    except ChatMigrated as moved:
        return await may_write(api, moved.new_chat_id, user)
    except (BadRequest, Forbidden):
        return False
    except TelegramError as error:
        raise TryLater(str(error)) from error


async def _may_write(api: Bot, chat: int, user: int) -> bool:
    member = await api.get_chat_member(chat, user)
    if member.status == member.OWNER:
        return True
    if isinstance(member, ChatMemberAdministrator):
        return member.can_post_messages or (await api.get_chat(chat)).type != ChatType.CHANNEL
    if isinstance(member, ChatMemberRestricted):
        allowed = member.is_member and member.can_send_messages
    else:
        allowed = member.status == member.MEMBER
    if not allowed:
        return False
    defaults = (await api.get_chat(chat)).permissions  # a channel has none
    return bool(defaults and defaults.can_send_messages)
