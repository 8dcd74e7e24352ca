"""Choosing a time zone, for a player or for a chat."""

from collections.abc import Callable, Sequence

from bot.chat import Button, Reply, Tone
from bot.engine.days import Moment, local_day
from bot.languages import tr
from bot.places.labels import zone_label
from bot.places.tables import REGIONS
from bot.reading.values import Typed, ZoneReading
from bot.service.core.day_jump import DayJump
from bot.service.core.players import Player
from bot.service.home import Overview
from bot.spans import bold, heading, literal
from bot.views import routes
from bot.views.parts import buttons
from bot.views.parts.buttons import in_rows
from bot.views.parts.phrases import (
    capital,
    clock_time,
    lines,
    long_date,
    minute_name,
    paragraphs,
    until,
)

LIKELY_ZONES = 3  # offered for words beside a time that may or may not be a place
ASK = "?"  # in place of a zone in button data: show the regions or, with a number, one of them
# The data of the button that chooses a zone. With a blank, it is the question that asks for one.
ZoneData = Callable[[str], str]


def zone_and_time(zone: str, now: Moment) -> str:
    return f"{zone_label(zone)} {clock_time(now, zone)}"


def time_in(minute: int, zone: str) -> str:
    # Translators: {zone} is a city's name, which cannot be inflected, or UTC.
    return tr("{time}, {zone} time", time=minute_name(minute), zone=zone_label(zone))


def regions_view(text: str, choose: ZoneData, likely: str | None, now: Moment) -> Reply:
    regions = [Button(tr(name), choose(f"{ASK}{n}")) for n, name in enumerate(REGIONS)]
    return Reply(
        text,
        [*_choices([likely] if likely else [], now, choose), *in_rows(regions, 2)],
        asks=choose(""),
    )


def which_region_view(choose: ZoneData, now: Moment) -> Reply:
    return regions_view(tr("Which part of the world?"), choose, None, now)


def region_view(zones: Sequence[str], choose: ZoneData, now: Moment) -> Reply:
    return Reply(
        tr("Tap the place whose clock matches yours."),
        _choices(zones, now, choose),
        asks=choose(""),
    )


def unclear_view(text: str, reading: ZoneReading, now: Moment, choose: ZoneData) -> Reply:
    typed = literal(text)
    if len(reading.meant) > 1:
        question = tr("{text} can mean more than one time zone. Which one is right?", text=typed)
    elif reading.meant:
        question = tr("I am not sure which {text} you mean. Which clock is right?", text=typed)
    elif reading.typed is Typed.TIME:
        question = tr("No clock shows {text} just now. Is yours one of these?", text=typed)
    else:
        question = tr(
            "I am not sure where {text} is. What time is it there? Type it, or tap a clock.",
            text=typed,
        )
    return choices_view(question, reading.choices, choose, now)


def choices_view(question: str, zones: Sequence[str], choose: ZoneData, now: Moment) -> Reply:
    elsewhere = Button(tr("Somewhere else"), choose(ASK))
    return Reply(question, [*_choices(zones, now, choose), [elsewhere]], asks=choose(""))


def following(zone: str, now: Moment) -> str:
    return tr(
        "Your puzzles follow {zone} time, where it is {time}.",
        zone=bold(zone_label(zone)),
        time=clock_time(now, zone),
    )


def zone_view(overview: Overview) -> Reply:
    zone, now = overview.player.calendar.zone, overview.now
    text = paragraphs(
        following(zone, now),
        tr(
            "To change that, tap your part of the world. Or type a city or your present time, "
            "like /timezone berlin or /timezone 14:05"
        ),
    )
    return Reply(
        text,
        [*regions_view(text, routes.ZONE, None, now).buttons, [buttons.back()]],
        asks=routes.ZONE(""),
    )


def zone_chosen_view(overview: Overview) -> Reply:
    calendar, now = overview.player.calendar, overview.now
    zone = calendar.zone
    text = lines(
        tr(
            "Your time zone is now {zone}, where it is {time} on {date}.",
            zone=bold(zone_label(zone)),
            time=clock_time(now, zone),
            date=long_date(local_day(now, zone)),
        ),
        tr("New puzzles {in_a_while}.", in_a_while=until(calendar.ends(overview.today), now)),
        tr("If your clocks change for summer, choose a city and I will follow them.")
        if zone.startswith("UTC")
        else None,
    )
    return Reply(
        text, [*_rest_of_day(overview), [buttons.back(), buttons.swap(tr("Change"), "timezone")]]
    )


def _rest_of_day(overview: Overview) -> list[Sequence[Button]]:
    """A first finished board asks about the clock in place of offering the other daily."""
    left = [d.variant for d in overview.dailies if not (d.game and d.game.over)]
    if len(left) == len(overview.dailies):
        return []
    return in_rows([buttons.play(variant) for variant in left], 1)


def dates_of(jump: DayJump) -> str:
    return capital(f"{long_date(jump.today)} → {long_date(jump.to)}")


def day_ends(jump: DayJump) -> str:
    return lines(
        tr("This would end your day now, and your date cannot go back. Your streak is safe."),
        bold(dates_of(jump)),
    )


def jump_view(
    jump: DayJump, zone: str, now: Moment, said: str | None = None, choose: ZoneData = routes.ZONE
) -> Reply:
    """`said` tells what has been saved already, and `choose` leads to another choice."""
    text = paragraphs(
        said,
        lines(heading(zone_and_time(zone, now)), day_ends(jump)),
        tr("Move to that time zone?"),
    )
    data = routes.MOVE(jump.to, zone)
    no = buttons.swap(tr("No, keep my day"), "play")
    elsewhere = Button(tr("Somewhere else"), choose(ASK))
    return Reply(
        text, [[Button(tr("Yes, move my day"), data, Tone.DANGER), no], [elsewhere]], asks=data
    )


def staying_view(overview: Overview) -> Reply:
    return Reply(following(overview.player.calendar.zone, overview.now), [[buttons.menu()]])


def offer(player: Player, now: Moment) -> Reply:
    zone = player.calendar.zone
    time = clock_time(now, zone)
    yes = Button(tr("Yes, it's {time}", time=time), routes.MY_ZONE(zone))
    no = buttons.go(tr("No, change it"), "timezone")
    return Reply(
        tr("Is it {time} for you? New puzzles come at your midnight.", time=time),
        [[yes, no]],
        asks=routes.WHICH_CLOCK(zone),
    )


def _choices(zones: Sequence[str], now: Moment, choose: ZoneData) -> list[Sequence[Button]]:
    choices = [Button(zone_and_time(zone, now), choose(zone)) for zone in zones]
    return in_rows(choices, 2 if len(choices) <= 8 else 3)
