"""Two players' histories as one. Nothing is lost, and no streak drops."""

from collections.abc import Sequence

from bot.engine.days import Calendar, Day, Moment
from bot.engine.streaks import LOST, Record
from bot.engine.variants import DAILIES, Variant
from bot.service.core.players import Aids, Excuses, Player, Tally


def merged_player(kept: Player, other: Player, now: Moment) -> Player:
    """Where only one value can stay it is `kept`'s, unless only `other` ever chose."""
    lead = max(
        (kept, other),
        key=lambda player: (player.zone_chosen, bool(player.kept_zones or player.home)),
    )
    records = {
        variant.key: Record.of([*kept.record(variant).items(), *other.record(variant).items()])
        for variant in DAILIES
        if variant.key in (*kept.records, *other.records)
    }
    return kept._replace(
        calendar=_calendar(
            [p for p in (kept, other) if p.dated] or [lead], lead.calendar.zone, now
        ),
        zone_chosen=lead.zone_chosen,
        zone_offered=kept.zone_offered or other.zone_offered,
        home=lead.home,
        kept_zones=lead.kept_zones,
        reminder_offered=kept.reminder_offered or other.reminder_offered,
        reminder_paused=kept.reminder_paused or other.reminder_paused,
        welcomed_day=max(kept.welcomed_day, other.welcomed_day),
        guessed_day=max(kept.guessed_day, other.guessed_day),
        came_from=kept.came_from or other.came_from,
        question=None,
        guessed_alone=kept.guessed_alone and other.guessed_alone,
        current=None,  # either side's board could be meant, so a typed guess is asked about
        kept=(),
        records=records,
        weeks=Record.of([*kept.weeks.items(), *other.weeks.items()]),
        excuses=_both_excuses(kept.excuses, other.excuses),
        pardoned={
            variant.key: _spared_by_either(kept, other, variant, records[variant.key], now)
            for variant in DAILIES
            if variant.key in records
        },
        practice={
            key: _both_tallies(kept, other, key) for key in {**kept.practice, **other.practice}
        },
        chosen_style=kept.chosen_style or other.chosen_style,
        colorblind=(kept if kept.chosen_style else other).colorblind,
        chosen_language=kept.chosen_language or other.chosen_language,
        aids=other.aids if kept.aids == Aids() else kept.aids,
    )


def _calendar(sides: Sequence[Player], zone: str, now: Moment) -> Calendar:
    """The later of the two dates, with all that it cuts short for either side excused."""
    moved = [side.calendar.moved(zone, now) for side in sides]
    ahead = max(moved, key=lambda calendar: (calendar.today(now), -calendar.earliest_began))
    excused = {day for calendar in moved for day in calendar.excused}
    for side in sides:
        oldest = min(side.open_since(variant, now) for variant in DAILIES)
        excused.update(
            day
            for day in range(oldest, ahead.today(now))
            if ahead.deadline(day, True) < side.calendar.deadline(day, True)
        )
    return ahead._replace(changed_at=now, excused=tuple(sorted(excused)))


def _both_excuses(ours: Excuses, theirs: Excuses) -> Excuses:
    days = tuple(sorted({*ours.days, *theirs.days}))
    return Excuses(days, max(ours.judged, theirs.judged), max(ours.told, theirs.told))


def _both_tallies(kept: Player, other: Player, key: str) -> Tally:
    ours, theirs = (side.practice.get(key, Tally()) for side in (kept, other))
    return Tally(*map(sum, zip(ours, theirs, strict=True)))


def _spared_by_either(
    kept: Player, other: Player, variant: Variant, merged: Record, now: Moment
) -> list[Day]:
    return sorted({day for side in (kept, other) for day in _spared(side, variant, merged, now)})


def _spared(side: Player, variant: Variant, merged: Record, now: Moment) -> set[Day]:
    """The dates on which the other side's loss would end a streak that this side has kept."""
    own = side.record(variant)
    days = set(side.excused)
    if side.streak(variant, now).current:
        days.update(range(side.open_since(variant, now), merged.first + len(merged.outcomes)))
    theirs = {day for day in days if merged.on(day) == LOST != own.on(day)}
    return theirs.union(side.pardoned.get(variant.key, ()))
