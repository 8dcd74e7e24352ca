"""Choosing a time zone, for a player or for a chat."""

from collections.abc import Sequence

from bot.chat import Button, Reply, bold, literal
from bot.engine.days import Moment, local_day
from bot.engine.zones import REGIONS, ZoneReading, zone_label
from bot.service.overview import Overview
from bot.service.players import Player
from bot.views import buttons
from bot.views.buttons import in_rows, route
from bot.views.phrases import clock_time, duration, lines, long_date, paragraphs

_HOW_TO_TYPE = "Or type a city or your present time, like /timezone berlin or /timezone 14:05"


def zone_and_time(zone: str, now: Moment) -> str:
    return f"{zone_label(zone)} {clock_time(now, zone)}"


def zone_buttons(zones: Sequence[str], now: Moment, *prefix: str) -> list[Sequence[Button]]:
    choices = [Button(zone_and_time(zone, now), route(*prefix, zone)) for zone in zones]
    return in_rows(choices, 2 if len(choices) <= 8 else 3)


def region_buttons(*prefix: str) -> list[Sequence[Button]]:
    return in_rows([Button(name, route(*prefix, n)) for n, name in enumerate(REGIONS)], 2)


def unclear(text: str, reading: ZoneReading) -> str:
    if reading.known:
        return f"{literal(text)} can mean more than one time zone. Which one is right?"
    return f"I don't know a place or time zone called {literal(text)}. Is it one of these?"


def zone_view(overview: Overview) -> Reply:
    zone = overview.player.calendar.zone
    now = f"Your puzzles follow {bold(zone_label(zone))} time, where it is "
    text = paragraphs(
        f"{now}{clock_time(overview.now, zone)}.",
        lines("To change that, tap your part of the world.", _HOW_TO_TYPE),
    )
    return Reply(text, [*region_buttons("region"), [buttons.BACK]])


def region_view(zones: Sequence[str], now: Moment) -> Reply:
    text = lines("Tap the place whose clock matches yours.", _HOW_TO_TYPE)
    return Reply(text, zone_buttons(zones, now, "zone"))


def unclear_zone_view(text: str, reading: ZoneReading, now: Moment) -> Reply:
    elsewhere = buttons.swap("Somewhere else", "timezone")
    return Reply(unclear(text, reading), [*zone_buttons(reading.choices, now, "zone"), [elsewhere]])


def zone_chosen_view(overview: Overview) -> Reply:
    calendar, now = overview.player.calendar, overview.now
    zone = calendar.zone
    there = f"{clock_time(now, zone)} on {long_date(local_day(now, zone))}"
    text = lines(
        f"Your time zone is now {bold(zone_label(zone))}, where it is {there}.",
        f"New puzzles in {duration(calendar.ends(overview.today) - now)}.",
        "If your clocks change for summer, choose a city and I will follow them."
        if zone.startswith("UTC")
        else None,
    )
    return Reply(text, [[buttons.BACK, buttons.swap("Change", "timezone")]])


def offer(player: Player, now: Moment) -> Reply:
    zone = player.calendar.zone
    time = clock_time(now, zone)
    return Reply(
        f"Is it {time} for you? New puzzles come at your midnight.",
        [
            [
                Button(f"Yes, it's {time}", route("mine", zone)),
                buttons.go("No, change it", "timezone"),
            ]
        ],
    )
