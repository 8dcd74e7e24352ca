"""Count everyone's solves, and remember a welcome back and a paused reminder"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    for column in (
        sa.Column("reminder_paused", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("welcomed_day", sa.Integer(), server_default="0", nullable=False),
    ):
        op.add_column("players", column)
    op.create_table(
        "puzzle_solves",
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("variant", "day", "outcome", name=op.f("pk_puzzle_solves")),
        sqlite_with_rowid=False,
    )
    op.execute(
        "INSERT INTO puzzle_solves (variant, day, outcome, players) "
        "SELECT variant, day, outcome, count(*) FROM games "
        "WHERE day IS NOT NULL AND outcome NOT IN ('.', '-', '!') GROUP BY variant, day, outcome"
    )
