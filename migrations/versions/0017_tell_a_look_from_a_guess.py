"""Tell a look from a guess"""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("players", sa.Column("shown_at", sa.Double(), nullable=False, server_default="0"))
