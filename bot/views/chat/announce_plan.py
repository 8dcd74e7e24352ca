"""Asking for what a daily post still lacks. A button carries the whole plan so far."""

from functools import partial

from bot.chat import Button, Reply, Tone
from bot.engine.days import Moment
from bot.languages import tr
from bot.places.labels import zone_label
from bot.reading.zones import ZoneReading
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


def ask_time(plan: Plan, unread: str = "") -> Reply:
    text = lines(
        not_a_time(unread) if unread else None,
        tr(
            "When should I post each day? Tap a time, or type one with a city: /announce 9:30 "
            "pm new york"
        ),
    )
    plans = {minute_name(minute): plan._replace(minute=minute) for minute in _TIMES}
    times = [
        Button(label, plan_data(p, for_time=True)(plan.zone or "")) for label, p in plans.items()
    ]
    return Reply(text, in_rows(times, 3))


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
    if reading.meant:
        problem = tr("{text} is not {zone} time.", text=literal(words), zone=zone_label(other))
    else:
        problem = tr("I don't understand {text}.", text=literal(words))
    offered = (other, *reading.meant)
    text = lines(problem + " " + tr("Nothing is saved yet."), ask_zone(plan))
    return zones.choices_view(text, offered, plan_data(plan), now)
