"""The schema. Moments are seconds since the Unix epoch; days are puzzle numbers."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _player() -> ForeignKey:
    return ForeignKey("players.id", ondelete="CASCADE")


def _chat() -> ForeignKey:
    return ForeignKey("chats.id", ondelete="CASCADE")


install = Table(
    "install",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", JSON, nullable=False),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("variant", Text, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("code", Text, nullable=False),
    # As players last saw them: in one guess, two and so on, with spaces between.
    Column("shown_solves", Text, nullable=False, server_default=""),
)

# How many players solved each daily in time, by number of guesses. It names nobody.
puzzle_solves = Table(
    "puzzle_solves",
    metadata,
    Column("variant", Text, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("outcome", Text, primary_key=True),
    Column("players", Integer, nullable=False),
    sqlite_with_rowid=False,
)

chats = Table(
    "chats",
    metadata,
    Column("id", Text, primary_key=True),  # random, so it can stand for the chat in a link
    Column("platform", Text, nullable=False),
    Column("external_id", Text, nullable=False),
    Column("zones", JSON, nullable=False),  # [moment, zone] for each recent change
    Column("sharing", Text),  # the one channel for what members post; "off"; or null for any
    Column("list_channel", Text),  # where daily results are gathered in a list, if they are
    Column("channel_names", JSON, nullable=False, server_default="{}"),  # of Telegram's topics
    Column("language", Text),  # null for the install's
    UniqueConstraint("platform", "external_id"),
)

players = Table(
    "players",
    metadata,
    # Random, so that a batch needs no round trip for ids and a copy no sequences.
    Column(
        "id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True, autoincrement=False
    ),
    Column("home_chat_id", ForeignKey("chats.id", ondelete="SET NULL"), index=True),
    Column("zone", Text, nullable=False),
    Column("zone_chosen", Boolean, nullable=False),
    Column("zone_offered", Boolean, nullable=False),
    Column("zone_changed_at", Double, nullable=False),
    Column("earliest_day", Integer, nullable=False),
    Column("earliest_day_began", Double, nullable=False),
    Column("excused_days", JSON, nullable=False),
    Column("current_game", Text),
    Column("kept_guesses", JSON, nullable=False),
    Column("records", JSON, nullable=False),  # a cache of games.outcome, by variant and day
    Column("practice", JSON, nullable=False),  # [played, solved, guesses] by variant
    Column("pardoned_days", JSON, nullable=False),  # by variant: dates that break no streak
    Column("link_tries", JSON, nullable=False),  # the moments of recent wrong codes
    Column("style", Text),
    Column("logic", Text, nullable=False),
    Column("notes", Boolean, nullable=False),
    Column("hints", Boolean, nullable=False),
    Column("question", JSON, nullable=False, server_default="[]"),  # [platform, about, moment]
    Column("kept_zones", JSON, nullable=False, server_default="[]"),  # of a home chat that is gone
    Column("previous_day", Integer, nullable=False, server_default="0"),
    Column("previous_day_began", Double, nullable=False, server_default="0"),
    Column("came_from", Text),  # the platform and id of the chat whose link they last opened
    Column("reminder_offered", Boolean, nullable=False, server_default=false()),
    Column("guessed_alone", Boolean, nullable=False, server_default=false()),
    Column("chosen_language", Text),
    Column("app_language", Text, nullable=False, server_default="en"),  # empty if not offered
    Column("language_told", Boolean, nullable=False, server_default=false()),
    # [the dates that outages excuse, the last date judged, the last that they were told of]
    Column("excuses", JSON, nullable=False, server_default="[[],0,0]"),
    Column("colorblind", Boolean, nullable=False, server_default=false()),
    Column("reminder_paused", Boolean, nullable=False, server_default=false()),
    Column("welcomed_day", Integer, nullable=False, server_default="0"),
    Column("guessed_day", Integer, nullable=False, server_default="0"),
    Column("weeks", JSON, nullable=False, server_default='[0,""]'),  # as a daily's in `records`
    Column("shown_at", Double, nullable=False, server_default="0"),  # of `current_game`
)

identities = Table(
    "identities",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("player_id", _player(), nullable=False, index=True),
    sqlite_with_rowid=False,
)

members = Table(
    "members",
    metadata,
    Column("chat_id", _chat(), primary_key=True),
    Column("player_id", _player(), primary_key=True, index=True),
    Column("since", Integer, nullable=False),
    Column("name", Text),  # only if they chose to be named in this chat
    Column("last_day", Integer, nullable=False, server_default="0"),  # on which they played a daily
    Column("recent_days", Integer, nullable=False, server_default="0"),  # bit n: n days before that
    sqlite_with_rowid=False,
)
# A day's names are read from this alone, in order.
Index(
    "ix_members_named",
    *members.c["chat_id", "name", "last_day", "recent_days"],
    sqlite_where=members.c.name.is_not(None),
    postgresql_where=members.c.name.is_not(None),
)

# The days on which some member of a chat played a daily.
chat_days = Table(
    "chat_days",
    metadata,
    Column("chat_id", _chat(), primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("players", Integer, nullable=False),  # 0 for a day known only from a streak of 0.1
    Column("told", Boolean, nullable=False, server_default=false()),  # by a recap
    Column("solves", JSON, nullable=False, server_default="{}"),  # as they were told
    sqlite_with_rowid=False,
)


def _game_columns(second: bool = False) -> list[Column[Any]]:
    return [
        Column("player_id", _player(), primary_key=True),
        Column("key", Text, primary_key=True),
        Column("variant", Text, nullable=False),
        Column("day", Integer),
        Column("code", Text, nullable=False),
        Column("guesses", Text, nullable=False, primary_key=second),  # separated by spaces
        Column("row", Text, nullable=False),
        Column("slot", Integer),
        Column("outcome", Text, nullable=False),
        Column("touched_at", Double, nullable=False),  # its last guess, or else its last showing
        Column("finished_at", Double),
        Column("hinted", Boolean, nullable=False),
        Column("row_log", Text, nullable=False, server_default=""),  # numbers, separated by spaces
        Column("given", Text, nullable=False, server_default=""),  # a drill's, like `guesses`
    ]


games = Table(
    "games",
    metadata,
    *_game_columns(),
    Index(None, "player_id", "finished_at"),
    sqlite_with_rowid=False,
)

# Where two players who then linked had both played a puzzle: the attempt that does not stand.
merged_games = Table("merged_games", metadata, *_game_columns(second=True))

events = Table(
    "events",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
    Column("game", Text),  # the key of the game that it was answered with, if any
    sqlite_with_rowid=False,
)

# One target and one kind of message: a chat's daily post, or a player's reminder.
schedules = Table(
    "schedules",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("platform", Text, nullable=False),
    Column("chat_id", _chat()),
    Column("player_id", _player(), unique=True),
    Column("user_id", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("minute", Integer),  # of the day; null when off, which keeps last_day
    Column("zone", Text, nullable=False),
    Column("recap", Boolean, nullable=False),
    Column("role", Text, nullable=False),
    Column("set_at", Double, nullable=False),
    Column("last_day", Integer, nullable=False),
    Column("due_at", Double),  # also the end of a lease, or of the wait before another try
    Column("leased_until", Double, nullable=False),
    Column("obstacle", Text),
    UniqueConstraint("chat_id", "channel"),
    Index(None, "platform", "due_at"),
)

deliveries = Table(
    "deliveries",
    metadata,
    Column("schedule_id", ForeignKey("schedules.id", ondelete="CASCADE"), primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("status", Text, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Column("copies", Integer, nullable=False, server_default="0"),  # that may have been posted
    Column("copied_at", Double, nullable=False, server_default="0"),
    sqlite_with_rowid=False,
)

# All that stays, for a while, of a chat that removed the bot while it had a daily post.
departures = Table(
    "departures",
    metadata,
    Column("fingerprint", Text, primary_key=True),  # a hash of the chat's id
    Column("last_day", Integer, nullable=False),
    Column("at", Double, nullable=False),
)

link_codes = Table(
    "link_codes",
    metadata,
    Column("player_id", _player(), primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("made_at", Double, nullable=False),
    Column("claimant", Text),  # the fingerprint of whoever sent it first
)

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", _player(), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("variant", Text, nullable=False),
    Column("code", Text, nullable=False),
    Column("dealt", Boolean, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("language", Text),  # of the chat where it was last posted
)

challenge_plays = Table(
    "challenge_plays",
    metadata,
    Column("challenge_id", ForeignKey("challenges.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", _player(), primary_key=True, index=True),
    Column("name", Text, nullable=False),
    Column("begun_at", Double, nullable=False),
)

challenge_guests = Table(
    "challenge_guests",
    metadata,
    Column("challenge_id", ForeignKey("challenges.id", ondelete="CASCADE"), primary_key=True),
    Column("digest", Text, primary_key=True),  # of the challenge's id and their browser's secret
    Column("guesses", Text, nullable=False),  # separated by spaces
    Column("begun_at", Double, nullable=False),
)

# Not tied to `chats`: on Discord a board can be in a room that the bot is no member of.
group_games = Table(
    "group_games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("chat", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("variant", Text, nullable=False),
    Column("code", Text, nullable=False),
    Column("touched_at", Double, nullable=False),
    Column("started_by", Text, nullable=False, server_default=""),
    Column("guessed_at", Double, nullable=False, server_default="0"),
    Column("ended", Boolean, nullable=False, server_default=false()),  # before its time
    UniqueConstraint("platform", "chat", "channel"),
)

group_guesses = Table(
    "group_guesses",
    metadata,
    Column("game_id", ForeignKey("group_games.id", ondelete="CASCADE"), primary_key=True),
    Column("turn", Integer, primary_key=True),
    Column("guess", Text, nullable=False),
    Column("who", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
)

group_rows = Table(
    "group_rows",
    metadata,
    Column("game_id", ForeignKey("group_games.id", ondelete="CASCADE"), primary_key=True),
    Column("who", Text, primary_key=True, index=True),
    Column("pegs", Text, nullable=False),
    Column("slot", Integer),  # the highlighted one, if it is not the first that is empty
)

live_messages = Table(
    "live_messages",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("live", Text, primary_key=True),  # as in Reply.live
    Column("chat", Text, primary_key=True, index=True),  # a fingerprint
    Column("handle", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# The results that have been posted, so that none is posted twice in one place.
shares = Table(
    "shares",
    metadata,
    Column("player_id", _player(), primary_key=True),
    Column("place", Text, primary_key=True),  # a fingerprint of the channel
    Column("game", Text, primary_key=True),
    Column("shared_at", Double, nullable=False),
)

# One date's shared results in one channel, and how far their message has caught up.
share_lists = Table(
    "share_lists",
    metadata,
    Column("id", Text, primary_key=True),  # random, since a link with it opens the whole list
    Column("chat_id", _chat(), nullable=False),
    Column("channel", Text, nullable=False),
    Column("day", Integer, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("version", Integer, nullable=False, server_default="0"),  # counts its changes
    Column("shared", Integer, nullable=False, server_default="0"),  # the version of the last share
    Column("shown", Integer, nullable=False, server_default="0"),  # the version last dealt with
    Column("due_at", Double, nullable=False, server_default="0"),  # the end of a lease or a pause
    Column("message", Text, nullable=False, server_default=""),  # as in Address.message
    Column("posted_at", Double, nullable=False, server_default="0"),
    Column("copies", Integer, nullable=False, server_default="0"),  # that may have been posted
    Column("refused", Boolean, nullable=False, server_default=false()),  # at the last try
    UniqueConstraint("chat_id", "channel", "day"),
)
_BEHIND = share_lists.c.version > share_lists.c.shown
Index("ix_share_lists_behind", share_lists.c.due_at, sqlite_where=_BEHIND, postgresql_where=_BEHIND)

share_lines = Table(
    "share_lines",
    metadata,
    Column("list_id", ForeignKey("share_lists.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", _player(), primary_key=True, index=True),
    Column("game", Text, primary_key=True),  # its key
    Column("name", Text, nullable=False),
    Column("solved_in", Integer, nullable=False),  # 0 for a loss
    Column("shared_at", Double, nullable=False),
    Column("from_archive", Boolean, nullable=False, server_default=false()),
    Column("hinted", Boolean, nullable=False, server_default=false()),
    Column("all_fitted", Boolean, nullable=False, server_default=false()),
)

web_sessions = Table(
    "web_sessions",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player_id", _player(), nullable=False, index=True),
    Column("platform", Text, nullable=False),  # with user_id, the identity that signed in
    Column("user_id", Text, nullable=False),
    Column("is_link", Boolean, nullable=False),  # good only for trading, once, for a session
    Column("expires_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

# It outlasts a deleted player by a day, for as long as an earlier launch could sign them in.
web_sign_outs = Table(
    "web_sign_outs",
    metadata,
    Column("who", Text, primary_key=True),  # a fingerprint
    Column("at", Double, nullable=False),
)
