"""Keep the guesses that a drill gives"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    for table in ("games", "merged_games"):
        op.add_column(table, sa.Column("given", sa.Text(), server_default="", nullable=False))
