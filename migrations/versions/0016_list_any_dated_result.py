"""List any dated result"""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.alter_column("share_lines", "variant", new_column_name="game")
    op.execute(
        "UPDATE share_lines SET game = game || '.' || "
        "(SELECT CAST(day AS TEXT) FROM share_lists WHERE id = list_id)"
    )
    for name in ("from_archive", "hinted", "all_fitted"):
        op.add_column(
            "share_lines", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
