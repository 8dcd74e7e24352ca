"""Setting a code for friends, passing it on, and seeing how they did."""

from collections.abc import Sequence

from bot.chat import Button, Need, Reply, Tone
from bot.engine.days import DAY
from bot.engine.rows import Pressed
from bot.engine.variants import VARIANTS, Code, Variant
from bot.engine.visible import VisibleGame
from bot.languages import tr, tr_plural, translatable
from bot.service.challenges import CHALLENGE_TTL, Attempt, Challenge, Progress
from bot.service.core.players import Style
from bot.service.core.visible import Note, VisibleBoard
from bot.spans import Span, bold, heading, literal, mention
from bot.views import routes
from bot.views.parts import buttons
from bot.views.parts.clues import code_text
from bot.views.parts.keypad import keypad, row_text
from bot.views.parts.modes import mode_buttons
from bot.views.parts.phrases import handful, lines, no_such_mode, number, paragraphs

_SLIPS = {
    Note.UNFILLED: translatable("Fill every slot first."),
    Note.ILLOGICAL: translatable("This mode's code has no repeats, so change a slot."),
    Note.TYPED: translatable("I put that in the row. Tap Check to make it your code."),
    Note.UNSEEN_ROW: translatable(
        "The row had changed on another board. Tap Check to make this your code."
    ),
}


def seen_by_all() -> Reply:
    return Reply(
        tr(
            "Everyone here can read what you type, so let's set the code in private. Choose a "
            "new one!"
        ),
        [[buttons.go(tr("Set a challenge"), "challenge", Tone.GO)]],
    )


def friends_view(own: Sequence[Challenge], unread: str, in_room: bool) -> Reply:
    text = paragraphs(
        no_such_mode(unread),
        lines(
            heading(tr("Challenge a friend")),
            tr("Choose a game, or type its code: /challenge red red green blue"),
        ),
        None if in_room else tr("With friends in a chat, /together opens one board for everyone."),
    )
    return Reply(text, friends_buttons(own), asks=routes.WHICH_CHALLENGE())


def friends_buttons(own: Sequence[Challenge]) -> list[Sequence[Button]]:
    results = [Button(tr("Results: {id}", id=c.id), routes.RESULTS(c.id)) for c in own]
    return [*mode_buttons("challenge", buttons.together()), results]


def draft_view(board: VisibleBoard, pressed: Pressed | None) -> Reply:
    game, style = board.game, board.player.style
    variant = game.variant
    if game.over:
        return _issued(game, board.dealt)
    text = paragraphs(lines(heading(draft_title(variant)), draft_task(variant)), draft_note(board))
    rows = [*keypad(game, style, pressed), [random_button(game)]]
    row = row_text(variant, game.row.pegs, style)
    return Reply(text, rows, glance=row, row_only=True, live=game.key)


def draft_title(variant: Variant) -> str:
    return tr("Set a code: {game}", game=tr(variant.name))


def draft_task(variant: Variant) -> str:
    if variant.repeats:
        return tr("Tap or type {pegs}, then Check.", pegs=handful(variant))
    return tr("Tap or type {pegs}, all different, then Check.", pegs=handful(variant))


def draft_note(board: VisibleBoard) -> str:
    return tr(_SLIPS[board.note]) if board.note in _SLIPS else ""


def random_button(draft: VisibleGame) -> Button:
    return Button(tr("Pick one at random"), routes.RANDOM(draft.key))


def with_command(words: str, data: str) -> str:
    """For a share that has no link to carry its button's data."""
    link = routes.GO.read(data)
    return lines(words, ("/" + " ".join(*link)).strip() if link else None)


def invitation_view(challenge: Challenge, cracked: int) -> Reply:
    who = literal(challenge.name) if challenge.name else tr("A friend")
    text = lines(
        tr(
            "{name} has a challenge for you: {game}",
            name=who,
            game=bold(tr(VARIANTS[challenge.variant].name)),
        ),
        tr("One try each, in private. Tap Play, or send /challenge {id}", id=challenge.id),
        tr("Cracked by {number} so far.", number=number(cracked))
        if cracked
        else tr("Nobody has cracked it yet."),
    )
    return Reply(text, [[_play(challenge.id)]], live=f"invite.{challenge.id}")


def progress_view(progress: Progress) -> Reply:
    challenge, friends, begun, solved = progress
    shown = [_how(friend, VARIANTS[challenge.variant]) for friend in friends]
    text = paragraphs(
        heading(
            tr(
                "Your challenge {id}: {game}",
                id=challenge.id,
                game=tr(VARIANTS[challenge.variant].name),
            )
        ),
        tr_plural(
            "{count} player began it, and {solved} solved it.",
            "{count} players began it, and {solved} solved it.",
            begun,
            solved=solved,
        )
        if friends
        else None,
        lines(*shown) or tr("Nobody has tried it yet."),
        tr("And {number} more.", number=begun - len(shown)) if begun > len(shown) else None,
    )
    again = Button(tr("Look again"), routes.RESULTS(challenge.id))
    return Reply(
        text, [*_passing_on(challenge.id, VARIANTS[challenge.variant]), [again, buttons.menu()]]
    )


def secret_view(variant: Variant, code: Code, style: Style) -> Reply:
    return Reply(tr("Your code is {pegs}", pegs=code_text(variant, code, style)))


def _issued(game: VisibleGame, dealt: bool) -> Reply:
    """People forward this message, so the code is behind a button."""
    challenge_id = game.serial
    text = paragraphs(
        lines(
            heading(tr("Your challenge is ready: {game}", game=tr(game.variant.name))),
            tr("The code is random, so you can play too.") if dealt else None,
        ),
        lines(
            tr_plural(
                "For {count} day, friends on any platform can send me:",
                "For {count} days, friends on any platform can send me:",
                CHALLENGE_TTL // DAY,
            ),
            literal(f"/challenge {challenge_id}"),
        )
        + mention(Span.LINK, _play(challenge_id).data),
    )
    own = _play(challenge_id) if dealt else Button(tr("Show my code"), routes.SECRET(challenge_id))
    results = Button(tr("See how it went"), routes.RESULTS(challenge_id))
    rows = [*_passing_on(challenge_id, game.variant), [own, results]]
    return Reply(text, rows, live=game.key, final=True)


def _passing_on(challenge_id: str, variant: Variant) -> list[list[Button]]:
    words = tr("Can you crack my code? {game}, one try.", game=tr(variant.name))
    return [
        [Button(tr("Post it here"), routes.INVITE(challenge_id), Tone.GO, needs=Need.ROOM)],
        [Button(tr("Send to a friend"), _play(challenge_id).data, Tone.GO, shares=words)],
    ]


def _play(challenge_id: str) -> Button:
    return buttons.go(tr("Play"), "challenge", Tone.GO, argument=challenge_id)


def _how(friend: Attempt, variant: Variant) -> str:
    name, turns = literal(friend.name or tr("Someone")), f"{friend.turn}/{variant.turns}"
    if not friend.over:
        return tr("{name} is at {turns}", name=name, turns=turns)
    if friend.won:
        return tr("{name} solved it in {turns}", name=name, turns=turns)
    lost = f"X/{variant.turns}"
    return tr("{name} ended at {turns}", name=name, turns=lost)
