"""Small pieces of sentences that several screens use."""

from collections.abc import Sequence

from bot.engine.days import Day, Moment, date_of, local_time
from bot.engine.streaks import Streak
from bot.engine.times import is_duration
from bot.engine.variants import Variant
from bot.engine.visible import VisibleGame
from bot.service.core.visible import SharedResult
from bot.spans import countdown, literal

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MILESTONES = {7: "A whole week!", 30: "A whole month!", 365: "A whole year!"}


def spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def plural(number: int, noun: str) -> str:
    return noun if number == 1 else noun + ("es" if noun.endswith("s") else "s")


def count(number: int, noun: str) -> str:
    return f"{number:,} {plural(number, noun)}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f" {joiner} ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def spread(solves: Sequence[int]) -> str:
    """Like "2 took three guesses and 5 took four"."""
    used = [(guesses, times) for guesses, times in enumerate(solves, 1) if times]
    parts = [f"{times:,} took {spelled(guesses)}" for guesses, times in used]
    parts[0] += f" {plural(used[0][0], 'guess')}"
    return listed(parts)


def duration(seconds: float) -> str:
    hours, minutes = divmod(max(1, -int(-seconds // 60)), 60)
    return " ".join(f"{n} {unit}" for n, unit in ((hours, "h"), (minutes, "min")) if n)


def until(moment: Moment, now: Moment) -> str:
    """Like "in 5 h", kept up to date where the platform can do that."""
    return countdown(moment, f"in {duration(moment - now)}")


def clock_time(moment: Moment, zone: str) -> str:
    return f"{local_time(moment, zone):%H:%M}"


def long_date(day: Day) -> str:
    when = date_of(day)
    return f"{when:%A} {when.day} {when:%B}"


def minute_name(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def not_a_time(text: str) -> str:
    if is_duration(text):
        return f"I need a time of day, the same each day, so not {literal(text)}."
    return f"I can't read {literal(text)} as a time."


def day_name(day: Day, today: Day) -> str:
    return {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(day - today) or long_date(day)


def handful(variant: Variant) -> str:
    return f"{spelled(variant.length)} {variant.palette.noun}s"


def icon(variant: Variant) -> str:
    return variant.pegs[0].emoji


def puzzle_name(variant: Variant, day: Day) -> str:
    return f"{variant.name} #{day}"


def game_name(game: VisibleGame | SharedResult) -> str:
    if game.challenge:
        return f"{game.variant.name} (challenge {game.serial})"
    if game.practice:
        return f"{game.variant.name} (practice)"
    return game.variant.name if game.day is None else puzzle_name(game.variant, game.day)


def turns_used(game: VisibleGame) -> str:
    used = "X" if game.over and not game.won else game.turn
    return f"{used}/{game.variant.turns}"


def streak_line(streak: Streak) -> str:
    if not streak.best:
        return "Your first solve starts a streak."
    return f"Streak {streak.current}, best {streak.best}"


def praise(days: int) -> str:
    """A word for a streak that has just reached a milestone, and otherwise nothing."""
    if days and days % 100 == 0:
        return f"{days:,} days in a row. Wonderful!"
    return _MILESTONES.get(days, "")


def lines(*parts: str | None) -> str:
    """One line for each part that is there."""
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))
