"""A player's reminder: setting it, and the message itself."""

from bot.chat import Button, Reply, Tone
from bot.engine.days import Moment
from bot.engine.zones import zone_label
from bot.service.overview import Daily
from bot.service.reminders import PATIENCE, Reminder
from bot.spans import bold, literal
from bot.views import buttons
from bot.views.buttons import route
from bot.views.phrases import (
    clock_time,
    duration,
    icon,
    lines,
    minute_name,
    paragraphs,
    puzzle_name,
)
from bot.views.styles import styled
from bot.views.zones import ASK

UNREACHABLE = Reply("I can only send reminders on Discord or Telegram.", [[buttons.BACK]])
STOPPED = Reply("Your reminder is off.")
_TIMES = (8 * 60, 12 * 60, 18 * 60, 20 * 60)


def reminder_view(reminder: Reminder, unread: str = "") -> Reply:
    schedule = reminder.schedule
    times = [Button(minute_name(minute), route("remind", minute, "")) for minute in _TIMES]
    text = paragraphs(
        f"I can't read {literal(unread)} as a time." if unread else None,
        _state(reminder),
        "Tap a time, or type one: /remind 7:30 pm",
    )
    stop = [Button("Stop reminders", route("unremind"), Tone.DANGER)] if schedule else []
    return Reply(text, [times, [*stop, buttons.BACK]])


def confirm_zone_view(minute: int, zone: str, now: Moment) -> Reply:
    time = clock_time(now, zone)
    yes = Button(f"Yes, it's {time}", route("remind", minute, zone), Tone.GO)
    no = Button("No, change it", route("remind", minute, ASK))
    return Reply(f"First, so that it comes on time: is it {time} for you now?", [[yes, no]])


def in_private_view(minute: int | None) -> Reply:
    command = "remind" if minute is None else f"remind-{minute_name(minute).replace(':', '')}"
    link = buttons.go("Set my reminder", command, Tone.GO)
    return Reply("A reminder is a private message, so let's set it in our private chat.", [[link]])


def with_post_offer(reply: Reply, offer: Button) -> Reply:
    text = "As an admin, you can also give everyone here a daily post."
    return Reply(paragraphs(reply.text, text), [*reply.buttons, [offer]])


def nudge_view(reminder: Reminder) -> Reply:
    today = reminder.overview
    left = duration(today.player.calendar.ends(today.today) - today.now)
    text = lines(
        f"A friendly nudge: {left} left today.",
        *(_waiting(daily, today.today) for daily in reminder.unfinished),
    )
    plays = [[buttons.play(daily.variant)] for daily in reminder.unfinished]
    stop = Button("Stop reminders", route("unremind"))
    return styled(Reply(text, [*plays, [stop]]), today.player.style)


def _waiting(daily: Daily, day: int) -> str:
    name = f"{icon(daily.variant)} {puzzle_name(daily.variant, day)}"
    streak = daily.streak.current
    return f"{name}: keep your {streak}-day streak going." if streak else f"{name} is waiting."


def _state(reminder: Reminder) -> str:
    schedule = reminder.schedule
    if not schedule:
        return "Your reminder is off. It is one private message, on days when a puzzle is waiting."
    if schedule.obstacle:
        return (
            "Your reminder stopped, because I could not message you. Allow that, then set it again."
        )
    when = bold(f"{minute_name(schedule.minute or 0)}, {zone_label(schedule.zone)} time")
    if reminder.resting:
        return f"Your reminder for {when} rests after {PATIENCE} days away. Playing wakes it."
    return f"I will message you at {when}, but only if a puzzle is still waiting."
