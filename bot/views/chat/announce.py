"""A chat's daily post as its admins see it."""

from collections.abc import Mapping, Sequence

from bot.chat import Button, Lack, Reply, Tone
from bot.engine.days import Moment, local_day
from bot.languages import tr, translatable
from bot.posting import Obstacle
from bot.service.announce import Plan, Posts
from bot.service.core.day_jump import DayJump
from bot.service.core.schedules import Delivery, Schedule, Status
from bot.spans import Span, bold, clean, mention
from bot.views import routes
from bot.views.chat import zones
from bot.views.chat.announce_plan import ask_time, ask_zone, plan_button, plan_data
from bot.views.chat.announce_refusals import permissions
from bot.views.chat.publishing import main_chat, where_in
from bot.views.parts.buttons import in_rows
from bot.views.parts.phrases import (
    clock_time,
    day_name,
    lines,
    paragraphs,
)

_OTHERS_SHOWN = 4
_OBSTACLES = {
    # Translators: these five are the {reason} for which a daily post is paused.
    Obstacle.DELETED: translatable("the channel or topic no longer exists"),
    Obstacle.FORBIDDEN: translatable("I lost the permission to post there"),
    Obstacle.REMOVED: translatable("I was removed from the chat"),
    Obstacle.CLOSED: translatable("the thread or topic was closed"),
    Obstacle.BLOCKED: translatable("I was blocked"),
}
_DELIVERIES = {
    # Translators: {day} is "today", "yesterday" or a date.
    Status.SENDING: translatable("The post for {day} is on its way."),
    Status.SENT: translatable("The post for {day} went out at {time}."),
    Status.NEEDLESS: translatable("The post for {day} was not needed."),
    Status.RETRYING: translatable("The post for {day} did not get through at {time}."),
    Status.FAILED: translatable("The post for {day} was refused at {time}."),
    Status.UNCONFIRMED: translatable(
        "The post for {day} may not have got through. I sent it twice."
    ),
}


def _removed() -> str:
    return tr(
        "The daily post stopped because I was removed from the chat, which erased its settings."
    )


def setting_view(posts: Posts, channel: str, labels: Mapping[str, str], now: Moment) -> Reply:
    """`labels` name the channels on buttons, where a mention would not show."""
    post = posts.active.get(channel)
    others = [other for other in posts.active.values() if other is not post][:_OTHERS_SHOWN]
    elsewhere = lines(*(_headline(other, posts) for other in others))
    names = {"": main_chat(), **labels, **posts.names}
    manage = [
        Button(
            clean(
                tr("Manage {channel}", channel=names[other.channel])
                if other.channel in names
                else tr("Manage the other post")
            ),
            routes.POSTED(other.channel),
        )
        for other in others
    ]
    more = [
        *manage,
        Button(tr("Members' shares"), routes.SHARING(channel, "")),
        Button("🌐 " + tr("Language"), routes.CHAT_LANGUAGE("")),
    ]
    if not post:
        asking, moving = ask_time(Plan(channel)), Plan(channel, moving=True)
        move = [plan_button(tr("Move it here"), moving, Tone.GO)] if posts.moved_by(moving) else []
        text = paragraphs(
            _removed() if posts.removed else tr("There is no daily post here."),
            asking.text,
            elsewhere,
        )
        return Reply(text, [*asking.buttons, *in_rows([*move, *more], 2)])
    plan = Plan(channel, post.minute)
    details = lines(
        _headline(post, posts),
        tr("Yesterday's recap: on") if post.recap else tr("Yesterday's recap: off"),
        tr("Pings {role}", role=mention(Span.ROLE, post.role)) if post.role else None,
        _next(post, now),
        _last(post, posts.last.get(post.id), now),
    )
    rows = [
        [plan_button(tr("Resume"), plan, Tone.GO)]
        if post.obstacle and not _beyond_repair(post)
        else [],
        [
            Button(tr("Preview"), routes.PREVIEW(channel), Tone.HIGHLIGHT),
            plan_button(tr("Change time"), Plan(channel)),
        ],
        [
            plan_button(
                tr("Turn recap off") if post.recap else tr("Turn recap on"),
                plan._replace(recap=not post.recap),
            ),
            Button(tr("Stop"), routes.UNPOST(channel), Tone.DANGER),
        ],
    ]
    return Reply(paragraphs(details, elsewhere), [*rows, *in_rows(more, 2)])


def saved_view(
    posts: Posts, channel: str, lacks: Sequence[Lack], labels: Mapping[str, str], now: Moment
) -> Reply:
    setting = setting_view(posts, channel, labels, now)
    wishes = lines(
        *(
            tr(
                "Without the {permission} permission, {cost}.",
                permission=permissions([lack]),
                cost=lack.cost,
            )
            for lack in lacks
        )
    )
    return Reply(paragraphs(tr("Done!") + " " + setting.text, wishes), setting.buttons)


def zone_question(posts: Posts, channel: str, now: Moment) -> Reply:
    post = posts.active[channel]
    plan = Plan(channel, post.minute)
    text = paragraphs(_saved(post, posts), ask_zone(plan))
    return zones.regions_view(text, plan_data(plan), post.zone, now)


def jump_view(posts: Posts, channel: str, jump: DayJump) -> Reply:
    post = posts.active[channel]
    warning = tr(
        "Should members' puzzles follow that clock too? It would end their day now, and their "
        "date cannot go back. Streaks are safe."
    )
    yes = Button(
        tr("Yes, move their day"), routes.CHAT_MOVE(channel, jump.to, post.zone), Tone.DANGER
    )
    text = paragraphs(_saved(post, posts), lines(warning, bold(zones.dates_of(jump))))
    return Reply(text, [[yes, Button(tr("No, keep their day"), routes.POSTED(channel))]])


def _saved(post: Schedule, posts: Posts) -> str:
    return tr("Done!") + " " + _headline(post, posts)


def stopped_view(post: Schedule, posts: Posts) -> Reply:
    again = plan_button(tr("Start it again"), Plan(post.channel, post.minute))
    return Reply(
        tr("The daily post in {channel} is off.", channel=where_in(post.channel, posts)), [[again]]
    )


def _beyond_repair(post: Schedule) -> bool:
    return post.obstacle == Obstacle.DELETED.value


def _headline(post: Schedule, posts: Posts) -> str:
    channel, time = where_in(post.channel, posts), bold(zones.time_in(post.minute or 0, post.zone))
    if not post.obstacle:
        return tr("Daily post in {channel} at {time}", channel=channel, time=time)
    reason = tr(_OBSTACLES[Obstacle(post.obstacle)])
    return tr(
        "Daily post in {channel} at {time} is paused: {reason}.",
        channel=channel,
        time=time,
        reason=reason,
    )


def _next(post: Schedule, now: Moment) -> str:
    if post.obstacle or post.due_at is None:
        return (
            tr("Stop it, and set up another.")
            if _beyond_repair(post)
            else tr("Mend that, then tap Resume.")
        )
    day = day_name(local_day(post.due_at, post.zone), local_day(now, post.zone))
    return tr("Next post: {day} at {time}", day=day, time=clock_time(post.due_at, post.zone))


def _last(post: Schedule, delivery: Delivery | None, now: Moment) -> str | None:
    if not delivery:
        return None
    today, time = local_day(now, post.zone), clock_time(delivery.at, post.zone)
    said = tr(_DELIVERIES[Status(delivery.status)], day=day_name(delivery.day, today), time=time)
    trying = delivery.status == Status.RETRYING and delivery.day == today
    return said + " " + tr("I keep trying.") if trying else said
