"""For an admin whom the platform does not vouch for."""

from bot.chat import Reply

# Short enough for a pop-up. A reply reaches the bot in any group, where a bare command may not.
TYPE_IT_INSTEAD = Reply(
    "Only those who manage this chat can do that. Anonymous admin? A tap can't show me that, so "
    "reply to my message instead: /announce 9:00 London, /announce recap off or /announce off"
)
