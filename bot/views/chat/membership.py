"""What the bot says when it joins a chat."""

from bot.chat import Reply
from bot.languages import tr
from bot.views.parts import buttons
from bot.views.parts.phrases import lines


def hello() -> Reply:
    return Reply(
        lines(
            tr(
                "Hello! I bring two small code-breaking puzzles every day. Tap below or send "
                "/play; only you see your board."
            ),
            tr("Admins: /announce 9:00 gives this chat a daily post."),
        ),
        buttons.play_dailies(),
    )
