"""Linking and unlinking a player's platforms."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone
from bot.engine.days import Moment
from bot.engine.variants import DAILIES
from bot.engine.weeks import WEEKLY
from bot.languages import tr, tr_context, translatable
from bot.places.labels import zone_label
from bot.service.core.players import Player
from bot.service.linking import LINK_CODE_TTL, LinkProblem, Proposal, Side
from bot.spans import bold, literal
from bot.views import routes
from bot.views.chat.zones import day_ends
from bot.views.parts import buttons
from bot.views.parts.phrases import capital, duration, lines, listed, paragraphs

_PROBLEMS = {
    LinkProblem.UNKNOWN: translatable(
        "That code is wrong, used or too old. Send /link where you began for a new one."
    ),
    LinkProblem.TOO_MANY_TRIES: translatable(
        "That was too many wrong codes. Please wait {duration}."
    ),
    LinkProblem.OWN: translatable("That is your own code. Send it to me on your other platform."),
    LinkProblem.SAME_PLATFORM: translatable(
        "I link only one account from each platform, so not those two."
    ),
}


def exposed() -> Reply:
    return Reply(
        tr(
            "Everyone here can see that code, so I have cancelled it. Get a new one, and send "
            "it in our private chat."
        ),
        [[buttons.go(tr("Open private chat"), "play")]],
    )


def code_view(code: str, side: Side) -> Reply:
    grouped = "-".join(code[start : start + 4] for start in range(0, len(code), 4))
    linked = len(side.platforms) > 1
    text = paragraphs(
        tr("You play as one on {platforms}.", platforms=named(side.platforms)) if linked else None,
        tr(
            "To keep one streak on Discord, Telegram and the terminal, send me this line on "
            "the other:"
        ),
        literal(f"/link {grouped}"),
        tr(
            "It works once, for {duration}. Show it to nobody: it opens all your games.",
            duration=duration(LINK_CODE_TTL),
        ),
    )
    unlink = [Button(tr("Unlink"), routes.UNLINK("", None), Tone.DANGER)] if linked else []
    return Reply(text, [[*unlink, buttons.back()]])


def problem_view(problem: LinkProblem) -> Reply:
    return Reply(tr(_PROBLEMS[problem], duration=duration(LINK_CODE_TTL)))


def proposal_view(proposal: Proposal, way_back: str) -> Reply:
    zone = zone_label(proposal.merged.calendar.zone)
    histories = [(named(side.platforms), side.player) for side in proposal.sides]
    text = paragraphs(
        tr("Join these into one player? Every game is kept. Confirm only if both are yours."),
        *(
            lines(bold(capital(title)), _summary(player, proposal))
            for title, player in (
                *histories,
                (tr_context("both accounts", "Together"), proposal.merged),
            )
        ),
        tr("Your puzzles and any reminder will follow {zone} time.", zone=zone),
        day_ends(proposal.jump) if proposal.jump else None,
    )
    confirm = Button(tr("Confirm"), routes.LINK(proposal.digest), Tone.GO)
    return Reply(text, [[confirm, buttons.swap(tr("Cancel"), way_back)]])


def linked_view(platforms: Sequence[str]) -> Reply:
    return Reply(
        tr("Linked! You have one streak on {platforms}.", platforms=named(platforms)),
        [[buttons.back()]],
    )


def keeper_view(side: Side, here: str, now: Moment, way_back: str) -> Reply:
    if len(side.platforms) < 2:
        return Reply(tr("You are not linked to another platform."), [[buttons.back()]])
    others = [platform for platform in side.platforms if platform != here]
    choices = [
        [
            Button(
                tr("Keep it on {platforms}", platforms=named(keepers)),
                routes.UNLINK(keepers[0], int(now)),
            )
        ]
        for keepers in ([here], others)
    ]
    text = tr("Which side keeps your history? The other starts afresh.")
    return Reply(text, [*choices, [buttons.swap(tr("Stay linked"), way_back)]])


def unlinked_view(fresh: Sequence[str]) -> Reply:
    text = tr(
        "Unlinked. You start afresh on {platforms}, and any reminder there has stopped.",
        platforms=named(fresh),
    )
    return Reply(text, [[buttons.back()]], signs_out=True)


def named(platforms: Sequence[str]) -> str:
    return listed(
        [tr("the terminal") if name == "terminal" else name.title() for name in platforms]
    )


def _summary(player: Player, proposal: Proposal) -> str:
    rows = []
    for variant in DAILIES:
        if played := player.record(variant).played:
            current, best = player.streak(variant, proposal.now, proposal.pardoned)
            rows.append(
                tr(
                    "{game}: played {played}, streak {current}, best {best}",
                    game=tr(variant.name),
                    played=played,
                    current=current,
                    best=best,
                )
            )
    if weeks := player.weeks.played:
        solved = player.weeks.solved
        rows.append(
            tr(
                "{game}: solved {solved} of {played}",
                game=tr(WEEKLY.name),
                solved=solved,
                played=weeks,
            )
        )
    return lines(*rows) or tr("No dailies yet")
