"""What the bot says when it joins a chat."""

from bot.chat import Reply
from bot.views.parts import buttons
from bot.views.parts.phrases import lines

HELLO = Reply(
    lines(
        "Hello! I bring two small code-breaking puzzles every day. "
        "Tap below or send /play; only you see your board.",
        "Admins: /announce 9:00 gives this chat a daily post.",
    ),
    buttons.PLAY_DAILIES,
)
