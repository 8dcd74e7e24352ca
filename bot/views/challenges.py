"""Setting a code for friends, passing it on, and seeing how they did."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone
from bot.engine.days import DAY
from bot.engine.rows import Pressed
from bot.engine.variants import VARIANTS, Code, Variant
from bot.engine.visible import VisibleGame
from bot.service.challenges import CHALLENGE_TTL, Attempt, Challenge, Progress
from bot.service.core.players import Style
from bot.service.core.visible import Note, VisibleBoard
from bot.spans import Span, bold, literal, mention
from bot.views.parts import buttons
from bot.views.parts.buttons import route
from bot.views.parts.clues import code_text
from bot.views.parts.keypad import keypad, row_text
from bot.views.parts.modes import mode_buttons
from bot.views.parts.phrases import count, handful, lines, paragraphs
from bot.views.parts.styles import styled

_FRIENDS_SHOWN = 20
_SLIPS = {
    Note.UNFILLED: "Fill every slot first.",
    Note.ILLOGICAL: "This mode's code has no repeats, so change a slot.",
    Note.TYPED: "I put that in the row. Tap Check to make it your code.",
    Note.UNSEEN_ROW: "The row had changed on another board. Tap Check to make this your code.",
}
SEEN_BY_ALL = Reply(
    "Everyone here can read what you type, so let's set the code in private. Choose a new one!",
    [[buttons.go("Set a challenge", "challenge", Tone.GO)]],
)


def friends_view(own: Sequence[Challenge], unread: str = "") -> Reply:
    text = paragraphs(
        f"I have no mode called {literal(unread)}." if unread else None,
        lines(
            bold("Challenge a friend"),
            "Choose a game, or type its code: /challenge red red green blue",
        ),
        "With friends in a chat, /together opens one board for everyone.",
    )
    return Reply(text, friends_buttons(own), asks="challenge")


def friends_buttons(own: Sequence[Challenge]) -> list[Sequence[Button]]:
    results = [Button(f"Results: {c.id}", route("results", c.id)) for c in own]
    return [*mode_buttons("challenge"), results]


def draft_view(board: VisibleBoard, pressed: Pressed | None = None) -> Reply:
    game, style = board.game, board.player.style
    variant = game.variant
    if game.over:
        return _issued(game, board.dealt)
    text = paragraphs(lines(bold(draft_title(variant)), draft_task(variant)), draft_note(board))
    rows = [*keypad(game, style, pressed), [random_button(game)]]
    row = row_text(variant, game.row.pegs, style)
    return styled(Reply(text, rows, glance=row, row_only=True, live=game.key), style)


def draft_title(variant: Variant) -> str:
    return f"Set a code: {variant.name}"


def draft_task(variant: Variant) -> str:
    different = "" if variant.repeats else ", all different"
    return f"Tap or type {handful(variant)}{different}, then Check."


def draft_note(board: VisibleBoard) -> str:
    return _SLIPS.get(board.note, "") if board.note else ""


def random_button(draft: VisibleGame) -> Button:
    return Button("Pick one at random", route("random", draft.key))


def with_command(words: str, data: str) -> str:
    """For a share that has no link to carry its button's data."""
    return lines(words, data and "/" + data.removeprefix("go:").replace("-", " ", 1))


def invitation_view(challenge: Challenge, cracked: int) -> Reply:
    who = literal(challenge.name) if challenge.name else "A friend"
    text = lines(
        f"{who} has a challenge for you: {bold(VARIANTS[challenge.variant].name)}",
        f"One try each, in private. Tap Play, or send /challenge {challenge.id}",
        f"Cracked by {cracked:,} so far." if cracked else "Nobody has cracked it yet.",
    )
    return Reply(text, [[_play(challenge.id)]], live=f"invite.{challenge.id}")


def progress_view(progress: Progress) -> Reply:
    challenge, friends = progress
    shown = [
        f"{literal(friend.name or 'Someone')} {_how(friend, VARIANTS[challenge.variant])}"
        for friend in friends[:_FRIENDS_SHOWN]
    ]
    solved = sum(friend.won for friend in friends)
    text = paragraphs(
        bold(f"Your challenge {challenge.id}: {VARIANTS[challenge.variant].name}"),
        f"{count(len(friends), 'player')} began it, and {solved} solved it." if friends else None,
        lines(*shown) or "Nobody has tried it yet.",
        f"And {len(friends) - len(shown)} more." if len(friends) > len(shown) else None,
    )
    again = Button("Look again", route("results", challenge.id))
    return Reply(
        text, [*_passing_on(challenge.id, VARIANTS[challenge.variant]), [again, buttons.MENU]]
    )


def secret_view(variant: Variant, code: Code, style: Style) -> Reply:
    return Reply(f"Your code is {code_text(variant, code, style)}")


def _issued(game: VisibleGame, dealt: bool) -> Reply:
    """People forward this message, so the code is behind a button."""
    challenge_id = game.serial
    text = paragraphs(
        lines(
            bold(f"Your challenge is ready: {game.variant.name}"),
            "The code is random, so you can play too." if dealt else None,
        ),
        lines(
            f"For {CHALLENGE_TTL // DAY} days, friends on any platform can send me:",
            literal(f"/challenge {challenge_id}"),
        )
        + mention(Span.LINK, _play(challenge_id).data),
    )
    own = _play(challenge_id) if dealt else Button("Show my code", route("secret", challenge_id))
    results = Button("See how it went", route("results", challenge_id))
    rows = [*_passing_on(challenge_id, game.variant), [own, results]]
    return Reply(text, rows, live=game.key, final=True)


def _passing_on(challenge_id: str, variant: Variant) -> list[list[Button]]:
    words = f"Can you crack my code? {variant.name}, one try."
    return [
        [Button("Post it here", route("invite", challenge_id), Tone.GO, needs_room=True)],
        [Button("Send to a friend", _play(challenge_id).data, Tone.GO, shares=words)],
    ]


def _play(challenge_id: str) -> Button:
    return buttons.go("Play", f"challenge-{challenge_id}", Tone.GO)


def _how(friend: Attempt, variant: Variant) -> str:
    used = f"{friend.turn}/{variant.turns}"
    if friend.over:
        return f"solved it in {used}" if friend.won else f"ended at X/{variant.turns}"
    return f"is at {used}"
