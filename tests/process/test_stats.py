"""`cluepeg stats`, and its figures on /metrics."""

import json
import time

import pytest

from adapters.cli import stats
from adapters.server import usage_metrics
from bot.service import usage
from storage.database import Outage


async def test_an_install_with_no_database_has_zeros_and_gets_none(install):
    status, output = await install.command("stats", "--json")
    warning, document = output.split("\n", 1)
    assert status == 0
    assert "holds no Cluepeg data yet" in warning
    assert json.loads(document)["players"] == {"today": 0, "week": 0, "month": 0}
    assert not install.file.parent.exists()


def test_an_empty_install_says_so_in_place_of_its_tables():
    text = stats.to_text(usage.nothing(time.time(), "UTC"), 80, "utf-8")
    assert "Nobody has made a guess" in text
    assert "Today" not in text


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1252"])
@pytest.mark.parametrize("columns", [32, 40, 80])
def test_the_text_fits_its_terminal_with_no_figure_cut(columns, encoding):
    empty = usage.nothing(time.time(), "Europe/Berlin")
    large = empty._replace(
        players={"today": 1_000_001, "week": 2_000_002, "month": 3_000_003},
        came_back={"next_day": (400_000, 1_600_000), "week_later": (0, 0)},
        platforms={"telegram": 3_000_003},
        weeks=[week._replace(players=10**n // 10) for n, week in enumerate(empty.weeks)],
    )
    text = stats.to_text(large, columns, encoding)
    assert max(map(len, text.splitlines())) < columns
    assert text.isascii() == (encoding != "utf-8")
    for figure in ("1,000,001", "2,000,002", "400,000 of 1,600,000", "25%", "100%"):
        assert figure in text
    bars = [line.count("█") + line.count("#") for line in text.splitlines()[-8:]]
    assert (bars[0], bars[1], bars[-1]) == (0, 1, max(bars))


async def test_scrapes_share_a_count_and_an_outage_leaves_a_gap(direct, monkeypatch):
    def today():
        return [
            s.value for f in metrics.collect() if f.name == "cluepeg_players" for s in f.samples
        ]

    async def fail(*_):
        raise Outage("gone")

    metrics = usage_metrics.UsageMetrics(direct.service)
    await direct.person().win()
    await metrics.refresh()
    await direct.person("Bob").win()
    await metrics.refresh()
    assert today() == [1, 1, 1]

    monkeypatch.setattr(usage_metrics, "FRESH_FOR", 0)
    monkeypatch.setattr(usage_metrics, "REST", 0)
    metrics = usage_metrics.UsageMetrics(direct.service)
    await metrics.refresh()
    assert today() == [2, 2, 2]
    monkeypatch.setattr(usage, "measure", fail)
    await metrics.refresh()
    assert today() == []
