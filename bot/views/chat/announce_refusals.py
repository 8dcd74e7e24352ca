"""Why /announce cannot do what was asked."""

from collections.abc import Sequence

from bot.chat import Button, Lack, Reply, Tone
from bot.languages import tr, tr_context
from bot.spans import Span, bold, literal, mention
from bot.views.parts.buttons import go
from bot.views.parts.phrases import (
    lines,
    listed,
)


def type_it_instead() -> Reply:
    """A pop-up for any member, since an anonymous admin's tap looks just like theirs."""
    return Reply(tr("Only admins can change that. If you are one, reply with the command."))


def admins_only() -> Reply:
    return Reply(tr("Only those who manage this chat can change that."))


def none_to_stop() -> Reply:
    return Reply(tr("The daily post is off already."))


def not_a_room() -> Reply:
    return Reply(
        tr(
            "The daily post is for a group or channel that I am in: send /announce there. For "
            "a daily nudge of your own, use /remind."
        ),
        [[go(tr("Remind me"), "remind")]],
    )


def lacking_view(channel: str, lacks: Sequence[Lack], retry: str) -> Reply:
    where = mention(Span.CHANNEL, channel)
    text = tr(
        "I can't post in {channel} yet. Please give me {permission} there, then try again.",
        channel=where,
        permission=permissions(lacks),
    )
    return Reply(text, [[Button(tr("Try again"), retry, Tone.GO)]], vital=True)


def invite_view(link: str) -> Reply:
    return Reply(
        lines(
            tr(
                "This server has my commands, but I am not a member of it, "
                "so I can't post here yet."
            ),
            tr("1. Open {link}", link=link),
            tr("2. Choose this server, and authorise me."),
            tr("3. Send /announce again."),
        )
    )


def unknown_channel(text: str) -> Reply:
    return Reply(
        lines(
            tr(
                "I can't use {text} as the channel. Please choose from the suggestions.",
                text=literal(text),
            ),
            tr(
                "If it is not among them, give me {permission} there.",
                permission=bold(tr_context("Discord permission", "View Channel")),
            ),
        )
    )


def unknown_role(text: str) -> Reply:
    return Reply(
        tr(
            "I can't use {text} as the role. Please choose from the suggestions.",
            text=literal(text),
        )
    )


def permissions(lacks: Sequence[Lack]) -> str:
    return listed([bold(lack.permission) for lack in lacks])
