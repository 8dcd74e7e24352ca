"""Setting up a chat's daily post. A button carries the whole plan so far."""

from collections.abc import Mapping, Sequence

from bot.chat import Button, Lack, Obstacle, Reply, Tone
from bot.engine.days import Moment, local_day
from bot.engine.zones import ZoneReading, zone_label
from bot.service.announce import Plan, Posts
from bot.service.core.schedules import Delivery, Schedule, Status
from bot.service.publishing import OFF
from bot.spans import Span, bold, clean, literal, mention
from bot.views import zones
from bot.views.parts.buttons import go, in_rows, route
from bot.views.parts.phrases import (
    clock_time,
    day_name,
    lines,
    listed,
    minute_name,
    not_a_time,
    paragraphs,
)
from bot.views.publishing import MAIN_CHAT, channel_name

# For an admin whom the platform does not vouch for, and short enough for a pop-up.
TYPE_IT_INSTEAD = Reply(
    "Only those who manage this chat can do that. Anonymous admin? A tap can't show me that, so "
    "reply to my message instead: /announce 9:00 London, /announce recap off or /announce off"
)

NO_ROLE = "0"
ADMINS_ONLY = Reply("Only those who manage this chat can change that.")
ONE_THING_AT_A_TIME = Reply(
    "Please set the shares and the daily post one after the other. Nothing was changed."
)
NONE_TO_STOP = Reply("The daily post is off already.")
NOT_A_ROOM = Reply(
    "The daily post is for a group or channel that I am in: send /announce there. "
    "For a daily nudge of your own, use /remind.",
    [[go("Remind me", "remind")]],
)
_REMOVED = "The daily post stopped because I was removed from the chat, which erased its settings."
_EXAMPLE = "/announce 9:30 pm new york"
_TIMES = (7 * 60, 8 * 60, 9 * 60, 12 * 60, 17 * 60, 20 * 60)
_OTHERS_SHOWN = 4
_OBSTACLES = {
    Obstacle.DELETED: "the channel or topic no longer exists",
    Obstacle.FORBIDDEN: "I lost the permission to post there",
    Obstacle.REMOVED: "I was removed from the chat",
    Obstacle.CLOSED: "the thread or topic was closed",
    Obstacle.BLOCKED: "I was blocked",
}
_DELIVERIES = {
    Status.SENDING: "is on its way",
    Status.SENT: "went out at {time}",
    Status.NEEDLESS: "was not needed",
    Status.RETRYING: "did not get through at {time}",
    Status.FAILED: "was refused at {time}",
}


def plan_route(plan: Plan, name: str = "post") -> str:
    """Button data that lacks only a last part, the zone."""
    minute = "" if plan.minute is None else plan.minute
    recap = "" if plan.recap is None else int(plan.recap)
    name = "postmove" if plan.moving else name
    return route(name, plan.channel, minute, recap, NO_ROLE if plan.role == "" else plan.role or "")


def plan_button(label: str, plan: Plan, tone: Tone = Tone.PLAIN) -> Button:
    return Button(label, route(plan_route(plan), plan.zone or ""), tone)


def setting_view(posts: Posts, channel: str, labels: Mapping[str, str], now: Moment) -> Reply:
    """`labels` name the channels on buttons, where a mention would not show."""
    post = posts.active.get(channel)
    others = [other for other in posts.active.values() if other is not post][:_OTHERS_SHOWN]
    elsewhere = lines(*(_headline(other, posts) for other in others))
    names = {"": MAIN_CHAT, **labels, **posts.names}
    manage = [
        Button(
            clean(f"Manage {names.get(other.channel, 'the other post')}"),
            route("posted", other.channel),
        )
        for other in others
    ]
    more = [*manage, Button("Members' shares", route("sharing", channel, ""))]
    if not post:
        asking, moving = ask_time(Plan(channel)), Plan(channel, moving=True)
        move = [plan_button("Move it here", moving, Tone.GO)] if posts.moved_by(moving) else []
        text = paragraphs(
            _REMOVED if posts.removed else "There is no daily post here.", asking.text, elsewhere
        )
        return Reply(text, [*asking.buttons, *in_rows([*move, *more], 2)])
    plan = Plan(channel, post.minute)
    details = lines(
        _headline(post, posts),
        f"Yesterday's recap: {'on' if post.recap else 'off'}",
        f"Pings {mention(Span.ROLE, post.role)}" if post.role else None,
        _next(post, now),
        _last(post, posts.last.get(post.id), now),
    )
    rows = [
        [plan_button("Resume", plan, Tone.GO)]
        if post.obstacle and not _beyond_repair(post)
        else [],
        [
            Button("Preview", route("preview", channel), Tone.HIGHLIGHT),
            plan_button("Change time", Plan(channel)),
        ],
        [
            plan_button(
                f"Turn recap {'off' if post.recap else 'on'}", plan._replace(recap=not post.recap)
            ),
            Button("Stop", route("unpost", channel), Tone.DANGER),
        ],
    ]
    return Reply(paragraphs(details, elsewhere), [*rows, *in_rows(more, 2)])


def saved_view(
    posts: Posts, channel: str, lacks: Sequence[Lack], labels: Mapping[str, str], now: Moment
) -> Reply:
    setting = setting_view(posts, channel, labels, now)
    wishes = lines(*(f"Without the {_named([lack])} permission, {lack.cost}." for lack in lacks))
    return Reply(paragraphs(f"Done! {setting.text}", wishes), setting.buttons)


def sharing_view(posts: Posts, channel: str) -> Reply:
    if posts.sharing in (None, OFF):
        state = "are turned off" if posts.sharing else "go wherever they are sent"
    else:
        state = f"go to {_where(posts.sharing or '', posts)}"
    choices = {"anywhere": ("Anywhere", None), "here": ("Only here", channel), "off": ("Off", OFF)}
    row = [
        Button(
            label,
            route("sharing", channel, choice),
            Tone.HIGHLIGHT if value == posts.sharing else Tone.PLAIN,
        )
        for choice, (label, value) in choices.items()
    ]
    back = Button("‹ Daily post", route("posted", channel))
    return Reply(f"Members' shares, challenges and shared boards {state}.", [row, [back]])


def stopped_view(post: Schedule, posts: Posts) -> Reply:
    again = plan_button("Start it again", Plan(post.channel, post.minute))
    return Reply(f"The daily post in {_where(post.channel, posts)} is off.", [[again]])


def ask_time(plan: Plan, unread: str = "") -> Reply:
    text = lines(
        not_a_time(unread) if unread else None,
        f"When should I post each day? Tap a time, or type one with a city: {_EXAMPLE}",
    )
    # A route of their own, which tells that a reply to this message is a time.
    plans = {minute_name(minute): plan._replace(minute=minute) for minute in _TIMES}
    times = [
        Button(label, route(plan_route(p, "postat"), plan.zone or "")) for label, p in plans.items()
    ]
    return Reply(text, in_rows(times, 3))


def ask_zone(plan: Plan) -> str:
    when = "Post" if plan.minute is None else minute_name(plan.minute)
    return lines(
        f"{when} in which time zone? New puzzles will follow it here too.",
        f"Tap below, or type it: {_EXAMPLE}",
    )


def which_zone_view(
    plan: Plan, words: str, reading: ZoneReading, other: str | None, now: Moment
) -> Reply:
    """`words` came with the time, and `other` is the zone that was given apart from it."""
    if not other:
        return zones.unclear_view(words, reading, now, plan_route(plan))
    if reading.known:
        problem = f"{literal(words)} is not {zone_label(other)} time."
    else:
        problem = f"I don't understand {literal(words)}."
    offered = (other, *reading.choices) if reading.known else (other,)
    text = lines(f"{problem} Nothing is saved yet.", ask_zone(plan))
    return zones.choices_view(text, offered, plan_route(plan), now)


def lacking_view(channel: str, lacks: Sequence[Lack], retry: str) -> Reply:
    where = mention(Span.CHANNEL, channel)
    text = f"I can't post in {where} yet. Please give me {_named(lacks)} there, then try again."
    return Reply(text, [[Button("Try again", retry, Tone.GO)]], vital=True)


def invite_view(link: str) -> Reply:
    return Reply(
        lines(
            "This server has my commands, but I am not a member of it, so I can't post here yet.",
            f"1. Open {link}",
            "2. Choose this server, and authorise me.",
            "3. Send /announce again.",
        )
    )


def unknown(kind: str, text: str) -> Reply:
    return Reply(f"I can't use {literal(text)} as the {kind}. Please choose from the suggestions.")


def _beyond_repair(post: Schedule) -> bool:
    return post.obstacle == Obstacle.DELETED.value


def _named(lacks: Sequence[Lack]) -> str:
    return listed([bold(lack.permission) for lack in lacks])


def _where(channel: str, posts: Posts) -> str:
    if posts.names and not channel:
        return MAIN_CHAT
    return channel_name(channel, posts.names.get(channel, ""))


def _headline(post: Schedule, posts: Posts) -> str:
    when = f"{minute_name(post.minute or 0)}, {zone_label(post.zone)} time"
    paused = f" is paused: {_OBSTACLES[Obstacle(post.obstacle)]}." if post.obstacle else ""
    return f"Daily post in {_where(post.channel, posts)} at {bold(when)}{paused}"


def _next(post: Schedule, now: Moment) -> str:
    if post.obstacle or post.due_at is None:
        return (
            "Stop it, and set up another."
            if _beyond_repair(post)
            else "Mend that, then tap Resume."
        )
    day = day_name(local_day(post.due_at, post.zone), local_day(now, post.zone))
    return f"Next post: {day} at {clock_time(post.due_at, post.zone)}"


def _last(post: Schedule, delivery: Delivery | None, now: Moment) -> str | None:
    if not delivery:
        return None
    day = day_name(delivery.day, local_day(now, post.zone))
    how = _DELIVERIES[Status(delivery.status)].format(time=clock_time(delivery.at, post.zone))
    trying = delivery.status == Status.RETRYING and day == "today"
    return f"The post for {day} {how}.{' I keep trying.' if trying else ''}"
