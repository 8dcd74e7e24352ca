"""Count who played in each chat on each day"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_PLAYED = "games.player_id = members.player_id AND games.day >= members.since AND outcome <> '.'"
_chats = sa.table("chats", sa.column("id"), sa.column("streaks", sa.JSON()))
_install = sa.table("install", sa.column("name"), sa.column("value", sa.JSON()))


def upgrade() -> None:
    chat_days = op.create_table(
        "chat_days",
        sa.Column("chat_id", sa.Text(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.Column("told", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("solves", sa.JSON(), server_default="{}", nullable=False),
        sa.ForeignKeyConstraint(
            ["chat_id"], ["chats.id"], name=op.f("fk_chat_days_chat_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("chat_id", "day", name=op.f("pk_chat_days")),
        sqlite_with_rowid=False,
    )
    for name in ("last_day", "recent_days"):
        op.add_column("members", sa.Column(name, sa.Integer(), server_default="0", nullable=False))
    op.execute(
        f"""INSERT INTO chat_days (chat_id, day, players)
        SELECT chat_id, day, count(DISTINCT members.player_id) FROM members, games
        WHERE {_PLAYED} GROUP BY chat_id, day"""
    )
    op.execute(
        f"UPDATE members SET last_day = (SELECT coalesce(max(day), 0) FROM games WHERE {_PLAYED})"
    )
    op.execute(
        f"""UPDATE members SET recent_days = (
            SELECT coalesce(sum(DISTINCT 1 << (members.last_day - day)), 0) FROM games
            WHERE {_PLAYED} AND day > members.last_day - 14
        ) WHERE last_day > 0"""
    )
    op.create_index(
        "ix_members_named",
        "members",
        ["chat_id", "name", "last_day", "recent_days"],
        sqlite_where=sa.text("name IS NOT NULL"),
        postgresql_where=sa.text("name IS NOT NULL"),
    )
    _carry_streaks_over(chat_days)
    op.drop_column("chats", "streaks")


def _carry_streaks_over(chat_days: sa.Table) -> None:
    """A stored streak also holds the days of players who have since gone."""
    connection = op.get_bind()
    query = sa.select(_install.c.value).where(_install.c.name == "excused_days")
    excused = set(connection.scalar(query) or ())
    for chat_id, streaks in connection.execute(sa.select(_chats)).all():
        if not streaks:
            continue
        query = sa.select(chat_days.c.day).where(chat_days.c.chat_id == chat_id)
        known = set(connection.scalars(query))
        days = set(known)
        for day, length in streaks.values():
            while length:
                if day in known or day not in excused:
                    days.add(day)
                    length -= 1
                day -= 1
        if gone := [{"chat_id": chat_id, "day": day, "players": 0} for day in days - known]:
            connection.execute(chat_days.insert(), gone)
