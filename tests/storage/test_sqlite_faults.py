"""A full disk and a lost file."""

import pytest

from storage import files


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


async def limit_pages(database, pages):
    async with database.write() as connection:
        await connection.exec_driver_sql(f"PRAGMA max_page_count={pages}")


async def test_a_full_disk_is_admitted_and_play_goes_on_once_there_is_room(direct):
    await limit_pages(direct.database, 1)
    for number in range(500):
        ann = direct.person(str(number))
        if "1/5" not in (answer := await ann.guess("1122", "fruit")):
            break
    assert "was not counted" in answer
    await limit_pages(direct.database, 10**6)
    assert "1/5" in await ann.guess("3344", "fruit")


async def test_nothing_is_written_to_a_lost_file_and_its_return_is_noticed(direct, tmp_path):
    ann, file = direct.person(), direct.database.file
    await ann.guess("1122", "fruit")
    files.copy(file, tmp_path / "saved.db")
    for part in tmp_path.glob("cluepeg.db*"):
        part.unlink()
    assert "was not counted" in await ann.guess("3344", "fruit")
    assert not file.exists()
    (tmp_path / "saved.db").rename(file)
    assert "2/5" in await ann.guess("5566", "fruit")
    await direct.database.close()
    assert "2/5" in await ann.command("fruit")


async def test_no_move_is_answered_as_saved_once_the_file_is_emptied(direct):
    ann = direct.person()
    await ann.guess("1122", "fruit")
    direct.database.file.write_bytes(b"")
    assert "was not counted" in await ann.guess("3344", "fruit")
