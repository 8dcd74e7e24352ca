"""Small pieces of sentences that several screens use."""

from collections.abc import Sequence

from bot.engine.days import Day, Moment, date_of, local_time
from bot.engine.streaks import Streak
from bot.engine.variants import Variant
from bot.engine.visible import VisibleGame
from bot.engine.weeks import WEEKLY, Week
from bot.languages import spoken, tr, tr_plural, translatable
from bot.languages.catalogues import ENGLISH
from bot.languages.formats import date_in, list_in, number_in
from bot.palettes import palette_of
from bot.reading.values import TypedTime
from bot.service.core.visible import SharedResult
from bot.spans import countdown, literal, worded

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MILESTONES = {
    7: translatable("A whole week!"),
    30: translatable("A whole month!"),
    365: translatable("A whole year!"),
}
_NEAR_DAYS = {-1: translatable("yesterday"), 0: translatable("today"), 1: translatable("tomorrow")}


def spelled(value: int) -> str:
    """In English only. Elsewhere a number's word would have to agree with its noun."""
    return _NUMBERS[value] if spoken() == ENGLISH and value < len(_NUMBERS) else number(value)


def tr_spelled(one: str, many: str, amount: int) -> str:
    """A plural message with its `{count}` spelled out, which may begin a sentence."""
    return capital(tr_plural(one, many, amount, count=spelled(amount)))


def number(value: float) -> str:
    return number_in(spoken(), value)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Sequence[str]) -> str:
    return list_in(spoken(), items, "standard")


def either(items: Sequence[str]) -> str:
    return list_in(spoken(), items, "or")


def spread(solves: Sequence[int]) -> str:
    """Like "2 took three guesses and 5 took four"."""
    (used, first), *rest = [(n, number(times)) for n, times in enumerate(solves, 1) if times]
    parts = [
        # Translators: how many players, or games, solved it in that many guesses.
        tr_plural(
            "{solves} took {count} guess",
            "{solves} took {count} guesses",
            used,
            solves=first,
            count=spelled(used),
        ),
        # Translators: further entries in that list.
        *(tr("{solves} took {guesses}", solves=times, guesses=spelled(n)) for n, times in rest),
    ]
    return listed(parts)


def duration(seconds: float) -> str:
    hours, minutes = divmod(max(1, -int(-seconds // 60)), 60)
    parts = hours and tr("{hours} h", hours=hours), minutes and tr("{minutes} min", minutes=minutes)
    return " ".join(part for part in parts if part)


def until(moment: Moment, now: Moment) -> str:
    """Like "in 5 h", kept up to date where the platform can do that."""
    # Translators: this becomes {in_a_while} in other messages.
    return countdown(moment, tr("in {duration}", duration=duration(moment - now)))


def clock_time(moment: Moment, zone: str) -> str:
    return f"{local_time(moment, zone):%H:%M}"


def long_date(day: Day) -> str:
    return date_text(day, "MMMMEEEEd")


def date_text(day: Day, skeleton: str) -> str:
    return date_in(spoken(), date_of(day), skeleton)


def minute_name(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def not_a_time(time: TypedTime) -> str:
    text = literal(time.text)
    if time.is_length:
        return tr("I need a time of day, the same each day, so not {text}.", text=text)
    return tr("I can't read {text} as a time.", text=text)


def day_name(day: Day, today: Day) -> str:
    return tr(_NEAR_DAYS[day - today]) if day - today in _NEAR_DAYS else long_date(day)


def handful(variant: Variant) -> str:
    return pegs_counted(variant, variant.length, spelled(variant.length))


def pegs_counted(variant: Variant, amount: int, written: str) -> str:
    return tr_plural(*palette_of(variant).counted, amount, count=written)


def no_such_mode(unread: str) -> str | None:
    return tr("I have no mode called {text}.", text=literal(unread)) if unread else None


def puzzle_name(variant: Variant, day: Day) -> str:
    return f"{variant.name} #{day}"


def weekly_name(week: Week) -> str:
    return f"{tr(WEEKLY.name)} #{week}"


def game_name(game: VisibleGame | SharedResult) -> str:
    if game.week is not None:
        return weekly_name(game.week)
    if game.challenge:
        return tr("{game} (challenge {id})", game=tr(game.variant.name), id=game.serial)
    if game.mode is not game.variant:
        return tr(game.mode.name)
    if game.practice:
        return tr("{game} (practice)", game=tr(game.variant.name))
    return tr(game.variant.name) if game.day is None else puzzle_name(game.variant, game.day)


def turns_used(game: VisibleGame) -> str:
    turns = game.mode.turns
    if game.over and not game.won:
        return worded(f"X/{turns}", tr("not solved"))
    return worded(f"{game.turn}/{turns}", tr("{used} of {turns}", used=game.turn, turns=turns))


def dotted(*parts: str | None) -> str:
    """Like "Fruit Code #12 · 3/5"."""
    return worded(" · ", ", ").join(filter(None, parts))


def streak_line(streak: Streak) -> str:
    if not streak.best:
        return tr("Your first solve starts a streak.")
    return tr("Streak {current}, best {best}", current=streak.current, best=streak.best)


def praise(days: int) -> str:
    """A word for a streak that has just reached a milestone, and otherwise nothing."""
    if days and days % 100 == 0:
        return tr_plural(
            "{count} day in a row. Wonderful!", "{count} days in a row. Wonderful!", days
        )
    return tr(_MILESTONES[days]) if days in _MILESTONES else ""


def lines(*parts: str | None) -> str:
    """One line for each part that is there."""
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))
