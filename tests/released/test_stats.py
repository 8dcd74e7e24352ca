"""`cluepeg stats` before an upgrade."""

import json

import pytest

from adapters.cli import stats
from adapters.startup.settings import Settings, Unusable
from storage.schema import migrate, revision_of
from tests.released.snapshot import SAVED_AT
from tests.worlds.clock import Clock


async def test_the_last_releases_database_is_read_as_it_is(
    as_released, release, empty_database_url, tmp_path, monkeypatch
):
    monkeypatch.setattr(stats, "time", Clock(SAVED_AT))
    settings = Settings(data_dir=tmp_path, database_url=str(empty_database_url))
    if release.revision == "0001":
        with pytest.raises(Unusable, match="will upgrade it"):
            await stats.report(settings, as_json=True)
        return
    before = await stats.report(settings, as_json=True)
    assert json.loads(before)["players"]["week"] > 0
    assert await revision_of(as_released) == release.revision
    await migrate(as_released)
    assert await stats.report(settings, as_json=True) == before
