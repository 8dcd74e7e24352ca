"""Record weekly codes"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("players", sa.Column("weeks", sa.JSON(), nullable=False, server_default='[0,""]'))
