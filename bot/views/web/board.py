"""A game's board. The page fills the row itself, and sends it whole."""

from bot.chat import Button, Reply, Tone
from bot.coach.facts import Reason
from bot.engine.visible import VisibleGame
from bot.engine.weeks import WEEKLY
from bot.languages import tr
from bot.service.core.players import Logic, Style
from bot.service.core.visible import Note, SharedResult, Standing, VisibleBoard
from bot.spans import in_words, without_markup
from bot.views import routes
from bot.views.chat import aids, challenges, hints, invitations, play, reminders
from bot.views.chat.onward import onward
from bot.views.chat.share import share_text
from bot.views.parts import buttons, everyone, tutorials
from bot.views.parts.clues import latest_clue
from bot.views.parts.facts import notes_text
from bot.views.parts.phrases import game_name, lines, paragraphs, turns_used
from bot.views.parts.styles import in_style
from bot.views.parts.symbols import MARK_NAMES
from bot.views.web import scenes, text
from bot.views.web.spotlight import spotlight
from bot.views.web.zones import NO_OFFER, zone_offer


def board_view(board: VisibleBoard, result: SharedResult | None, device_zone: str) -> Reply:
    """`result` is given once the game is over."""
    game = board.game
    if result:
        offer = reminders.reminder_offer() if board.offer_reminder else NO_OFFER
        if board.offer_zone:
            offer = zone_offer(board.player, device_zone, board.now)
        status, said = paragraphs(play.outcome(board, with_code=False), _lesson(board)), offer.text
        leads_to = invitations.play_button(game.serial).data if game.challenge else ""
        share = Button(tr("Share"), leads_to, Tone.HIGHLIGHT, shares=share_text([result]))
        its_month = routes.ARCHIVE_PAGE(game.variant, game.day) if game.day else ""
        rows = [*onward(board, share, offer, its_month), *offer.buttons]
    else:
        status, said = (
            lines(
                play.set_by(board),
                None if game.turn else play.task(game),
                _lesson(board) if game.tutorial else None,
                None if game.tutorial and game.turn == 1 else _notes(board),
                play.standing(board),
            ),
            "",
        )
        rows = play.giving_up(game) if board.note is Note.GIVING_UP else [_extras(board)]
    # The answer to a retry is the first that the page's player sees, so it needs no excuse.
    note = "" if board.note is Note.SEEN else play.remark(board, with_clue=False)
    miss = play.lesson(board) if game.given and not result else ""
    scene = _scene(board, status, note or miss, game.mode.turns)
    if board.everyone:
        scene["everyone"] = scenes.Everyone(
            caption=everyone.caption(board.everyone),
            solves=list(board.everyone),
            own=everyone.own_guesses(board),
            you=everyone.you(),
        )
    return Reply(paragraphs(said, play.other_date(board)), rows, title=game_name(game), scene=scene)


def draft_view(board: VisibleBoard) -> Reply:
    game = board.game
    title, task = challenges.draft_title(game.variant), challenges.draft_task(game.variant)
    scene = _scene(board, task, challenges.draft_note(board), turns=1)
    scene.update({"progress": "", "legend": [], "spoken": ""})
    return Reply("", [[challenges.random_button(game)]], title=title, scene=scene)


def rules_button(game: VisibleGame) -> Button:
    return Button(tr("Rules"), routes.RULES(game.variant, game.key))


def _scene(board: VisibleBoard, status: str, note: str, turns: int) -> scenes.Board:
    game, variant = board.game, board.game.variant
    played = [guess for guess, _ in game.clues]
    pointed_at = _hinted_at(board) if board.hint else board.reason
    return scenes.Board(
        kind="board",
        key=game.key,
        version=_version(board),
        status=text.rich(status),
        progress=without_markup(turns_used(game)),
        turns=turns,
        given=game.given,
        tutorial=game.tutorial,
        positional=variant.positional,
        colorblind=board.player.colorblind,
        pegs=text.pegs(variant),
        ruled_out=board.notes.out,
        legend=text.marks(variant, "".join(MARK_NAMES)),
        guesses=[text.guess(variant, *clue) for clue in game.clues],
        row=game.row.pegs,
        check="" if game.over or board.note is Note.GIVING_UP else _submit(board),
        code=game.revealed,
        won=game.won,
        note=text.rich(in_style(note, board.player.style)),
        spotlight=spotlight(pointed_at, played, played[-1] if game.given else game.row.pegs),
        spoken=_spoken(board),
    )


def _hinted_at(board: VisibleBoard) -> Reason | None:
    hint = board.hint
    return Reason(hint.clue, hint.fact) if hint and hint.clue and hint.fact else None


def _lesson(board: VisibleBoard) -> str:
    return in_style(play.lesson(board), board.player.style)


def _notes(board: VisibleBoard) -> str:
    """The keypad shows what is out."""
    style = board.player.style
    return in_style(notes_text(board.game.variant, board.notes._replace(out=""), style), style)


def _version(board: VisibleBoard) -> str:
    game, player = board.game, board.player
    still_open = [variant.key for variant in board.ending.still_open] if board.ending else []
    played = game.turn, game.row.pegs, game.over, board.standing.name
    around = player.calendar.today(board.now), *still_open, player.style, *player.aids
    return " ".join(map(str, (*played, *around)))


def _submit(board: VisibleBoard, insisting: bool = False) -> str:
    in_time = board.standing in (Standing.DAILY, Standing.GRACE)
    return routes.SUBMIT(board.game.key, board.game.turn, in_time, insisting)


def _spoken(board: VisibleBoard) -> str:
    game = board.game
    ending = play.outcome(board, with_code=not game.won) if game.over else None
    lesson = tutorials.lesson(game, Style.WORDS) if game.tutorial else None
    news = in_words(lines(latest_clue(game, Style.WORDS), ending, lesson))
    said = filter(None, without_markup(news).splitlines())
    return " ".join(line if line.endswith((".", "!", ":")) else f"{line}." for line in said)


def _extras(board: VisibleBoard) -> list[Button]:
    game, extras = board.game, []
    if board.note is Note.ILLOGICAL and board.player.aids.logic is Logic.WARN:
        insist = _submit(board, insisting=True)
        extras.append(Button(aids.play_anyway(), insist, Tone.HIGHLIGHT, with_row=True))
    if board.standing is Standing.ARCHIVE:
        tone = Tone.GO if board.too_late else Tone.PLAIN
        if game.week:
            extras.append(buttons.go(tr("This week's code"), WEEKLY.command, tone))
        else:
            extras.append(buttons.go(tr("Today's puzzle"), game.variant.command, tone))
    extras += hints.hint_buttons(board, None)
    if game.practice:
        extras.append(play.give_up_button(game))
    return [*extras, *play.offer_to_teach(board), rules_button(game)]
