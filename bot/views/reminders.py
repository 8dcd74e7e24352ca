"""A player's reminder: setting it, and the message itself."""

from dataclasses import replace

from bot.chat import Button, Reply, Tone
from bot.engine.days import Moment
from bot.engine.zones import zone_label
from bot.service.home import Daily
from bot.service.reminders import IDLE_DAYS, Reminder
from bot.spans import bold, literal
from bot.views.parts import buttons
from bot.views.parts.buttons import route
from bot.views.parts.phrases import (
    clock_time,
    icon,
    lines,
    minute_name,
    not_a_time,
    paragraphs,
    puzzle_name,
    until,
)
from bot.views.parts.styles import styled
from bot.views.zones import ASK

UNREACHABLE = Reply("I can only send reminders on Discord or Telegram.", [[buttons.BACK]])
_STOP = Button("Stop reminders", route("unremind"), Tone.DANGER)
CONFIRM_STOP = Reply("Stop your reminder?", [[_STOP, buttons.swap("No, leave it", "play")]])
OFFER = Reply(
    "Want a nudge on days when a puzzle is waiting?", [[buttons.go("Remind me", "remind")]]
)
_TIMES = (8 * 60, 12 * 60, 18 * 60, 20 * 60)


def reminder_view(reminder: Reminder, unread: str = "", on_web: bool = False) -> Reply:
    times = [Button(minute_name(minute), route("remind", minute, "")) for minute in _TIMES]
    text = paragraphs(
        not_a_time(unread) if unread else _state(reminder),
        None if on_web else "Tap a time, or type one: /remind 7:30 pm",
    )
    stop = [_STOP] if reminder.schedule else []
    return Reply(text, [times, [*stop, buttons.BACK]], asks="remind")


def saved_view(reminder: Reminder, moved: bool) -> Reply:
    text = lines(_state(reminder), "Your puzzles now follow that clock too." if moved else None)
    return Reply(text, [[buttons.swap("Change", "remind"), _STOP, buttons.BACK]])


def stopped_view(private: bool) -> Reply:
    again = [[buttons.swap("Set a reminder", "remind"), buttons.BACK]]
    return Reply("Your reminder is off.", again if private else [])


def confirm_zone_view(minute: int, zone: str, now: Moment) -> Reply:
    time, data = clock_time(now, zone), route("remind", minute, zone)
    yes = Button(f"Yes, it's {time}", data, Tone.GO)
    no = Button("No, change it", route("remind", minute, ASK))
    text = f"So that your {minute_name(minute)} reminder comes on time: is it {time} for you now?"
    return Reply(text, [[yes, no]], asks=data)


def confirm_time_view(minute: int, zone: str) -> Reply:
    yes = Button("Yes, remind me", route("remind", minute, ""), Tone.GO)
    text = f"A daily reminder at {bold(_when(minute, zone))}?"
    return Reply(text, [[yes, buttons.swap("Another time", "remind")]])


def not_understood_view(words: str, minute: int) -> Reply:
    time = minute_name(minute)
    daily = Button(f"Every day at {time}", route("remind", minute, ""), Tone.GO)
    elsewhere = Button("In another time zone", route("remindin", minute, ASK))
    text = f"I don't understand {literal(words)}, so nothing is set yet. Remind you at {time}?"
    return Reply(text, [[daily], [elsewhere]], asks="remind")


def whose_clock_view(minute: int, zone: str, own_minute: int, own: str) -> Reply:
    text = lines(
        f"{_when(minute, zone)} is {_when(own_minute, own)}, which your puzzles follow.",
        "Which reminder would you like?",
    )
    staying = [Button(_when(m, own), route("remind", m, own)) for m in (own_minute, minute)]
    moving = Button(
        f"{minute_name(minute)}, and move my day to {zone_label(zone)}",
        route("remind", minute, zone),
    )
    return Reply(text, [staying, [moving]], asks="remind")


def _when(minute: int, zone: str) -> str:
    return f"{minute_name(minute)}, {zone_label(zone)} time"


def in_private_view(minute: int | None) -> Reply:
    command = "remind" if minute is None else f"remind-{minute_name(minute).replace(':', '')}"
    link = buttons.go("Set my reminder", command, Tone.GO)
    return Reply("A reminder is a private message, so let's set it in our private chat.", [[link]])


def with_post_offer(reply: Reply, offer: Button) -> Reply:
    text = "As an admin, you can also give everyone here a daily post."
    return replace(reply, text=paragraphs(reply.text, text), buttons=[*reply.buttons, [offer]])


def nudge_view(reminder: Reminder) -> Reply:
    today = reminder.overview
    left = until(today.player.calendar.ends(today.today), today.now)
    text = lines(
        f"A friendly nudge: today ends {left}.",
        *(_waiting(daily, today.today) for daily in reminder.unfinished),
    )
    plays = [[buttons.play(daily.variant)] for daily in reminder.unfinished]
    stop = Button("Stop reminders", route("unremind"))
    return styled(Reply(text, [*plays, [buttons.open_board(), stop]]), today.player.style)


def _waiting(daily: Daily, day: int) -> str:
    name = f"{icon(daily.variant)} {puzzle_name(daily.variant, day)}"
    streak = daily.streak.current
    return f"{name}: keep your {streak}-day streak going." if streak else f"{name} is waiting."


def _state(reminder: Reminder) -> str:
    schedule = reminder.schedule
    if not schedule:
        return "Want a private nudge on days when a puzzle is waiting? So far your reminder is off."
    if schedule.obstacle:
        return (
            "Your reminder stopped, because I could not message you. Allow that, then set it again."
        )
    when = bold(_when(schedule.minute or 0, schedule.zone))
    if reminder.resting:
        return f"Your reminder for {when} rests after {IDLE_DAYS} days away. Playing wakes it."
    return f"I will message you at {when}, but only if a puzzle is still waiting."
