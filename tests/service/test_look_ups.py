"""A use case's look-ups only read, so one that fails leaves nothing behind."""

import asyncio

import pytest

from bot.chat import Room
from bot.engine.variants import VARIANTS
from bot.service import challenges, linking, play, practice
from tests.conversations.test_privacy import everything

FRUIT = VARIANTS["fruit"]


@pytest.mark.parametrize(
    ("use_case", "arguments"),
    [
        (play.open_puzzle, [FRUIT]),
        (practice.practise, [FRUIT]),
        (challenges.set_typed, ["DDDDDDDDD", FRUIT, None]),
        (linking.propose, ["ABCD"]),
    ],
)
async def test_a_use_case_that_raises_changes_nothing(direct, use_case, arguments):
    await direct.service.write(direct.person(platform="other").request(), linking.offer, "ABCD")
    before = await everything(direct)

    def failing(state):
        use_case(state, *arguments)
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await direct.service.write(direct.person(room=Room("server")).request(), failing)
    assert await everything(direct) | {"events": []} == before | {"events": []}


async def test_of_two_who_send_a_link_code_at_once_only_one_is_shown_its_owner(direct):
    await direct.service.write(direct.person(platform="other").request(), linking.offer, "ABCD")
    sent = (direct.person(name).request() for name in ("Bob", "Cy"))
    found = await asyncio.gather(*(direct.service.write(r, linking.propose, "ABCD") for r in sent))
    assert [type(result) for result in found] == [linking.Proposal, linking.LinkProblem]
