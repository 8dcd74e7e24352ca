"""Setting a code for friends, and seeing how they did."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone
from bot.engine.days import DAY
from bot.engine.rows import Pressed
from bot.engine.variants import VARIANTS, Code, Variant
from bot.engine.visible import VisibleGame
from bot.languages import tr, tr_plural, translatable
from bot.service.challenges import CHALLENGE_TTL, Attempt, Challenge, Progress
from bot.service.core.players import Style
from bot.service.core.visible import Note, VisibleBoard
from bot.service.web import WebBoard
from bot.spans import Span, heading, literal, mention
from bot.views import routes
from bot.views.chat import invitations, own_challenges
from bot.views.parts import buttons
from bot.views.parts.clues import code_text
from bot.views.parts.keypad import keypad, row_text
from bot.views.parts.modes import mode_buttons
from bot.views.parts.phrases import handful, lines, no_such_mode, paragraphs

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


def friends_view(open_challenges: int, unread: str, in_room: bool) -> Reply:
    text = paragraphs(
        no_such_mode(unread),
        lines(
            heading(tr("Challenge a friend")),
            tr("Choose a game, or type its code: /challenge red red green blue"),
        ),
        None if in_room else tr("With friends in a chat, /together opens one board for everyone."),
    )
    return Reply(text, friends_buttons(open_challenges), asks=routes.WHICH_CHALLENGE())


def friends_buttons(open_challenges: int) -> list[Sequence[Button]]:
    modes = mode_buttons("challenge", buttons.together())
    return [*modes, own_challenges.list_button(open_challenges)]


def draft_view(board: VisibleBoard, pressed: Pressed | None) -> Reply:
    game, style = board.game, board.player.style
    variant = game.variant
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


def progress_view(progress: Progress, web: WebBoard) -> Reply:
    challenge = progress.challenge
    text = paragraphs(
        heading(progress_title(challenge)),
        results(progress),
        _ways_in(tr("Friends can send me:"), challenge.id, web),
    )
    again = Button(tr("Look again"), routes.RESULTS(challenge.id))
    rows = [
        *_passing_on(challenge.id, VARIANTS[challenge.variant], web),
        [own_button(challenge.id, challenge.dealt), again],
        [all_button(), buttons.menu()],
    ]
    return Reply(text, rows)


def progress_title(challenge: Challenge) -> str:
    game = tr(VARIANTS[challenge.variant].name)
    return tr("Your challenge {id}: {game}", id=challenge.id, game=game)


def results(progress: Progress) -> str:
    challenge, friends, begun, solved = progress
    shown = [_how(friend, VARIANTS[challenge.variant]) for friend in friends]
    return paragraphs(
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


def secret_view(variant: Variant, code: Code, style: Style) -> Reply:
    return Reply(tr("Your code is {pegs}", pegs=code_text(variant, code, style)))


def issued_view(game: VisibleGame, dealt: bool, web: WebBoard) -> Reply:
    """People forward this message, so the code is behind a button."""
    challenge_id = game.serial
    lead = tr_plural(
        "For {count} day, friends on any platform can send me:",
        "For {count} days, friends on any platform can send me:",
        CHALLENGE_TTL // DAY,
    )
    text = paragraphs(
        lines(heading(issued_title(game.variant)), dealt_note(dealt)),
        _ways_in(lead, challenge_id, web),
    )
    own = [own_button(challenge_id, dealt), results_button(challenge_id)]
    rows = [*_passing_on(challenge_id, game.variant, web), own]
    return Reply(text, rows, live=game.key, final=True)


def issued_title(variant: Variant) -> str:
    return tr("Your challenge is ready: {game}", game=tr(variant.name))


def dealt_note(dealt: bool) -> str:
    return tr("The code is random, so you can play too.") if dealt else ""


def open_for() -> str:
    return tr_plural(
        "Friends can play it for {count} day.",
        "Friends can play it for {count} days.",
        CHALLENGE_TTL // DAY,
    )


def own_button(challenge_id: str, dealt: bool) -> Button:
    if dealt:
        return invitations.play_button(challenge_id)
    return Button(tr("Show my code"), routes.SECRET(challenge_id))


def results_button(challenge_id: str) -> Button:
    return Button(tr("See how it went"), routes.RESULTS(challenge_id))


def all_button() -> Button:
    return Button(own_challenges.title(), routes.OWN_CHALLENGES(0))


def _ways_in(lead: str, challenge_id: str, web: WebBoard) -> str:
    bots_link = mention(Span.LINK, invitations.play_button(challenge_id).data)
    command = literal(f"/challenge {challenge_id}") + bots_link
    return lines(lead, command, invitations.in_a_browser(challenge_id, web))


def _passing_on(challenge_id: str, variant: Variant, web: WebBoard) -> list[list[Button]]:
    words = invitations.own_words(challenge_id, variant, web)
    return [[invitations.post_button(challenge_id)], [invitations.send_button(challenge_id, words)]]


def _how(friend: Attempt, variant: Variant) -> str:
    name = tr("A guest") if friend.guest else literal(friend.name or tr("Someone"))
    turns = f"{friend.turn}/{variant.turns}"
    if not friend.over:
        return tr("{name} is at {turns}", name=name, turns=turns)
    if friend.won:
        return tr("{name} solved it in {turns}", name=name, turns=turns)
    lost = f"X/{variant.turns}"
    return tr("{name} ended at {turns}", name=name, turns=lost)
