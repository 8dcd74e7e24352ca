"""Random codes for games outside the dailies."""

import secrets
from collections.abc import Collection

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import Moment, live_days
from bot.engine.variants import DAILIES, Code, Variant
from bot.engine.weeks import WEEKLY, live_weeks
from bot.service.core.install import Install
from bot.service.core.state import State


async def live_codes(connection: AsyncConnection, install: Install, now: Moment) -> set[Code]:
    """The codes of the dailies and weekly codes that someone on earth is still playing."""
    found = [await install.find_code(connection, v, day) for v in DAILIES for day in live_days(now)]
    found += [await install.find_code(connection, WEEKLY, week) for week in live_weeks(now)]
    return {code for code, _ in found}


def live_now(state: State) -> set[Code]:
    return state.look_up(live_codes, state.install, state.arrived)


def deal(live: Collection[Code], variant: Variant) -> Code:
    while True:
        code = "".join(secrets.choice(variant.digits) for _ in range(variant.length))
        if code not in live and variant.allows(code):
            return code
