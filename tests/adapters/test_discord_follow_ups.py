"""A follow-up that meets a server's error may have been posted, so it gets one more try."""

import pytest

from adapters.discord import answer
from tests.adapters.discord_serving import ANN, serving
from tests.process.install import eventually


@pytest.mark.parametrize("failures", [1, 2])
async def test_a_follow_up_is_tried_twice_at_most(fake, connection, monkeypatch, caplog, failures):
    # Deferred as public, and then refused in private, the reply can only be a follow-up.
    monkeypatch.setattr(answer, "DIRECT_WITHIN", 0)
    fake.fail(r"POST .*/webhooks/", 504, times=failures)
    async with serving(connection):
        asked = await fake.slash(ANN, "share", fake.guild())

        def arrived():
            return any(len(message["content"]) > 1 for message in asked.messages)

        async def ended():
            return arrived() or "A reply did not reach Discord" in caplog.text

        await eventually(ended)
    assert arrived() == (failures == 1)
    assert asked.token not in caplog.text
