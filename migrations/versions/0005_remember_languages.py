"""Remember languages"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for table, name, kind, default in (
        ("players", "chosen_language", sa.Text(), None),
        ("players", "app_language", sa.Text(), "en"),
        ("players", "language_told", sa.Boolean(), sa.false()),
        ("chats", "language", sa.Text(), None),
        ("challenges", "language", sa.Text(), None),
    ):
        column = sa.Column(name, kind, server_default=default, nullable=default is None)
        op.add_column(table, column)
    # They have had English so far, and keep it whatever DEFAULT_LANGUAGE becomes.
    op.execute("UPDATE chats SET language = 'en'")
