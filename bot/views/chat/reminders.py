"""A player's reminder: setting it, and the message itself."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import Button, Reply, Tone
from bot.languages import tr, tr_plural
from bot.places.labels import zone_label
from bot.reading.values import TypedTime
from bot.service.announce import Plan
from bot.service.home import Daily
from bot.service.reminders import IDLE_DAYS, Reminder
from bot.spans import bold, literal
from bot.views import routes
from bot.views.chat.announce_plan import plan_button
from bot.views.chat.zones import ASK, LIKELY_ZONES, time_in
from bot.views.parts import buttons
from bot.views.parts.phrases import (
    clock_time,
    lines,
    minute_name,
    not_a_time,
    paragraphs,
    puzzle_name,
    until,
)
from bot.views.parts.postscript import with_postscript
from bot.views.parts.styles import styled
from bot.views.parts.symbols import with_icon

_TIMES = (8 * 60, 12 * 60, 18 * 60, 20 * 60)


def unreachable() -> Reply:
    return Reply(tr("I can only send reminders on Discord or Telegram."), [[buttons.back()]])


def _stop_button() -> Button:
    return Button(tr("Stop reminders"), routes.UNREMIND(), Tone.DANGER)


def _switches(reminder: Reminder) -> list[Button]:
    if not reminder.schedule:
        return []
    label = tr("Resume") if reminder.paused else tr("Pause")
    pause = [] if reminder.schedule.obstacle else [Button(label, routes.PAUSE(not reminder.paused))]
    return [*pause, _stop_button()]


def confirm_stop() -> Reply:
    return Reply(
        tr("Stop your reminder?"), [[_stop_button(), buttons.swap(tr("No, leave it"), "play")]]
    )


def reminder_offer() -> Reply:
    return Reply(
        tr("Want a nudge on days when a puzzle is waiting?"),
        [[buttons.go(tr("Remind me"), "remind")]],
    )


def reminder_view(reminder: Reminder, unread: TypedTime) -> Reply:
    return with_postscript(
        times_view(reminder, unread), tr("Tap a time, or type one: /remind 7:30 pm")
    )


def times_view(reminder: Reminder, unread: TypedTime) -> Reply:
    minutes = unread.offers or _TIMES
    times = [Button(minute_name(minute), routes.REMIND(minute, "")) for minute in minutes]
    text = not_a_time(unread) if unread.text else state_of(reminder)
    return Reply(
        text, [times, [*_switches(reminder), buttons.back()]], asks=routes.REMIND(None, "")
    )


def saved_view(reminder: Reminder, moved: bool = False) -> Reply:
    text = lines(
        state_of(reminder), tr("Your puzzles now follow that clock too.") if moved else None
    )
    return Reply(text, [[buttons.swap(tr("Change"), "remind"), _stop_button(), buttons.back()]])


def paused_view(reminder: Reminder, private: bool) -> Reply:
    """A room is told neither the time nor the zone."""
    if not reminder.schedule:
        return stopped_view(private)
    if private:
        return Reply(state_of(reminder), [[*_switches(reminder), buttons.back()]])
    if reminder.paused:
        return Reply(tr("Your reminder is paused until you next play."))
    return in_private_view(None)


def stopped_view(private: bool) -> Reply:
    again = [[buttons.swap(tr("Set a reminder"), "remind"), buttons.back()]]
    return Reply(tr("Your reminder is off."), again if private else [])


def confirm_zone_view(saved: Reminder, minute: int, zone: str) -> Reply:
    time, data = clock_time(saved.overview.now, zone), routes.REMIND(minute, zone)
    yes = Button(tr("Yes, it's {time}", time=time), data, Tone.GO)
    no = Button(tr("No, change it"), routes.REMIND(minute, ASK))
    text = tr(
        "So that your {reminder} reminder comes on time: is it {time} for you now?",
        reminder=minute_name(minute),
        time=time,
    )
    return Reply(paragraphs(state_of(saved), text), [[yes, no], [_stop_button()]], asks=data)


def confirm_time_view(minute: int, zone: str) -> Reply:
    yes = Button(tr("Yes, remind me"), routes.REMIND(minute, ""), Tone.GO)
    text = tr("A daily reminder at {time}?", time=bold(time_in(minute, zone)))
    return Reply(text, [[yes, buttons.swap(tr("Another time"), "remind")]])


def not_understood_view(words: str, offers: Sequence[int], likely: Sequence[str]) -> Reply:
    """The words may be a place, so the time is also offered in the likeliest zones."""
    text = tr(
        "I don't understand {text}, so nothing is set yet. Which time do you mean?",
        text=literal(words),
    )
    return _offer(text, offers, likely[:LIKELY_ZONES])


def every_day_view(offers: Sequence[int]) -> Reply:
    text = tr("A reminder is for every day, not just for some days, so nothing is set yet.")
    return _offer(text, offers)


def _offer(text: str, minutes: Sequence[int], likely: Sequence[str] = ()) -> Reply:
    times = {minute: minute_name(minute) for minute in minutes}
    daily = [
        [Button(tr("Every day at {time}", time=time), routes.REMIND(minute, ""), Tone.GO)]
        for minute, time in times.items()
    ]
    elsewhere = [
        [Button(tr("{time} in another time zone", time=time), routes.REMIND_IN(minute, ASK))]
        for minute, time in times.items()
    ]
    placed = [
        [Button(time_in(m, zone), routes.REMIND_IN(m, zone)) for m in minutes] for zone in likely
    ]
    return Reply(text, [*daily, *placed, *elsewhere], asks=routes.REMIND(None, ""))


def other_clock_view(saved: Reminder, minute: int, zone: str, own_minute: int, own: str) -> Reply:
    question = lines(
        tr(
            "{time_there} is {time_here}, which your puzzles follow.",
            time_there=time_in(minute, zone),
            time_here=time_in(own_minute, own),
        ),
        tr("Should they follow {zone} time too?", zone=zone_label(zone)),
    )
    data = routes.MOVE(None, zone)
    answers = [Button(tr("Yes, move my day"), data), buttons.swap(tr("No, keep my day"), "play")]
    change = [Button(time_in(minute, own), routes.REMIND(minute, "")), _stop_button()]
    return Reply(paragraphs(state_of(saved), question), [answers, change], asks=data)


def in_private_view(minute: int | None) -> Reply:
    time = "" if minute is None else minute_name(minute).replace(":", "")
    link = buttons.go(tr("Set my reminder"), "remind", Tone.GO, time)
    return Reply(
        tr("A reminder is a private message, so let's set it in our private chat."), [[link]]
    )


def with_post_offer(reply: Reply, plan: Plan) -> Reply:
    offer = plan_button(tr("Set up the daily post"), plan)
    text = tr("As an admin, you can also give everyone here a daily post.")
    return replace(reply, text=paragraphs(reply.text, text), buttons=[*reply.buttons, [offer]])


def nudge_view(reminder: Reminder) -> Reply:
    today = reminder.overview
    in_a_while = until(today.player.calendar.ends(today.today), today.now)
    text = lines(
        tr("A friendly nudge: today ends {in_a_while}.", in_a_while=in_a_while),
        *(_waiting(daily, today.today) for daily in reminder.unfinished),
    )
    plays = buttons.daily_rows([buttons.play(daily.variant) for daily in reminder.unfinished])
    stop = Button(tr("Stop reminders"), routes.UNREMIND())
    rows = [*plays, [buttons.open_board()], [Button(tr("Pause"), routes.PAUSE(True)), stop]]
    return styled(Reply(text, rows), today.player.style)


def _waiting(daily: Daily, day: int) -> str:
    name = with_icon(daily.variant, puzzle_name(daily.variant, day))
    streak = daily.streak.current
    if not streak:
        return tr("{game} is waiting.", game=name)
    return tr_plural(
        "{game}: keep your {count}-day streak going.",
        "{game}: keep your {count}-day streak going.",
        streak,
        game=name,
    )


def state_of(reminder: Reminder) -> str:
    schedule = reminder.schedule
    if not schedule:
        return tr(
            "Want a private nudge on days when a puzzle is waiting? So far your reminder is off."
        )
    if schedule.obstacle:
        return tr(
            "Your reminder stopped, because I could not message you. Allow that, then set it again."
        )
    time = bold(time_in(schedule.minute or 0, schedule.zone))
    if reminder.paused:
        return tr("Your reminder for {time} is paused. Your next guess wakes it.", time=time)
    if reminder.resting:
        return tr_plural(
            "Your reminder for {time} rests after {count} day away. Playing wakes it.",
            "Your reminder for {time} rests after {count} days away. Playing wakes it.",
            IDLE_DAYS,
            time=time,
        )
    return tr("I will message you at {time}, but only if a puzzle is still waiting.", time=time)
