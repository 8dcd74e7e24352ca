"""The help pages."""

from bot.chat import Button, Reply, Tone
from bot.engine.drills import DRILLS
from bot.engine.variants import DAILIES, VARIANTS, Variant
from bot.languages import tr, translatable
from bot.palettes import peg_name
from bot.spans import bold, heading
from bot.views import routes
from bot.views.chat import guides, tips
from bot.views.parts import buttons, symbols, tutorials
from bot.views.parts.phrases import lines, paragraphs, tr_spelled


def _rules(variant: Variant, drill: bool) -> str:
    code, guess, marks, why = guides.example(variant)
    return paragraphs(
        lines(
            heading(tr(DRILLS[variant].name if drill else variant.name)), guides.summary(variant)
        ),
        guides.goal(variant, drill),
        _key(variant),
        lines(
            tr("If the code is {pegs}, then:", pegs=symbols.pegs(variant, code)),
            symbols.clue(variant, guess, marks),
        ),
        why,
        _numbered(variant),
    )


def _key(variant: Variant) -> str:
    return lines(
        *(
            symbols.mark(variant, mark).before(symbols.mark_name(mark))
            for mark in symbols.MARK_NAMES
        )
    )


def _numbered(variant: Variant) -> str:
    return ", ".join(
        f"{n} {symbols.peg(variant, n).before(peg_name(variant, n))}" for n in variant.digits
    )


def _start() -> str:
    return paragraphs(
        heading(tr("How to play")),
        guides.how_to_play(),
        tr(
            "You can type a guess too:\n"
            "/guess apple apple pear pear\n"
            "In a private chat with me, just send the words, numbers or emoji."
        ),
        tr("No points, no ranking, just your own streak. /play leads to everything."),
    )


def _tips(variant: Variant) -> str:
    title = tr("Tips: {game}", game=tr(variant.name))
    return paragraphs(heading(title), lines(*tips.tips(variant)))


def _questions(variant: Variant) -> str:
    asked = (lines(bold(asks), answer) for asks, answer in tips.questions(variant))
    return paragraphs(heading(tr("Questions: {game}", game=tr(variant.name))), *asked)


def _more(web_board: bool) -> str:
    return paragraphs(
        heading(tr("More to do")),
        lines(
            tr_spelled(
                "/practice: {count} mode, no limit",
                "/practice: {count} modes, no limit",
                len(VARIANTS),
            ),
            tr("/play: also a hard code every week"),
            tr("/archive: every past daily"),
            tr("/challenge: set a code for friends"),
            tr("/together: one board for a group"),
            tr("/today: how today is going in a group"),
            tr("/link: one streak everywhere"),
            tr("/web: play in a browser") if web_board else None,
            tr("/review: the coach on your last game"),
            tr("/remind: a private nudge"),
            tr("/settings: styles and aids"),
            tr("/timezone, /language: where you are"),
            tr("/privacy: see or delete what I store"),
            tr("/announce: a daily post, for admins"),
        ),
    )


PAGES = {
    "start": translatable("Basics"),
    **{variant.command: variant.name for variant in DAILIES},
    "tips": translatable("Tips"),
    "questions": translatable("Questions"),
    "more": translatable("More to do"),
}
_GENERAL = ("start", "more")
_ADVICE = {"tips": _tips, "questions": _questions}


def help_view(page: str, game: Variant, web_board: bool = False) -> Reply:
    """A page of `PAGES` that is no game's rules. The tips and questions are those of `game`."""
    if page in _GENERAL:
        return _with_contents(_start() if page == "start" else _more(web_board), page, game)
    other_games = [
        Button(symbols.with_icon(v, v.name), routes.HELP(page, v)) for v in DAILIES if v is not game
    ]
    rows = [
        [
            Button(tr("Rules"), routes.RULES(game, "")),
            *(_link(other, game) for other in _ADVICE if other != page),
        ],
        *buttons.daily_rows(other_games),
        [_link(other, game) for other in _GENERAL],
        [_play()],
    ]
    return Reply(_ADVICE[page](game), rows)


def rules_view(variant: Variant, drill: bool = False) -> Reply:
    return _with_contents(_rules(variant, drill), variant.command, variant)


def _with_contents(text: str, page: str, game: Variant) -> Reply:
    left_out = {page} if page in _GENERAL else {page, "more"}
    others = [_link(other, game) for other in PAGES if other not in left_out]
    games = DAILIES if page == "start" else [game] if page == game.command else []
    learn = [button for variant in games for button in tutorials.for_help(variant)]
    return Reply(text, buttons.in_rows([*others, _play(), *learn], 2))


def _link(page: str, game: Variant) -> Button:
    return Button(tr(PAGES[page]), routes.HELP(page, game))


def _play() -> Button:
    return buttons.go(tr("Play"), "play", Tone.GO)
