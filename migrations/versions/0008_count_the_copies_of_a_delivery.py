"""Count the copies that a delivery may have posted"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column(
        "deliveries", sa.Column("copies", sa.Integer(), server_default="0", nullable=False)
    )
    op.add_column(
        "deliveries", sa.Column("copied_at", sa.Double(), server_default="0", nullable=False)
    )
