"""Linking and unlinking a player's platforms."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone
from bot.engine.days import Moment
from bot.engine.variants import DAILIES
from bot.engine.zones import zone_label
from bot.service.core.players import Player
from bot.service.linking import LINK_CODE_TTL, LinkProblem, Proposal, Side
from bot.spans import bold, literal
from bot.views.parts import buttons
from bot.views.parts.buttons import route
from bot.views.parts.phrases import duration, lines, listed, paragraphs

_PROBLEMS = {
    LinkProblem.UNKNOWN: (
        "That code is wrong, used or too old. Send /link where you began for a new one."
    ),
    LinkProblem.TOO_MANY_TRIES: (
        f"That was too many wrong codes. Please wait {duration(LINK_CODE_TTL)}."
    ),
    LinkProblem.OWN: "That is your own code. Send it to me on your other platform.",
    LinkProblem.SAME_PLATFORM: "I link only one account from each platform, so not those two.",
}
EXPOSED = Reply(
    "Everyone here can see that code, so I have cancelled it. "
    "Get a new one, and send it in our private chat.",
    [[buttons.go("Open private chat", "play")]],
)


def code_view(code: str, side: Side) -> Reply:
    grouped = "-".join(code[start : start + 4] for start in range(0, len(code), 4))
    linked = len(side.platforms) > 1
    text = paragraphs(
        f"You play as one on {named(side.platforms)}." if linked else None,
        "To keep one streak on Discord, Telegram and the terminal, send me this line on the other:",
        literal(f"/link {grouped}"),
        f"It works once, for {duration(LINK_CODE_TTL)}. "
        "Show it to nobody: it opens all your games.",
    )
    unlink = [Button("Unlink", route("unlink", "", ""), Tone.DANGER)] if linked else []
    return Reply(text, [[*unlink, buttons.BACK]])


def problem_view(problem: LinkProblem) -> Reply:
    return Reply(_PROBLEMS[problem])


def proposal_view(proposal: Proposal) -> Reply:
    zone = zone_label(proposal.merged.calendar.zone)
    histories = [(named(side.platforms), side.player) for side in proposal.sides]
    text = paragraphs(
        "Join these into one player? Every game is kept. Confirm only if both are yours.",
        *(
            lines(bold(title[0].upper() + title[1:]), _summary(player, proposal))
            for title, player in (*histories, ("Together", proposal.merged))
        ),
        f"Your puzzles and any reminder will follow {zone} time.",
    )
    confirm = Button("Confirm", route("link", proposal.digest), Tone.GO)
    return Reply(text, [[confirm, buttons.swap("Cancel", "play")]])


def linked_view(platforms: Sequence[str]) -> Reply:
    return Reply(f"Linked! You have one streak on {named(platforms)}.", [[buttons.BACK]])


def keeper_view(side: Side, here: str, now: Moment) -> Reply:
    if len(side.platforms) < 2:
        return Reply("You are not linked to another platform.", [[buttons.BACK]])
    others = [platform for platform in side.platforms if platform != here]
    choices = [
        [Button(f"Keep it on {named(keepers)}", route("unlink", keepers[0], int(now)))]
        for keepers in ([here], others)
    ]
    text = "Which side keeps your history? The other starts afresh."
    return Reply(text, [*choices, [buttons.swap("Stay linked", "play")]])


def unlinked_view(fresh: Sequence[str], on_web: bool) -> Reply:
    text = f"Unlinked. You start afresh on {named(fresh)}, and any reminder there has stopped."
    text = lines(text, "You are signed out here." if on_web else None)
    return Reply(text, [[buttons.BACK]], signs_out=True)


def named(platforms: Sequence[str]) -> str:
    return listed(["the terminal" if name == "terminal" else name.title() for name in platforms])


def _summary(player: Player, proposal: Proposal) -> str:
    rows = []
    for variant in DAILIES:
        if played := player.record(variant).played:
            current, best = player.streak(variant, proposal.now, proposal.outages)
            rows.append(f"{variant.name}: played {played}, streak {current}, best {best}")
    return lines(*rows) or "No dailies yet"
