"""What a player reads when nothing could be done: always the cause, and what to do next."""

from collections.abc import Callable

from bot.chat import Button, Reply
from bot.engine.variants import DAILIES, Variant
from bot.engine.visible import VisibleGame
from bot.engine.weeks import SERIES
from bot.languages import tr, translatable
from bot.palettes import palette_of, peg_name
from bot.service.archive import NoSuchPuzzle
from bot.service.challenges import NoSuchChallenge
from bot.service.coaching import Busy
from bot.service.core.allowances import COACHING, EXPORTS, TooOften
from bot.service.core.state import Refusal
from bot.service.guesses import Fault, Slip
from bot.service.linking import CannotLink
from bot.service.play import NotYet
from bot.service.publishing import MaybePosted, MayNotWrite, NotPosted, TurnedOff
from bot.service.reminders import NoLeaveToRemind
from bot.service.share import AlreadyShared, NothingFinished
from bot.service.together import NoBoard
from bot.service.typed import NothingOpen, SettingACode, SmallTalk, Unreadable
from bot.spans import literal
from bot.views import routes
from bot.views.chat import linking
from bot.views.parts import buttons
from bot.views.parts.phrases import capital, either, lines, listed, pegs_counted, spelled

_SAMPLE = "11334"


def from_nowhere() -> Reply:
    return Reply(tr("I can't tell which chat that tap came from. Tap again, or send me /play."))


def gone() -> Reply:
    return Reply(tr("That button has expired, so nothing changed. /play leads to your games."))


def not_yours() -> Reply:
    return Reply(tr("That belongs to someone else. /play opens your own games."))


def edited() -> Reply:
    return Reply(tr("An edited message never counts as a guess. Please send it as a new message."))


def slow_down() -> Reply:
    return Reply(tr("Please slow down: that was too fast to count. Wait a moment, then carry on."))


def bug() -> Reply:
    return Reply(tr("Sorry, something went wrong on my side. /play shows where your games stand."))


def platform_busy() -> Reply:
    return Reply(tr("I could not check this chat just now, so nothing changed. Please try again."))


def not_saved() -> Reply:
    return Reply(
        tr("I can't reach my records just now, so that was not counted. Please try again.")
    )


def maybe_saved() -> Reply:
    return Reply(
        tr(
            "I lost touch with my records, so I can't tell whether that counted. Please "
            "reopen the board with /play in a moment."
        )
    )


def delayed() -> Reply:
    return Reply(
        tr(
            "I can't reach my records just now, so that is delayed. No need to send it again: "
            "it will count for the time that you sent it."
        ),
        retry=True,
    )


def kept_for_retry() -> Reply:
    return Reply(tr("I can't reach my records just now. Nothing is lost: try again."), retry=True)


def no_leave(consequence: str) -> Reply:
    cure = tr("Try again and allow my messages, or first open our chat and start me there.")
    return Reply(lines(consequence, cure), needs_leave=True)


def unknown_command() -> Reply:
    return Reply(
        tr("I don't know that command."), [[buttons.menu(), buttons.go(tr("Help"), "help")]]
    )


_TOO_OFTEN = {
    EXPORTS: translatable("You can ask for your data once a minute. Please try again shortly."),
    COACHING: translatable("That is a lot of coaching at once. Please ask again in a few seconds."),
}
_BY_KIND: dict[type[Refusal], Callable[[], Reply]] = {
    NotYet: lambda: Reply(
        tr("That puzzle's day has not come yet where you are."), buttons.play_dailies()
    ),
    TurnedOff: lambda: Reply(tr("An admin has turned off shares and shared games here.")),
    MayNotWrite: lambda: Reply(tr("I post for you only where you may write yourself.")),
    NotPosted: lambda: Reply(tr("I could not post there just now.")),
    MaybePosted: lambda: Reply(
        tr("I can't tell whether that was posted. Please look before you try again.")
    ),
    AlreadyShared: lambda: Reply(tr("You have shared that there already.")),
    NoBoard: lambda: Reply(
        tr("That shared board has ended, or none was open. /together brings one up.")
    ),
    NoLeaveToRemind: lambda: no_leave(
        tr("I am not allowed to message you, so that reminder is not set.")
    ),
    NoSuchChallenge: lambda: Reply(
        tr("I know no such challenge. Check its letters, or ask for a new one.")
    ),
    Busy: lambda: Reply(tr("The coach has a queue just now. Please try again in a few seconds.")),
    NothingOpen: lambda: Reply(
        tr("You have finished today's puzzle, so that guess cost nothing."), [[buttons.menu()]]
    ),
    NothingFinished: lambda: Reply(
        tr("You have no finished game yet. Play one first!"), buttons.play_dailies()
    ),
}


def explain(refusal: Refusal) -> Reply:
    if isinstance(refusal, Unreadable):
        slip = refusal.slip
        text = lines(cause(slip), tr("No turn was spent.") + " " + _example(slip.variant))
        return Reply(text, [[buttons.rules(refusal.variant)]])
    if isinstance(refusal, SmallTalk):
        return _not_a_guess(refusal.variant)
    if isinstance(refusal, SettingACode):
        text = tr("That fits only the challenge that you are setting, so no turn was spent.")
        return Reply(text, [[Button(tr("Go on setting it"), routes.OPEN(refusal.draft))]])
    if isinstance(refusal, TooOften):
        return Reply(tr(_TOO_OFTEN[refusal.limit]))
    if isinstance(refusal, CannotLink):
        return linking.problem_view(refusal.problem)
    if isinstance(refusal, NoSuchPuzzle):
        text = tr("The archive starts with #1, on 1 January 2026.")
        if refusal.future:
            text = tr("That puzzle's day has not come yet.")
        return Reply(text, [[buttons.go(tr("Browse the archive"), "archive")]])
    return _BY_KIND.get(type(refusal), gone)()


def how_to_guess(game: VisibleGame | None) -> Reply:
    if game and not game.draft:
        return Reply(
            tr(
                "Tap the board, or type a guess like /guess {example}",
                example=_sample(game.variant),
            )
        )
    text = tr(
        "Open a board and tap, or type a guess like /guess {example}", example=_sample(DAILIES[0])
    )
    return Reply(text, buttons.play_dailies())


def too_long(limit: int, bare_message: bool = False) -> Reply:
    text = tr(
        "That is too long: I read up to {limit} characters. Nothing was changed.", limit=limit
    )
    return Reply(
        text, [[buttons.go(tr("Rules"), "help", argument="rules")]] if bare_message else []
    )


def unknown_game(name: str) -> Reply:
    games = either([series.command for series in SERIES])
    return Reply(
        tr(
            "I have no daily called {name}. Choose {games}. No turn was spent.",
            name=literal(name),
            games=games,
        )
    )


def in_private(command: str, argument: str = "") -> Reply:
    """For a room where every reply is public."""
    named = [[buttons.play(variant)] for variant in DAILIES if command == variant.command]
    if not (named or command in ("play", "guess")):
        link = buttons.go(tr("Open private chat"), command, argument=argument)
        return Reply(tr("That is just for you, so let's do it in our private chat."), [[link]])
    text = tr("The dailies are played in private, so that nobody's puzzle is spoiled.")
    if command == "guess":
        text += " " + tr("That guess was not scored. /together opens a board for everyone.")
    dailies = [buttons.play(variant, variant.name) for variant in DAILIES]
    return Reply(text, named or [dailies, [buttons.together()]])


def cause(slip: Slip) -> str:
    variant, word = slip.variant, literal(slip.word)
    meanings = [peg_name(variant, digit) for digit in slip.digits]
    match slip.fault:
        case Fault.COUNT:
            pegs = pegs_counted(variant, slip.found, spelled(slip.found))
            return tr(
                "I found {pegs}, and a guess needs {length}.",
                pegs=pegs,
                length=spelled(variant.length),
            )
        case Fault.NUMBER:
            none = tr(palette_of(variant).no_such_number, word=word)
            return none + " " + tr("The numbers run from 1 to {last}.", last=variant.choices)
        case Fault.AMBIGUOUS:
            return tr(
                "{word} may be {names}. Type a little more of it.",
                word=word,
                names=either(meanings),
            )
        case Fault.HARD_ONLY:
            return tr("{name} is in the hard game only.", name=capital(meanings[0]))
        case Fault.MISSPELT:
            return tr("I don't know {word}. Did you mean {name}?", word=word, name=meanings[0])
        case Fault.CLOCK_TIME:
            return tr(
                "{word} looks like a time. For that, there are /remind and /timezone.", word=word
            )
        case Fault.UNKNOWN:
            wording = palette_of(variant).no_such_name
            names = listed([peg_name(variant, digit) for digit in variant.digits])
            return tr(wording, word=word, number=spelled(variant.choices), names=names)


def _not_a_guess(open_board: Variant | None) -> Reply:
    text = tr("That doesn't look like a guess, so no turn was spent.")
    if open_board:
        return Reply(
            lines(text, _example(open_board)), [[buttons.rules(open_board), buttons.menu()]]
        )
    rows = [*buttons.play_dailies(), [buttons.go(tr("Help"), "help")]]
    return Reply(lines(text, _looks_like(*map(_sample, DAILIES[:2]))), rows)


def _example(variant: Variant) -> str:
    return _looks_like(_sample(variant), _SAMPLE[: variant.length])


def _looks_like(example: str, another: str) -> str:
    return tr("A guess looks like {example}, or {another}.", example=example, another=another)


def _sample(variant: Variant) -> str:
    return " ".join(peg_name(variant, digit) for digit in _SAMPLE[: variant.length])
