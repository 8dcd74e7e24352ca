"""What the bot says when it joins a chat."""

from bot.chat import Reply
from bot.engine.variants import DAILIES
from bot.languages import tr
from bot.views.parts import buttons
from bot.views.parts.phrases import lines, tr_spelled


def hello() -> Reply:
    greeting = tr_spelled(
        "Hello! I bring {count} small code-breaking puzzle every day.",
        "Hello! I bring {count} small code-breaking puzzles every day.",
        len(DAILIES),
    )
    return Reply(
        lines(
            greeting + " " + tr("Tap below or send /play; only you see your board."),
            tr("Admins: /announce 9:00 gives this chat a daily post."),
        ),
        buttons.play_dailies(),
    )
