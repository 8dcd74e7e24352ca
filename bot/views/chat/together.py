"""The shared board in public, and each player's own view of it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat import Button, Placement, Reply, Room, Tone, fingerprint
from bot.engine.variants import VARIANTS
from bot.languages import tr, tr_plural
from bot.service.core.players import Style
from bot.service.core.visible import Note
from bot.service.together import SharedBoard
from bot.spans import heading, literal, worded
from bot.views import routes
from bot.views.parts import buttons, symbols
from bot.views.parts.board import illustrated, with_picture
from bot.views.parts.buttons import backward, in_rows
from bot.views.parts.clues import code_text, latest_clue
from bot.views.parts.keypad import check_label, keys, row_text, slots
from bot.views.parts.modes import mode_name
from bot.views.parts.notes import note_text
from bot.views.parts.phrases import dotted, handful, lines, no_such_mode, paragraphs, turns_used


def no_room() -> Reply:
    return Reply(tr("A shared board needs company: send /together in a chat with friends."))


def not_yours_to_end() -> Reply:
    return Reply(tr("Only whoever started this game, or an admin, can end it."))


def too_late_to_change() -> Reply:
    return Reply(tr("This game has begun, so it stays as it is."), place=Placement.NOTICE)


def live_name(room: Room) -> str:
    """A place has one board at a time, whatever game is on it."""
    return f"together.{fingerprint(*room)}"


def public_view(board: SharedBoard, room: Room, whispers: bool, running: bool = False) -> Reply:
    """`whispers` is whether each player can have a board that only they see."""
    game, variant = board.game, board.game.variant
    played = lines(
        tr("Let's finish this one first.") if running else None,
        heading(dotted(_name(board), turns_used(game))),
        *(
            f"{symbols.clue(variant, *clue)}  {_player(name)}"
            for clue, name in zip(game.clues, board.names, strict=True)
        ),
    )
    rows: list[Sequence[Button]]
    if game.over:
        guide, rows = _ending(board, Style.EMOJI), [_onward(board)]
    elif whispers:
        guide = _task(board)
        rows = [[Button(tr("Make a guess"), routes.TAP(game.key, "join"), Tone.GO)]]
    else:
        guide = lines(_task(board), tr("Tap your guess and Check, or reply with it."))
        rows = [
            *keys(variant, Style.EMOJI, partial(routes.TAP, game.key), Tone.GO),
            _extras(board),
        ]
    latest = latest_clue(game, Style.EMOJI)
    reply = Reply(
        paragraphs(played, guide), rows, glance=latest, live=live_name(room), final=game.over
    )
    return with_picture(reply, game, Style.PICTURE, reply.text)


def own_view(board: SharedBoard, style: Style, seen: int | None = None) -> Reply:
    """`seen` is the turn that the pressed board shows."""
    game = board.game

    def data(key: str) -> str:
        return routes.OWN_TAP(game.key, key, game.turn)

    tone = Tone.GO if game.row.full else Tone.PLAIN
    keypad = [
        slots(game, style, lambda slot: data(f"slot{slot}")),
        *keys(game.variant, style, data, tone),
    ]
    rows: list[Sequence[Button]] = [*keypad, _extras(board)]
    note = _note(board, board.note) or ""
    result, footer = None, worded(lines(symbols.key_to_marks(game.variant), note), note)
    if game.over:
        rows, result, footer = [_onward(board)], _ending(board, style), ""
    reply = illustrated(game, style, rows, result, footer, name=_name(board))
    picture = reply.picture and reply.picture._replace(
        unchanged=seen == game.turn and not game.over
    )
    return replace(reply, picture=picture, live=f"own.{game.key}", final=game.over)


def row_view(board: SharedBoard, style: Style) -> Reply:
    """Where nobody can have a board of their own."""
    row = row_text(board.game.variant, board.game.row.pegs, style)
    return Reply(lines(tr("Your row: {row}", row=row), _note(board, board.note)))


def waiting_view(board: SharedBoard, room: Room, who: str, name: str) -> Reply:
    """A typed guess that was left in its player's row, where everyone sees the answer."""
    row = row_text(board.game.variant, board.game.row.pegs, Style.EMOJI)
    check = Button(check_label(), routes.TAP(board.game.key, "check"), Tone.GO)
    # A crowd's answers push the board out of sight, and must not retire each other.
    clue = latest_clue(board.game, Style.EMOJI) if board.note is Note.TOO_SOON else None
    text = lines(f"{_player(name)}: {row}", _note(board, board.note), clue)
    return Reply(text, [[check]], live=f"waiting.{fingerprint(who, fingerprint(*room))}")


def note_view(board: SharedBoard, note: Note) -> Reply:
    return Reply(_note(board, note) or "")


def modes_view(unread: str = "") -> Reply:
    modes = [Button(mode_name(v), routes.MODE(v)) for v in VARIANTS.values()]
    text = lines(no_such_mode(unread), tr("Which game shall we play?"))
    return Reply(text, in_rows(modes, 2))


def ending_question(board: SharedBoard) -> Reply:
    yes = Button(tr("Yes, end it"), routes.END(board.game.key, True), Tone.DANGER)
    return Reply(tr("End this game for everyone, and show its code?"), [[yes]])


def with_question(shown: Reply, board: SharedBoard, question: Reply) -> Reply:
    """The board stays, and the answers stand in for its keypad."""
    back = Button(backward(tr("Keep playing")), routes.TAP(board.game.key, "join"), Tone.GO)
    picture = shown.picture and shown.picture._replace(
        instead=paragraphs(shown.picture.instead, question.text), unchanged=True
    )
    text, rows = paragraphs(shown.text, question.text), [[back], *question.buttons]
    return replace(shown, text=text, buttons=rows, picture=picture, place=Placement.EDIT)


def _name(board: SharedBoard) -> str:
    return tr("{game}, together", game=tr(board.game.variant.name))


def _player(name: str) -> str:
    return literal(name or tr("Someone"), 20)


def _task(board: SharedBoard) -> str:
    variant = board.game.variant
    repeats = "" if variant.repeats else " " + tr("They are all different.")
    task = tr("Anyone may guess. Find the {pegs}.", pegs=handful(variant)) + repeats
    task = lines(task, None if variant.positional else symbols.clues_count())
    return lines(None if board.game.clues else task, symbols.key_to_marks(variant))


def _ending(board: SharedBoard, style: Style) -> str:
    game = board.game
    if game.won:
        verdict = tr_plural(
            "Solved together in {count} guess!", "Solved together in {count} guesses!", game.turn
        )
    else:
        verdict = (
            tr("That one beat us all.") if game.turn == game.variant.turns else tr("Ended early.")
        )
    return lines(
        verdict, tr("The code was {pegs}", pegs=code_text(game.variant, game.revealed, style))
    )


def _onward(board: SharedBoard) -> list[Button]:
    game = board.game
    again = Button(tr("Play again"), routes.AGAIN(game.variant), Tone.GO)
    review = Button(tr("Review"), routes.SHARED_REVIEW(game.key, 0))
    return [again, review] if game.clues else [again]


def _extras(board: SharedBoard) -> list[Button]:
    game = board.game
    leave = (
        Button(tr("End game"), routes.END(game.key, False))
        if game.clues
        else Button(tr("Change game"), routes.MODE(None))
    )
    return [leave, buttons.rules(game.variant)]


def _note(board: SharedBoard, note: Note | None) -> str | None:
    if note is Note.TAKE_TURNS:
        return tr(
            "Let someone else have a go, or tap Check in {seconds} s.",
            seconds=math.ceil(board.wait),
        )
    if note is Note.TOO_SOON:
        return tr(
            "That came too soon after the last guess, so it waits in your row. "
            "Read the new clue, then tap Check."
        )
    if note is Note.NEW_CLUE:
        return tr("Someone guessed first. Read their clue, then Check again.")
    return (
        tr("That game has ended. /together starts another.")
        if note is Note.OVER
        else note_text(note)
    )
