"""Gather shares in a list"""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("chats", sa.Column("list_channel", sa.Text()))
    op.create_table(
        "share_lists",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("chat_id", sa.Text(), nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("version", sa.Integer(), server_default="0", nullable=False),
        sa.Column("shared", sa.Integer(), server_default="0", nullable=False),
        sa.Column("shown", sa.Integer(), server_default="0", nullable=False),
        sa.Column("due_at", sa.Double(), server_default="0", nullable=False),
        sa.Column("message", sa.Text(), server_default="", nullable=False),
        sa.Column("posted_at", sa.Double(), server_default="0", nullable=False),
        sa.Column("copies", sa.Integer(), server_default="0", nullable=False),
        sa.Column("refused", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.ForeignKeyConstraint(
            ["chat_id"], ["chats.id"], name=op.f("fk_share_lists_chat_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_share_lists")),
        sa.UniqueConstraint(
            "chat_id", "channel", "day", name=op.f("uq_share_lists_chat_id_channel_day")
        ),
    )
    behind = sa.text("version > shown")
    op.create_index(
        "ix_share_lists_behind",
        "share_lists",
        ["due_at"],
        sqlite_where=behind,
        postgresql_where=behind,
    )
    op.create_table(
        "share_lines",
        sa.Column("list_id", sa.Text(), nullable=False),
        sa.Column(
            "player_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False
        ),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("solved_in", sa.Integer(), nullable=False),
        sa.Column("shared_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["list_id"], ["share_lists.id"], name=op.f("fk_share_lines_list_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_share_lines_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("list_id", "player_id", "variant", name=op.f("pk_share_lines")),
    )
    op.create_index(op.f("ix_share_lines_player_id"), "share_lines", ["player_id"])
