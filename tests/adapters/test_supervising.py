import logging
from dataclasses import dataclass, field

from adapters.cli import supervising
from adapters.connection import Rejected, Unreachable


@dataclass
class Platform:
    failures: list = field(default_factory=list)
    healthy: bool = True
    name: str = "Discord"
    key: str = "discord"

    async def serve(self):
        raise self.failures.pop(0)


async def test_each_try_gets_one_true_line_and_a_bug_one_traceback(monkeypatch, caplog):
    monkeypatch.setattr(supervising, "FIRST_PAUSE", 0)
    failures = [Unreachable("no route."), KeyError("x"), KeyError("x"), Rejected("Bad token.")]
    await supervising.keep_up(Platform(failures))
    assert [(record.message, bool(record.exc_info)) for record in caplog.records] == [
        ("Discord is out of reach: no route. Trying again in 0 s", False),
        ("Discord is off because of a bug in Cluepeg: KeyError('x'). Trying again in 0 s", True),
        ("Discord is off because of a bug in Cluepeg: KeyError('x'). Trying again in 0 s", False),
        ("Bad token.", False),
    ]


async def test_a_platform_that_was_away_across_midnight_brings_the_advice(
    service, clock, caplog, monkeypatch
):
    monkeypatch.setenv("CLUEPEG_SCRIPT", "scripts/run")
    caplog.set_level(logging.WARNING)
    platform = Platform()
    for when, platform.healthy in [
        ("2026-06-15 12:00", True),
        ("2026-06-15 20:00", True),
        ("2026-06-15 23:59", False),
        ("2026-06-16 00:30", True),
        ("2026-06-16 00:31", True),
    ]:
        clock.set(when)
        await supervising.ExcuseAdviser(service).look_at([platform])
    [line] = caplog.messages
    assert line.startswith("Discord was out of reach")
    assert line.endswith("scripts/run excuse 2026-06-15")
