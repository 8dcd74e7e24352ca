from dataclasses import dataclass, field

from adapters.connection import Rejected, Unreachable
from adapters.server import supervising


@dataclass
class Platform:
    failures: list = field(default_factory=list)
    name: str = "Discord"

    async def serve(self):
        raise self.failures.pop(0)


async def test_each_try_gets_one_true_line_and_a_bug_one_traceback(monkeypatch, caplog):
    monkeypatch.setattr(supervising, "FIRST_PAUSE", 0)
    failures = [Unreachable("no route."), KeyError("x"), KeyError("x"), Rejected("Bad token.")]
    await supervising.keep_connected(Platform(failures))
    assert [(record.message, bool(record.exc_info)) for record in caplog.records] == [
        ("Discord is out of reach: no route. Trying again in 0 s", False),
        ("Discord is off because of a bug in Cluepeg: KeyError('x'). Trying again in 0 s", True),
        ("Discord is off because of a bug in Cluepeg: KeyError('x'). Trying again in 0 s", False),
        ("Bad token.", False),
    ]
