"""What a guided game says, and the ways into one."""

from bot.chat import Button
from bot.coach.facts import Fact, Kind, Notes
from bot.engine.rows import EMPTY
from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING, Marks
from bot.engine.tutorials import TUTORIALS
from bot.engine.variants import Code, Variant
from bot.engine.visible import VisibleGame
from bot.languages import tr
from bot.service.core.players import Style
from bot.spans import worded
from bot.views.parts import buttons, symbols
from bot.views.parts.facts import fact_text
from bot.views.parts.keypad import face
from bot.views.parts.phrases import lines, paragraphs


def learn(variant: Variant) -> Button:
    label = tr("Learn {game}", game=variant.name)
    return buttons.go(label, "practice", argument=TUTORIALS[variant].key)


def for_help(variant: Variant) -> list[Button]:
    return [learn(variant)] if variant in TUTORIALS else []


def teach_me(variant: Variant) -> Button:
    """For where the game's name is already in sight."""
    button = learn(variant)
    return button._replace(label=worded(tr("Teach me"), button.label))


def invitation() -> str:
    return tr("New to this? I can teach you in one short game.")


def after_loss() -> str:
    return tr("Would a short guided game help? I explain every clue.")


def opening() -> str:
    return tr("Start with any mix you like, and I will explain its clue. No streak is at stake.")


def lesson(game: VisibleGame, style: Style) -> str:
    """What the latest clue means for each of its pegs."""
    if game.won:
        return tr("Every peg is in the right place. You are ready for the daily!")
    if not game.told:
        return ""
    variant, (guess, marks), told = game.variant, game.clues[-1], game.told[-1]
    pegs = (_about(variant, guess, told, slot, style) for slot in range(variant.length))
    if variant.positional:
        about = lines(tr("Each peg you play gets its own mark, in order:"), *pegs)
    else:
        about = lines(tr("Only here, I tell you which peg earned what:"), *pegs)
    return paragraphs(
        about,
        None if variant.positional else _counted(variant, told, marks),
        _ring_unseen(game, style),
    )


def _about(variant: Variant, guess: Code, told: Marks, slot: int, style: Style) -> str:
    peg, mark = guess[slot], told[slot]
    if mark == EXACT:
        meaning = tr("Right place. Keep it there.")
    elif mark == ELSEWHERE:
        meaning = tr("In the code, but elsewhere. Move it.")
    elif found := _scoring(guess, told).count(peg):
        meaning = fact_text(variant, Fact(Kind.AT_MOST, peg, found, reached=True), style)
        meaning = " ".join((tr("No match."), meaning))
    else:
        meaning = tr("Not in the code. Leave it out.")
    shown = face(variant, peg, style)
    named = tr("Slot {number}: {peg}", number=slot + 1, peg=shown)
    return f"{worded(f'{shown} {symbols.mark(variant, mark)}', f'{named}.')} {meaning}"


def _counted(variant: Variant, told: Marks, marks: Marks) -> str:
    """That the order of a clue's marks tells nothing."""
    moral = tr("The daily {game} tells only how many, never which.", game=variant.name)
    if told == marks:
        return moral
    sorting = tr(
        "The clue sorts {by_peg} into {clue}, so its order tells nothing.",
        by_peg=symbols.marks(variant, told),
        clue=symbols.marks(variant, marks),
    )
    return worded(f"{sorting} {moral}", moral)


def _ring_unseen(game: VisibleGame, style: Style) -> str | None:
    """A row of one colour can never earn "elsewhere", so this shows what would have."""
    if any(ELSEWHERE in told for told in game.told):
        return None
    variant, (guess, _), told = game.variant, game.clues[-1], game.told[-1]
    for slot, (peg, mark) in enumerate(zip(guess, told, strict=True), 1):
        if mark == NOTHING and peg in _scoring(guess, told):
            return tr(
                "Played only in slot {number}, {peg} would earn {mark}: it belongs elsewhere.",
                number=slot,
                peg=face(variant, peg, style),
                mark=worded(
                    str(symbols.mark(variant, ELSEWHERE)), f'"{symbols.mark_name(ELSEWHERE)}"'
                ),
            )
    return None


def notes(game: VisibleGame) -> Notes:
    """What has been told in so many words, since a board explains only its latest clue."""
    rows = list(zip(game.answers, game.told, strict=True))
    most = {
        peg: max(_scoring(guess, told).count(peg) for guess, told in rows)
        for peg in sorted({*"".join(game.answers)})
    }
    placed = {n: guess[n] for guess, told in rows for n, mark in enumerate(told) if mark == EXACT}
    for peg in placed.values():
        most[peg] = max(most[peg], [*placed.values()].count(peg))
    return Notes(
        "".join(peg for peg, times in most.items() if not times),
        "".join(peg * times for peg, times in most.items()),
        "".join(placed.get(n, EMPTY) for n in range(game.variant.length)) if placed else "",
    )


def _scoring(guess: Code, told: Marks) -> list[str]:
    return [peg for peg, mark in zip(guess, told, strict=True) if mark != NOTHING]
