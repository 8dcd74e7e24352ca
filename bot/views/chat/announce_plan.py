"""Asking for what a daily post still lacks. A button carries the whole plan so far."""

from collections.abc import Sequence
from functools import partial

from bot.chat import Button, Reply, Tone
from bot.engine.days import Moment
from bot.languages import tr
from bot.places.labels import zone_label
from bot.reading.values import TypedTime, ZoneReading
from bot.service.announce import Plan
from bot.spans import literal
from bot.views import routes
from bot.views.chat import zones
from bot.views.parts.buttons import in_rows
from bot.views.parts.phrases import (
    lines,
    minute_name,
    not_a_time,
)

_TIMES = (7 * 60, 8 * 60, 9 * 60, 12 * 60, 17 * 60, 20 * 60)


def plan_data(plan: Plan, for_time: bool = False) -> zones.ZoneData:
    """Button data that lacks only the zone. `for_time` tells that a reply to it is a time."""
    route = routes.POST_MOVE if plan.moving else routes.POST_AT if for_time else routes.POST
    return partial(route, plan.channel, plan.minute, plan.recap, plan.role)


def plan_button(label: str, plan: Plan, tone: Tone = Tone.PLAIN) -> Button:
    return Button(label, plan_data(plan)(plan.zone or ""), tone)


def ask_time(plan: Plan, problem: str = "", minutes: Sequence[int] = _TIMES) -> Reply:
    text = lines(
        problem,
        tr(
            "When should I post each day? Tap a time, or type one with a city: /announce 9:30 "
            "pm new york"
        ),
    )
    return Reply(text, in_rows([_time_button(minute_name(m), plan, m) for m in minutes], 3))


def not_a_time_view(plan: Plan, time: TypedTime) -> Reply:
    return ask_time(plan, not_a_time(time), time.offers or _TIMES)


def every_day_view(plan: Plan, time: TypedTime) -> Reply:
    problem = tr("I post every day, not just on some days, so nothing is set yet.")
    return ask_time(plan, problem, time.minutes or _TIMES)


def not_understood_view(plan: Plan, time: TypedTime, near_misses: Sequence[str]) -> Reply:
    """The unread words may change the time or be a place, so each button says all that it sets."""
    problem = tr("I don't understand {text}.", text=literal(time.rest))
    asking = ask_time(plan, problem + " " + tr("Nothing is saved yet."), time.offers)
    elsewhere = [
        [_time_button(zones.time_in(m, zone), plan._replace(zone=zone), m) for m in time.offers]
        for zone in ([] if plan.zone else near_misses[: zones.LIKELY_ZONES])
    ]
    return Reply(asking.text, [*asking.buttons, *elsewhere])


def _time_button(label: str, plan: Plan, minute: int) -> Button:
    return Button(label, plan_data(plan._replace(minute=minute), for_time=True)(plan.zone or ""))


def ask_zone(plan: Plan) -> str:
    return lines(
        tr("Post in which time zone? New puzzles will follow it here too.")
        if plan.minute is None
        else tr(
            "{time} in which time zone? New puzzles will follow it here too.",
            time=minute_name(plan.minute),
        ),
        tr("Tap below, or type it: /announce 9:30 pm new york"),
    )


def which_zone_view(
    plan: Plan, words: str, reading: ZoneReading, other: str | None, now: Moment
) -> Reply:
    """`words` came with the time, and `other` is the zone that was given apart from it."""
    if not other:
        return zones.unclear_view(words, reading, now, plan_data(plan))
    problem = tr("{text} is not {zone} time.", text=literal(words), zone=zone_label(other))
    offered = (other, *reading.meant)
    text = lines(problem + " " + tr("Nothing is saved yet."), ask_zone(plan))
    return zones.choices_view(text, offered, plan_data(plan), now)
