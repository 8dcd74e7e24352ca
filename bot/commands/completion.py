"""Handler: what /guess would do with the text that is still being typed."""

from bot.commands import together
from bot.commands.declarations import Call, Suggestions
from bot.reading.game_names import find_series, split_off_name
from bot.reading.messages import read_message
from bot.service import typed
from bot.service.core.visible import Note
from bot.service.together import variant_here
from bot.views.chat import completion as views

LONGEST = 100  # of a suggestion's value


async def complete_guess(call: Call, text: str) -> Suggestions:
    """The value is the text itself, so choosing the suggestion changes nothing."""
    text, game, room = text.strip(), call.request.options.get("game", ""), call.request.room
    language = call.request.language
    if not 0 < len(text) <= LONGEST:
        return {}
    try:
        if game == together.GAME and room:
            shared = await call.service.query(variant_here, call.request.platform, room)
            guess = typed.guess_for(shared, read_message(call.request, text))
            return {text: views.shared_label(shared, guess.code)}
        code, named = (
            (text, find_series(game, language))
            if game
            else split_off_name(text, find_series, language)
        )
        message = read_message(call.request, code)
        # A read saves nothing, and the label is told nothing of the clue.
        found = await call.read(typed.guess_typed, message, named)
    except typed.Unreadable as refusal:
        return {text: views.slip_label(text, refusal.slip)}
    if isinstance(found, typed.WhichGame):
        return {text: views.unsure_label(text, found)}
    game_meant = found.game.visible()._replace(clues=(), over=False, revealed="")
    guess = typed.guess_for(game_meant.variant, message)
    return {text: views.board_label(game_meant, guess.code, found.note is Note.OVER)}
