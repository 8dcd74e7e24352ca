"""Keep the colour-blind choice beside the style"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column(
        "players", sa.Column("colorblind", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.execute("UPDATE players SET colorblind = true WHERE style = 'colorblind'")
