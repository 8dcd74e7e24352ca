import pytest
from sqlalchemy import text

from storage.schema import migrate
from tests.released.snapshot import read_rows


@pytest.mark.parametrize("release", ["0005"], indirect=True)
async def test_the_colorblind_style_turns_the_web_boards_switch_on(as_released):
    async with as_released.write() as connection:
        await connection.execute(
            text("UPDATE players SET style = 'colorblind' WHERE style IS NOT NULL")
        )
    await migrate(as_released)
    players = (await read_rows(as_released))["players"]
    assert {(row["style"], row["colorblind"]) for row in players} == {
        ("colorblind", True),
        (None, False),
    }
