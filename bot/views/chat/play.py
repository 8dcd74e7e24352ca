"""A game's board."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import Button, Placement, Reply, Tone
from bot.engine.rows import Pressed
from bot.engine.visible import VisibleGame
from bot.engine.weeks import days_of, week_of
from bot.languages import tr
from bot.service.core.players import Style
from bot.service.core.visible import Note, Standing, VisibleBoard
from bot.service.tutorials import to_learn
from bot.spans import heading, literal
from bot.views import routes
from bot.views.chat import aids, hints, reminders, zones
from bot.views.chat.onward import onward
from bot.views.parts import buttons, drills, symbols, tutorials, weekly
from bot.views.parts.board import illustrated
from bot.views.parts.calendar import month_complete
from bot.views.parts.clues import clue_lines, code_text, latest_clue
from bot.views.parts.everyone import everyone_text
from bot.views.parts.facts import notes_text
from bot.views.parts.keypad import keypad, row_text
from bot.views.parts.notes import note_text
from bot.views.parts.phrases import (
    duration,
    game_name,
    handful,
    lines,
    paragraphs,
    praise,
    streak_line,
    until,
)
from bot.views.parts.progress import all_fitted


def _too_late(game: VisibleGame) -> str:
    if game.week:
        return weekly.too_late()
    return tr("This puzzle's day is over, so it is too late to count for your streak.")


def board_view(board: VisibleBoard, pressed: Pressed | None) -> Reply:
    game, style = board.game, board.player.style
    offer = _offer(board)
    result = outcome(board) if game.over else None
    said = remark(board)
    asides = paragraphs(
        everyone_text(board, in_brief=bool(offer.text)), said, other_date(board), offer.text
    )
    changed = not pressed or pressed.turn != game.turn or game.over
    anew = not style.notices_edits and (changed or said) and board.note is not Note.CHECKED_TWICE
    replaces = None if anew else pressed
    rows = [*offer.buttons, *_buttons(board, replaces, offer)]
    if style is Style.WORDS:
        text = paragraphs(_news_first(game, result), _guide(board), asides)
        reply = Reply(text, rows, Placement.PRIVATE if anew else None)
    else:
        footer = paragraphs(_guide(board, symbols.key_to_marks(game.variant)), asides)
        reply = illustrated(game, style, rows, result, footer, board.notes.out)
    picture = reply.picture and reply.picture._replace(unchanged=not changed)
    latest = latest_clue(game, style) if changed else None
    glance = lines(latest, _row_so_far(board, changed), note_text(board.note))
    return replace(
        reply,
        picture=picture,
        glance=glance,
        row_only=not changed,
        asks=routes.GIVE_UP(game.key) if board.note is Note.GIVING_UP else offer.asks,
        live=game.key,
        final=game.over,
    )


def _offer(board: VisibleBoard) -> Reply:
    if board.offer_zone:
        return zones.offer(board.player, board.now)
    return reminders.reminder_offer() if board.offer_reminder else Reply("")


def _buttons(board: VisibleBoard, replaces: Pressed | None, offer: Reply) -> list[Sequence[Button]]:
    game = board.game
    if game.over:
        return onward(board, Button(tr("Share"), routes.SHARE(game.key), Tone.HIGHLIGHT), offer)
    if board.note is Note.GIVING_UP:
        return giving_up(game)
    return [*keypad(game, board.player.style, replaces), _extras(board, replaces)]


def give_up_button(game: VisibleGame) -> Button:
    return Button(tr("Give up"), routes.GIVE_UP(game.key))


def giving_up(game: VisibleGame) -> list[Sequence[Button]]:
    yes = Button(tr("Yes, give up"), routes.RESIGN(game.key), Tone.DANGER)
    return [[Button(tr("Keep playing"), routes.RESUME(game.key), Tone.GO), yes]]


def _row_so_far(board: VisibleBoard, after_clue: bool) -> str | None:
    game = board.game
    if game.over or (after_clue and game.row.untouched):
        return None
    return row_text(game.variant, game.row.pegs, board.player.style)


def _news_first(game: VisibleGame, result: str | None) -> str:
    """For a screen reader, so that nobody has to listen through the rest."""
    clues = clue_lines(game, Style.WORDS)
    latest = clues.pop() if game.turn else None
    row = row_text(game.variant, game.row.pegs, Style.WORDS)
    return paragraphs(
        lines(heading(game_name(game)), latest, result),
        lines(None if game.given else tr("Earlier guesses:"), *clues) if clues else None,
        None
        if game.over
        else tr(
            "Guesses left: {left}. Your row: {row}.", left=game.mode.turns - game.turn, row=row
        ),
    )


def remark(board: VisibleBoard, with_clue: bool = True) -> str:
    if board.reason and board.note is Note.ILLOGICAL:
        return aids.objection(board, board.reason, with_clue)
    return note_text(board.note) or hints.hint_text(board)


def _guide(board: VisibleBoard, key_to_marks: str = "") -> str | None:
    game = board.game
    if game.over:
        return lesson(board)
    notes = notes_text(game.variant, board.notes, board.player.style)
    if game.tutorial:  # its lesson is the key to the marks
        return paragraphs(lesson(board) or task(game), notes if game.turn > 1 else None)
    return lines(
        set_by(board),
        lesson(board) if game.turn else task(game),
        key_to_marks,
        notes,
        standing(board),
    )


def lesson(board: VisibleBoard) -> str:
    """What a tutorial's clue means; or why a drill's answer is wrong, and the way to its code."""
    game, style = board.game, board.player.style
    if game.tutorial:
        return tutorials.lesson(game, style)
    if board.offer_tutorial:
        return tutorials.after_loss()
    miss = drills.latest_miss(game, board.reason, style)
    return paragraphs(miss, drills.walk_text(game.variant, board.walk, style))


def set_by(board: VisibleBoard) -> str:
    return board.setter and tr("A challenge from {name}.", name=literal(board.setter))


def task(game: VisibleGame) -> str:
    if game.given:
        return drills.task()
    variant = game.variant
    repeats = tr("They may repeat.") if variant.repeats else tr("They are all different.")
    return lines(
        " ".join(
            (
                tr("Find the {pegs}, in order.", pegs=handful(variant)),
                repeats,
                tr("Fill the row, then Check."),
            )
        ),
        tutorials.opening() if game.tutorial else None,
        None if variant.positional or game.tutorial else symbols.clues_count(),
    )


def standing(board: VisibleBoard) -> str | None:
    if board.game.week and board.standing is not Standing.ARCHIVE:
        return weekly.time_left(board, board.game.week)
    if board.standing is Standing.GRACE and board.game.day:
        deadline = board.player.calendar.deadline(board.game.day, started=True)
        return tr(
            "This is yesterday's puzzle. Finish within {duration} and it still counts.",
            duration=duration(deadline - board.now),
        )
    if board.too_late:
        return _too_late(board.game)
    if board.standing is Standing.ARCHIVE:
        return tr("From the archive: just for fun, with no streak at stake.")
    return None


def other_date(board: VisibleBoard) -> str | None:
    """For someone who tapped a chat's post, and got another number than it shows."""
    there, day = board.chats_day, board.game.day or board.game.week
    if not (there and day):
        return None
    opens = there
    if board.game.week:
        there, opens = week_of(there), days_of(week_of(there)).start
    if there < day:
        return tr(
            "That chat is still on #{there}. Where you are, it is time for #{day}.",
            there=there,
            day=day,
        )
    in_a_while = until(board.player.calendar.ends(opens - 1), board.now)
    return tr(
        "#{there} opens for you {in_a_while}. Where you are, it is still time for #{day}.",
        there=there,
        in_a_while=in_a_while,
        day=day,
    )


def _extras(board: VisibleBoard, replaces: Pressed | None) -> list[Button]:
    """What would be a nuisance after a slip of the thumb is on the far side from Check."""
    game, extras = board.game, []
    if game.practice:
        extras.append(give_up_button(game))
    # A row holds five buttons, and a warning brings its own.
    if board.player.newcomer and not game.turn and board.note is not Note.ILLOGICAL:
        extras.append(buttons.screen_reader(game.key))
    extras += [
        *offer_to_teach(board),
        *aids.aid_buttons(board, replaces),
        buttons.rules(game.mode if game.given else game.variant),
    ]
    return [*extras, buttons.open_board(game.key)]


def outcome(board: VisibleBoard, with_code: bool = True) -> str:
    game, ending = board.game, board.ending
    if game.won:
        verdict = tr("Solved!")
    else:
        verdict = tr("Out of guesses.") if game.turn == game.mode.turns else tr("Maybe next time.")
    for_streak = game.day and board.standing is Standing.DAILY
    if ending and for_streak:
        verdict = " ".join(filter(None, (verdict, streak_line(ending.streak))))
    return lines(
        verdict,
        praise(ending.streak.current) if ending and game.won and for_streak else None,
        all_fitted() if board.all_fitted else None,
        month_complete(game.day) if board.month_complete and game.day else None,
        _too_late(game) if board.too_late else None,
        tr("The code was {pegs}", pegs=code_text(game.variant, game.revealed, board.player.style))
        if with_code
        else None,
        _next_puzzle(board),
    )


def _next_puzzle(board: VisibleBoard) -> str | None:
    if not board.ending:
        return None
    if board.game.week:
        return None if weekly.is_past(board) else weekly.next_one()
    if board.game.variant in board.ending.still_open:
        lesson_says_so = board.game.tutorial and board.game.won
        return None if lesson_says_so else tr("Today's puzzle is ready.")
    return tr("Next puzzle {in_a_while}.", in_a_while=until(board.ending.next_puzzle_at, board.now))


def offer_to_teach(board: VisibleBoard) -> list[Button]:
    """On a newcomer's empty daily, since a chat's post leads there without passing the menu."""
    game = board.game
    new = board.standing is Standing.DAILY and not game.turn
    new = new and game.variant in to_learn(board.player)
    return [tutorials.teach_me(game.variant)] if new else []
