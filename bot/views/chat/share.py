"""Results to pass on: marks only, so they spoil nothing."""

from collections.abc import Sequence
from functools import partial

from bot.chat import Button, Picture, Reply, Tone
from bot.engine.weeks import WEEKLY
from bot.languages import speaking, tr, tr_plural
from bot.languages.catalogues import ENGLISH
from bot.service.core.players import Style
from bot.service.core.visible import SharedResult
from bot.spans import literal, without_markup
from bot.views import routes
from bot.views.chat.profile import tagline
from bot.views.parts import buttons, symbols
from bot.views.parts.phrases import game_name, lines, listed, paragraphs
from bot.views.parts.progress import all_fitted
from bot.views.pictures.share import Card, draw_share


def invitation_to_play() -> Reply:
    return Reply(tagline(), buttons.play_dailies())


def play_button(command: str = "play", argument: str = "") -> Button:
    return buttons.go(tr("Play"), command, Tone.GO, argument)


def public_view(results: Sequence[SharedResult], style: Style, sharer: str) -> Reply:
    streak = max(result.streak for result in results)
    running = tr_plural("{count} day running", "{count} days running", streak)
    days = f" · 🔥 {running}" if streak > 1 else ""
    text = lines(
        tr("{name} played", name=literal(sharer)) + days if sharer else None, share_text(results)
    )
    return Reply(text, [[_play(results)]], picture=_card(results, style, text), verbatim=True)


def private_view(
    results: Sequence[SharedResult], style: Style, shares_back: str, key: str
) -> Reply:
    """To copy or to forward."""
    text = share_text(results)
    rows = [
        [back_button(key, shares_back)] if shares_back else [],
        [Button(tr("Send to a chat"), shares=text)],
    ]
    return Reply(text, rows, picture=_card(results, style, text), verbatim=True)


def offer_view(results: Sequence[SharedResult]) -> Reply:
    """The same text for a chat that the bot is not in."""
    return Reply(share_text(results), [[_play(results)]])


def back_button(key: str, chat_id: str) -> Button:
    return Button(tr("Share with my group"), routes.SHARE_BACK(key, chat_id), Tone.HIGHLIGHT)


def _play(results: Sequence[SharedResult]) -> Button:
    """Leads to the same game, where there is one."""
    first = results[0]
    if first.challenge:
        return play_button("challenge", first.serial)
    if first.practice:
        return play_button("practice", first.mode.key)
    series = WEEKLY if first.week else first.variant
    if first.from_archive:
        return play_button("archive", f"{series.command}-{first.number}")
    return play_button(series.command if len(results) == 1 else "play")


def share_text(results: Sequence[SharedResult]) -> str:
    """The same in every language, so that friends can compare."""
    with speaking(ENGLISH):
        return without_markup(lines(paragraphs(*map(_pattern, results)), _fitted(results)))


def _fitted(results: Sequence[SharedResult]) -> str | None:
    """It follows all the patterns, whose format is released."""
    games = [result.variant.name for result in results if result.all_fitted]
    if games and len(results) > 1:
        return f"\n🎯 Every guess fitted the clues in {listed(games)}."
    return all_fitted() if games else None


def _pattern(result: SharedResult) -> str:
    late = " (archive)" if result.from_archive else ""
    hint = " · with a hint" if result.hinted else ""
    turns = len(result.marks) if result.won else "X"
    return lines(
        f"{game_name(result)}{late} · {turns}/{result.mode.turns}{hint}",
        *(symbols.marks(result.variant, marks) for marks in result.marks),
    )


def _card(results: Sequence[SharedResult], style: Style, text: str) -> Picture | None:
    return (
        Picture(
            partial(_draw, results),
            tr("A card with the marks that each guess earned, and no pegs."),
            text,
        )
        if style.pictured
        else None
    )


def _draw(results: Sequence[SharedResult]) -> bytes:
    return draw_share(
        [
            Card(r.variant, r.number, r.marks, r.won, r.streak, r.hinted, r.all_fitted, r.mode)
            for r in results
        ]
    )
