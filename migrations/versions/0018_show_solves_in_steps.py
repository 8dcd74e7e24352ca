"""Show everyone's solves in steps"""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column(
        "puzzles", sa.Column("shown_solves", sa.Text(), nullable=False, server_default="")
    )
