from collections import Counter

import pytest

from storage.schema import migrate
from tests.released.snapshot import read_rows


@pytest.mark.parametrize("release", ["0005"], indirect=True)
async def test_solves_from_before_the_upgrade_count_among_everyones(as_released):
    await migrate(as_released)
    rows = await read_rows(as_released)
    won = Counter(
        (game["variant"], game["day"], game["outcome"])
        for game in rows["games"]
        if game["outcome"].isalnum()
    )
    counted = {(r["variant"], r["day"], r["outcome"]): r["players"] for r in rows["puzzle_solves"]}
    assert counted == won != {}
