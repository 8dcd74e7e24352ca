"""What heads a screen with no heading of its own: the name of the feature that was asked for."""

from bot.engine.variants import DAILIES
from bot.engine.weeks import WEEKLY
from bot.languages import tr, translatable
from bot.views import routes
from bot.views.button_data import name_in

# Each title with the names of its commands and routes. A test holds that a page lacks none.
_FEATURES = {
    translatable("Today's puzzles"): "play start",
    translatable("Your game"): "guess peg slot delete check anyway submit kept open cancel",
    translatable("Unfinished games"): "opened",
    translatable("Practice"): "practice giveup resume resign",
    translatable("Archive"): "archive shelf",
    WEEKLY.name: WEEKLY.command,
    translatable("Stats"): "stats month progress",
    translatable("Hint"): "hint",
    translatable("Review"): "review lessons ours",
    translatable("Share"): "share shareback list listpage",
    translatable("Help"): "help rules",
    translatable("Friends"): "challenge random secret invite results challenges",
    translatable("Play together"): "together tap own end mode again today counted named",
    translatable("Settings"): "settings style aid spoken unspoken",
    translatable("Language"): "language",
    translatable("Time zone"): "timezone zone mine move clock",
    translatable("Reminder"): "remind remindin unremind pause",
    translatable("Link"): "link",
    translatable("Unlink"): "unlink",
    translatable("Privacy"): "privacy export",
    translatable("Delete my data"): "erase",
    translatable("Web board"): "web signout",
    translatable("Sign out everywhere"): "leaving",
    translatable("Daily post"): "announce",
} | {variant.name: variant.command for variant in DAILIES}
TITLES = {name: title for title, names in _FEATURES.items() for name in names.split()}


def title_for(pressed: str) -> str:
    """Empty for data that is no button's."""
    if answered := routes.ANSWER.read(pressed):
        return title_for(*answered)
    command = routes.GO_FROM_CHAT.read(pressed) or routes.SWAP.read(pressed)
    title = TITLES.get(command[0].command if command else name_in(pressed))
    return tr(title) if title else ""
