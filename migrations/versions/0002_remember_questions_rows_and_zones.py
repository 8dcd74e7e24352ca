"""Remember questions, rows and zones"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for table in ("games", "merged_games"):
        op.add_column(table, sa.Column("row_log", sa.Text(), server_default="", nullable=False))
    for name in ("question", "kept_zones"):
        op.add_column("players", sa.Column(name, sa.JSON(), server_default="[]", nullable=False))
    op.add_column(
        "players",
        sa.Column("guessed_alone", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    for name, kind in (("previous_day", sa.Integer()), ("previous_day_began", sa.Double())):
        op.add_column("players", sa.Column(name, kind, server_default="0", nullable=False))
