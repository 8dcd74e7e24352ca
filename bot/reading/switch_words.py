"""How something is switched on or off, as messages for each language's catalogue.

Each is a list with commas between, or - for none. The message itself is English's list.
"""

from bot.languages import translatable_in

# Translators: What people type for switching a reminder, a post or a setting off.
OFF = translatable_in(
    "typed",
    "off, stop, cancel, disable, disabled, none, no, nope, never, remove, delete, unsubscribe, "
    "don't remind",
)
# Translators: What people type for resting a reminder until they next play.
PAUSE = translatable_in("typed", "pause, paused, snooze, rest, take a break, until I play")
# Translators: What people type for waking a paused reminder.
RESUME = translatable_in("typed", "resume, unpause, continue")
# Translators: Words that may stand beside 'off' without changing it.
BESIDE_OFF = translatable_in(
    "typed",
    "turn, switch, shut, set, to, it, them, this, that, all, now, more, again, the, my, me, daily, "
    "reminding, post, posts, posting, thanks, thank you",
)
# Translators: What stops the daily post itself when a setting follows, as in 'stop, no recap'.
STOP_POST = translatable_in("typed", "off, stop")
# Translators: What people type for the daily post's recap.
RECAP = translatable_in("typed", "recap, recaps, yesterday's recap")
# Translators: What people type for members' shares. Not the daily post.
SHARES = translatable_in("typed", "share, shares, sharing")
# Translators: Words that may stand before 'recap' without changing it.
BEFORE_SETTING = translatable_in("typed", "the, turn, turn the")
# Translators: What people type after 'recap', or alone, to switch it on.
ON = translatable_in("typed", "on, yes, enable, enabled")
# Translators: What people type before 'recap' to switch it on.
WITH = translatable_in("typed", "with, enable, turn on")
# Translators: What people type before 'recap' to switch it off.
WITHOUT = translatable_in("typed", "no, without, stop, disable, turn off, switch off")
# Translators: What people type after 'shares' to keep them in this channel.
HERE = translatable_in("typed", "here, only here, here only")
# Translators: What people type after 'shares' to allow them in any channel.
ANYWHERE = translatable_in("typed", "anywhere, everywhere")
# Translators: What people type after 'shares' to gather each day's in one message.
LIST = translatable_in("typed", "list, lists, one list, in a list, in one list, as a list")
