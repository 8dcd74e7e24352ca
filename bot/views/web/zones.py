"""Offering the time zone that a player's browser reports."""

from bot.chat import Button, Reply, Tone
from bot.engine.clocks import is_zone, same_clock
from bot.engine.days import Moment
from bot.languages import tr
from bot.places.labels import zone_label
from bot.service.core.players import Player
from bot.views import routes
from bot.views.parts.phrases import clock_time

NO_OFFER = Reply("")


def zone_offer(player: Player, device_zone: str, now: Moment) -> Reply:
    if not is_zone(device_zone) or same_clock(device_zone, player.calendar.zone, now):
        return NO_OFFER
    text = tr(
        "Is it {time} for you? New puzzles can come at your midnight.",
        time=clock_time(now, device_zone),
    )
    use = Button(
        tr("Use {zone} time", zone=zone_label(device_zone)),
        routes.MY_ZONE(device_zone),
        Tone.HIGHLIGHT,
    )
    return Reply(text, [[use]])
