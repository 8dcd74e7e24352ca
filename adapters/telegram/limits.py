"""How long a message to a chat must wait. Edits count as messages."""

from adapters.pacing import Timer, Windows

# Telegram publishes no exact rule for a private chat: about one a second, with short bursts.
PRIVATE_BURST = 5
GROUP_MESSAGES_A_MINUTE = 20
PRIVATE_SPARE, GROUP_SPARE = 1, 4  # places that rows leave free for results
QUICK_TAP = 1  # seconds after which a player has paused


class ChatLimits:
    def __init__(self, timer: Timer) -> None:
        self._timer = timer
        self._each_second = Windows(1, 1, timer)
        self._private = Windows(PRIVATE_BURST, PRIVATE_BURST, timer)
        self._groups = Windows(GROUP_MESSAGES_A_MINUTE, 60, timer)
        self._held_until: dict[int, float] = {}

    def count(self, chat: int) -> None:
        self._each_second.take(chat)
        (self._private if chat > 0 else self._groups).take(chat)

    def reserve(self, chat: int) -> None:
        """Keep this second for a post that has yet to wait for the overall pace."""
        self._each_second.take(chat)

    def hold(self, chat: int, seconds: float) -> None:
        """Telegram has answered 429."""
        now = self._timer.now()
        self._held_until = {c: until for c, until in self._held_until.items() if until > now}
        self._held_until[chat] = max(now + seconds, self._held_until.get(chat, now))

    def reply_wait(self, chat: int) -> float:
        """A private chat may burst past one a second, but a group's limit is strict."""
        now = self._timer.now()
        return max(self._held_until.get(chat, now) - now, self._groups.wait(chat))

    def post_wait(self, chat: int) -> float:
        return max(self.reply_wait(chat), self._each_second.wait(chat))

    def row_wait(self, chat: int, last_quick_tap: float | None) -> float:
        """Rows leave room for results, and twice the room while taps come quickly."""
        windows, spare = (self._private, PRIVATE_SPARE) if chat > 0 else (self._groups, GROUP_SPARE)
        pause = 0 if last_quick_tap is None else last_quick_tap + QUICK_TAP - self._timer.now()
        hurried = min(pause, windows.wait(chat, 2 * spare))
        return max(self.post_wait(chat), windows.wait(chat, spare), hurried)
