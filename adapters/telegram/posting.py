"""Messages that answer nobody in their chat, and what each refusal of one means."""

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from adapters.telegram.posted import Posted
from adapters.telegram.requests import Origin
from adapters.telegram.sending import Sender, Unanswered, seconds_asked
from bot.chat import Address, Obstacle, Reply, TryLater, Unconfirmed, Undeliverable

# Telegram has no error codes, only these words.
_OBSTACLES = {
    "blocked": Obstacle.BLOCKED,
    "can't initiate": Obstacle.BLOCKED,
    "kicked": Obstacle.REMOVED,
    "not a member": Obstacle.REMOVED,
    "deactivated": Obstacle.DELETED,
    "deleted": Obstacle.DELETED,
    "not found": Obstacle.DELETED,
    "closed": Obstacle.CLOSED,
    "rights": Obstacle.FORBIDDEN,
    "forbidden": Obstacle.FORBIDDEN,
    "restricted": Obstacle.FORBIDDEN,
}


async def post(sender: Sender, address: Address, reply: Reply) -> Posted:
    try:
        return await sender.post(
            Origin(int(address.chat), int(address.channel or 0) or None), reply
        )
    except ChatMigrated as moved:
        return await post(sender, address._replace(chat=str(moved.new_chat_id)), reply)
    except RetryAfter as error:
        raise TryLater("rate limited", seconds_asked(error)) from error
    except (BadRequest, Forbidden) as error:
        said = error.message.lower()
        usual = Obstacle.FORBIDDEN if isinstance(error, Forbidden) else None
        if obstacle := next((o for words, o in _OBSTACLES.items() if words in said), usual):
            raise Undeliverable(obstacle) from error
        raise
    except Unanswered as error:
        raise Unconfirmed(str(error)) from error
    except TelegramError as error:
        raise TryLater(str(error)) from error
