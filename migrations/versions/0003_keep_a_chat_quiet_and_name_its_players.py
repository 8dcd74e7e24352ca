"""Keep a chat quiet and name its players"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "live_messages",
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("live", sa.Text(), nullable=False),
        sa.Column("chat", sa.Text(), nullable=False),
        sa.Column("handle", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("platform", "live", "chat", name=op.f("pk_live_messages")),
    )
    op.create_index(op.f("ix_live_messages_chat"), "live_messages", ["chat"])
    op.create_table(
        "shares",
        sa.Column(
            "player_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False
        ),
        sa.Column("place", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("shared_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_shares_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "place", "game", name=op.f("pk_shares")),
    )
    for table, name, kind, default in (
        ("chats", "sharing", sa.Text(), None),
        ("chats", "channel_names", sa.JSON(), "{}"),
        ("group_games", "started_by", sa.Text(), ""),
        ("group_games", "guessed_at", sa.Double(), "0"),
        ("group_games", "ended", sa.Boolean(), sa.false()),
        ("group_rows", "slot", sa.Integer(), None),
        ("members", "name", sa.Text(), None),
        ("players", "came_from", sa.Text(), None),
        ("players", "reminder_offered", sa.Boolean(), sa.false()),
    ):
        column = sa.Column(name, kind, server_default=default, nullable=default is None)
        op.add_column(table, column)
