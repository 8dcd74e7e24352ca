"""Excuse outages"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

install = sa.table("install", sa.column("name", sa.Text()), sa.column("value", sa.JSON()))


def upgrade() -> None:
    op.add_column(
        "players", sa.Column("excuses", sa.JSON(), nullable=False, server_default="[[],0,0]")
    )
    # The stop for this upgrade is an outage like any other, so the last heartbeat is carried over.
    connection = op.get_bind()
    known = {row.name: row.value for row in connection.execute(sa.select(install))}
    uptimes: dict[str, object] = {}
    for platform in ("discord", "telegram"):
        reached = f"reached_{platform}_at"
        served = platform in known.get("platforms", [platform])
        if last := known.get(reached) or (served and known.get("alive_at")):
            uptimes[platform] = [last, last, 0, []]
        connection.execute(sa.delete(install).where(install.c.name == reached))
    connection.execute(sa.insert(install).values(name="uptimes", value=uptimes))
