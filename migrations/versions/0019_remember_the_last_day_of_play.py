"""Remember the last day of play"""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column(
        "players", sa.Column("guessed_day", sa.Integer(), nullable=False, server_default="0")
    )
