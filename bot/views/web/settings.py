"""Settings as one page of controls. Each choice carries the data of a chat's button."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice

from bot.chat import Button, Reply, Request, Tone
from bot.engine.days import Moment
from bot.languages import tr, tr_context
from bot.languages.catalogues import offered
from bot.service.core.day_jump import DayJump
from bot.service.core.players import Logic, Player, Style
from bot.service.reminders import Reminder
from bot.views import routes
from bot.views.chat import zones
from bot.views.chat.aids import LOGIC
from bot.views.chat.languages import AUTO
from bot.views.chat.reminders import state_of
from bot.views.parts.buttons import go, swap
from bot.views.parts.phrases import minute_name
from bot.views.web.scenes import Choice, Control, Settings, Shape
from bot.views.web.text import line
from bot.views.web.zones import zone_offer

_REMINDER_TIMES = range(0, 24 * 60, 30)
_MOST_PLACES = 8


def settings_view(reminder: Reminder, request: Request, saved: str) -> Reply:
    player, now = reminder.overview.player, reminder.overview.now
    aids = player.aids
    groups = [
        [
            _language(player),
            _zone(player, request.page.zone if request.page else "", now),
            *([_reminder(reminder), _pause(reminder)] if request.abilities.can_message else []),
        ],
        [
            _logic(aids.logic),
            _aid(
                "notes",
                aids.notes,
                tr("Notes"),
                tr("The board lists what is out, what is in and what is placed."),
            ),
        ],
        [_colorblind(player), _theme()],
    ]
    return Reply(
        "",
        [[go(tr("Account and data"), "privacy")]],
        title=tr("Settings"),
        scene=Settings(kind="settings", groups=groups, saved=saved),
        here=routes.GO(routes.Link("settings")),
    )


def places_view(found: Mapping[str, str]) -> Reply:
    """The zones that a search has found, each with its label."""
    places = islice(found.items(), _MOST_PLACES)
    return Reply(
        tr("Tap the place whose clock matches yours."),
        [[Button(label, routes.ZONE(zone)) for zone, label in places]],
    )


def jump_view(jump: DayJump, zone: str, now: Moment) -> Reply:
    yes = Button(tr("Yes, move my day"), routes.MOVE(jump.to, zone), Tone.DANGER)
    no = swap(tr("No, keep my day"), "settings")
    return replace(zones.jump_view(jump, zone, now), buttons=[[no, yes]], asks="")


def _control(
    name: str, shape: Shape, label: str, about: str, choices: Mapping[str, str], chosen: str
) -> Control:
    """`choices` has a label for each button's data."""
    return Control(
        name=name,
        shape=shape,
        label=label,
        about=line(about) if about else [],
        choices=[Choice(press=press, label=text) for press, text in choices.items()],
        chosen=chosen,
    )


def _switch(name: str, label: str, about: str, on: bool, off_data: str, on_data: str) -> Control:
    choices = {off_data: "", on_data: ""}
    return _control(name, "switch", label, about, choices, on_data if on else off_data)


def _aid(name: str, on: bool, label: str, about: str) -> Control:
    return _switch(name, label, about, on, routes.AID(name, "off"), routes.AID(name, "on"))


def _language(player: Player) -> Control:
    names = {AUTO: tr("Follow my app"), **offered()}
    choices = {routes.LANGUAGE(code): name for code, name in names.items()}
    chosen = routes.LANGUAGE(player.chosen_language if player.chosen_language in names else AUTO)
    return _control("language", "menu", "🌐 " + tr("Language"), "", choices, chosen)


def _zone(player: Player, device_zone: str, now: Moment) -> Control:
    offers = [button for row in zone_offer(player, device_zone, now).buttons for button in row]
    choices = {routes.ZONE(device_zone): button.label for button in offers}
    about = zones.following(player.calendar.zone, now)
    return _control("zone", "search", tr("Time zone"), about, choices, routes.ZONE(zones.ASK))


def _reminder(reminder: Reminder) -> Control:
    """A time that was typed in a chat is listed too, with its zone if that is another."""
    schedule, own = reminder.schedule, reminder.overview.player.calendar.zone
    minute = schedule.minute if schedule and not schedule.obstacle else None
    chosen = routes.UNREMIND()
    choices, minutes = {chosen: tr_context("setting", "Off")}, set(_REMINDER_TIMES)
    if schedule and minute is not None and schedule.zone != own:
        chosen = routes.REMIND_IN(minute, schedule.zone)
        choices[chosen] = zones.time_in(minute, schedule.zone)
    elif minute is not None:
        chosen = routes.REMIND(minute, "")
        minutes.add(minute)
    choices |= {routes.REMIND(each, ""): minute_name(each) for each in sorted(minutes)}
    return _control("reminder", "menu", tr("Reminder"), state_of(reminder), choices, chosen)


def _pause(reminder: Reminder) -> Control:
    """The page hides a switch that is neither on nor off."""
    off, on = routes.PAUSE(False), routes.PAUSE(True)
    switch = _switch("pause", tr("Pause until I play"), "", reminder.paused, off, on)
    if not reminder.schedule or reminder.schedule.obstacle:
        switch["chosen"] = ""
    return switch


def _logic(level: Logic) -> Control:
    labels = {
        Logic.OFF: tr_context("setting", "Off"),
        Logic.WARN: tr_context("logic check", "Warn"),
        Logic.STRICT: tr_context("logic check", "Strict"),
    }
    choices = {routes.AID("logic", each): label for each, label in labels.items()}
    chosen = routes.AID("logic", level)
    return _control("logic", "radios", tr("Logic check"), tr(LOGIC[level]), choices, chosen)


def _colorblind(player: Player) -> Control:
    about = (
        tr("Bigger symbols, and a number on every peg, here and in the chat.")
        if player.style.pictured
        else tr("Bigger symbols, and a number on every peg. The chat keeps its own style.")
    )
    off, on = routes.STYLE(Style.PICTURE), routes.STYLE(Style.COLORBLIND)
    return _switch("colorblind", tr("Colour-blind mode"), about, player.colorblind, off, on)


def _theme() -> Control:
    """The device keeps this one, so that the page has it before it is first painted."""
    choices = {
        "auto": tr_context("theme", "Automatic"),
        "light": tr_context("theme", "Light"),
        "dark": tr_context("theme", "Dark"),
    }
    return _control("theme", "radios", tr("Theme"), tr("For this device only."), choices, "")
