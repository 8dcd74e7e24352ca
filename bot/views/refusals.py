"""What a player reads when nothing could be done: always the cause, and what to do next."""

from bot.chat import Button, Reply
from bot.engine.reading import Fault, Misread
from bot.engine.variants import DAILIES, Variant
from bot.engine.visible import VisibleGame
from bot.service.archive import NoSuchPuzzle
from bot.service.challenges import NoSuchChallenge
from bot.service.coaching import Busy
from bot.service.core.allowances import COACHING, EXPORTS, TooOften
from bot.service.core.state import Refusal
from bot.service.linking import CannotLink
from bot.service.play import NotYet
from bot.service.publishing import MayNotWrite, NotPosted, TurnedOff
from bot.service.share import AlreadyShared, NothingFinished
from bot.service.together import NoBoard
from bot.service.typed import NothingOpen, SettingACode, SmallTalk, Unreadable
from bot.spans import literal
from bot.views import linking, publishing, share, together
from bot.views.parts import buttons
from bot.views.parts.phrases import lines, listed, plural, spelled

GONE = Reply("That button has expired, so nothing changed. /play leads to your games.")
NOT_YOURS = Reply("That belongs to someone else. /play opens your own games.")
EDITED = Reply("An edited message never counts as a guess. Please send it as a new message.")
SLOW_DOWN = Reply("Please slow down: that was too fast to count. Wait a moment, then carry on.")
BUG = Reply("Sorry, something went wrong on my side. /play shows where your games stand.")
PLATFORM_BUSY = Reply("I could not check this chat just now, so nothing changed. Please try again.")
NOT_SAVED = Reply("I can't reach my records just now, so that was not counted. Please try again.")
MAYBE_SAVED = Reply(
    "I lost touch with my records, so I can't tell whether that counted. "
    "Please reopen the board with /play in a moment."
)
DELAYED = Reply(
    "I can't reach my records just now, so that is delayed. "
    "No need to send it again: it will count for the time that you sent it.",
    retry=True,
)
KEPT_FOR_RETRY = Reply("I can't reach my records just now. Nothing is lost: try again.", retry=True)
UNKNOWN_COMMAND = Reply("I don't know that command.", [[buttons.MENU, buttons.go("Help", "help")]])
_SAMPLE = "11334"
_FIRST_PUZZLE = "The archive starts with #1, on 1 January 2026."
_TOO_OFTEN = {
    EXPORTS: "I have just sent your data. You can ask for it once a minute.",
    COACHING: "That is a lot of coaching at once. Please ask again in a few seconds.",
}
_BY_KIND: dict[type[Refusal], Reply] = {
    NotYet: Reply("That puzzle's day has not come yet where you are.", buttons.PLAY_DAILIES),
    TurnedOff: publishing.TURNED_OFF,
    MayNotWrite: publishing.MAY_NOT_WRITE,
    NotPosted: publishing.NOT_POSTED,
    AlreadyShared: share.ALREADY_SHARED,
    NoBoard: together.NO_BOARD,
    NoSuchChallenge: Reply("I know no such challenge. Check its letters, or ask for a new one."),
    Busy: Reply("The coach has a queue just now. Please try again in a few seconds."),
    NothingOpen: Reply(
        "You have finished today's puzzle, so that guess cost nothing.", [[buttons.MENU]]
    ),
    NothingFinished: Reply("You have no finished game yet. Play one first!", buttons.PLAY_DAILIES),
}


def explain(refusal: Refusal) -> Reply:
    if isinstance(refusal, Unreadable):
        misread = refusal.misread
        return Reply(lines(cause(misread), f"No turn was spent. {_example(misread.variant)}"))
    if isinstance(refusal, SmallTalk):
        return _not_a_guess(refusal.variant)
    if isinstance(refusal, SettingACode):
        text = "That fits only the challenge that you are setting, so no turn was spent."
        return Reply(text, [[Button("Go on setting it", buttons.route("open", refusal.draft))]])
    if isinstance(refusal, TooOften):
        return Reply(_TOO_OFTEN[refusal.limit])
    if isinstance(refusal, CannotLink):
        return linking.problem_view(refusal.problem)
    if isinstance(refusal, NoSuchPuzzle):
        text = "That puzzle's day has not come yet." if refusal.future else _FIRST_PUZZLE
        return Reply(text, [[buttons.go("Browse the archive", "archive")]])
    return _BY_KIND.get(type(refusal), GONE)


def how_to_guess(game: VisibleGame | None) -> Reply:
    if game and not game.draft:
        return Reply(f"Tap the board, or type a guess like /guess {_sample(game.variant)}")
    text = f"Open a board and tap, or type a guess like /guess {_sample(DAILIES[0])}"
    return Reply(text, buttons.PLAY_DAILIES)


def too_long(limit: int) -> Reply:
    return Reply(f"That is too long: I read up to {limit} characters. Nothing was changed.")


def unknown_game(name: str) -> Reply:
    games = listed([variant.command for variant in DAILIES], "or")
    return Reply(f"I have no daily called {literal(name)}. Choose {games}. No turn was spent.")


def in_private(command: str, argument: str = "") -> Reply:
    """For a room where every reply is public."""
    dailies = [variant for variant in DAILIES if command in (variant.command, "play", "guess")]
    if not dailies:
        link = buttons.go("Open private chat", f"{command}-{argument}" if argument else command)
        return Reply("That is just for you, so let's do it in our private chat.", [[link]])
    text = "The dailies are played in private, so that nobody's puzzle is spoiled."
    unscored = (
        " That guess was not scored. /together opens a board for everyone."
        if command == "guess"
        else ""
    )
    return Reply(text + unscored, [[buttons.play(variant)] for variant in dailies])


def cause(misread: Misread) -> str:
    variant, word = misread.variant, literal(misread.word)
    noun = variant.palette.noun
    match misread.fault:
        case Fault.COUNT:
            found = f"{spelled(misread.found)} {plural(misread.found, noun)}"
            return f"I found {found}, and a guess needs {spelled(variant.length)}."
        case Fault.NUMBER:
            return f"There is no {noun} {word}. The numbers run from 1 to {variant.choices}."
        case Fault.AMBIGUOUS:
            return f"{word} may be {listed(misread.meanings, 'or')}. Type a little more of it."
        case Fault.HARD_ONLY:
            return f"{misread.meanings[0].capitalize()} is in the hard game only."
        case Fault.MISSPELT:
            return f"I don't know {word}. Did you mean {misread.meanings[0]}?"
        case Fault.CLOCK_TIME:
            return f"{word} looks like a time. For that, there are /remind and /timezone."
        case Fault.UNKNOWN:
            names = listed([peg.name for peg in variant.pegs])
            return f"{word} is not one of the {spelled(variant.choices)} {noun}s: {names}."


def _not_a_guess(open_board: Variant | None) -> Reply:
    text = "That doesn't look like a guess, so no turn was spent."
    helping = [buttons.go("Help", "help"), buttons.MENU]
    if open_board:
        return Reply(lines(text, _example(open_board)), [helping])
    samples = ", or ".join(map(_sample, DAILIES))
    return Reply(
        lines(text, f"A guess looks like {samples}."), [*buttons.PLAY_DAILIES, helping[:1]]
    )


def _example(variant: Variant) -> str:
    return f"A guess looks like {_sample(variant)}, or {_SAMPLE[: variant.length]}."


def _sample(variant: Variant) -> str:
    return " ".join(variant.peg(digit).name for digit in _SAMPLE[: variant.length])
