"""Every command. Each platform offers exactly what is listed here."""

from functools import partial

from bot.chat import Placement
from bot.commands import (
    announce,
    archive,
    challenges,
    coaching,
    home,
    languages,
    linking,
    play,
    practice,
    privacy,
    reminders,
    settings,
    share,
    stats,
    today,
    together,
    web,
    zones,
)
from bot.commands.completion import complete_guess
from bot.commands.declarations import Command, Option
from bot.commands.help import help_page
from bot.engine.drills import MODES
from bot.engine.variants import DAILIES, VARIANTS
from bot.engine.weeks import SERIES, WEEKLY
from bot.languages import translatable
from bot.languages.catalogues import offered
from bot.views.chat.help import PAGES
from bot.views.chat.languages import AUTO
from bot.views.chat.settings import STYLES

_GAMES = {game.command: game.name for game in SERIES} | {together.GAME: together.LABEL}
_SHARING = {
    "anywhere": translatable("anywhere"),
    "here": translatable("only this channel"),
    "list": translatable("one list a day"),
    "off": translatable("off"),
}
_LANGUAGES = {**offered(), AUTO: translatable("Follow my app")}
_MODES = {variant.key: variant.name for variant in VARIANTS.values()}
_PRACTICE = {mode.key: mode.name for mode in MODES.values()}

_COMMANDS = (
    Command(
        "play",
        translatable("Today's puzzles, and everything else"),
        home.home,
        everyday=True,
        for_rooms=True,
    ),
    Command("start", translatable("New here? Start with this"), home.home),
    *(
        Command(v.command, v.description or v.name, partial(play.open_puzzle, v), everyday=True)
        for v in DAILIES
    ),
    Command(
        "guess",
        translatable("Type a guess"),
        play.guess,
        (
            Option(
                "code",
                translatable("Like: apple apple pear pear, or rrgb, or 1133"),
                required=True,
                complete=complete_guess,
            ),
            Option("game", translatable("Which game it is for"), choices=_GAMES),
        ),
        personal=False,
        for_rooms=True,
    ),
    Command(
        "share",
        translatable("Share your result, with no spoilers"),
        share.results,
        place=Placement.PUBLIC,
        personal=False,
        everyday=True,
        for_rooms=True,
    ),
    Command("stats", translatable("Your streaks and statistics"), stats.stats, everyday=True),
    Command(
        "help",
        translatable("Rules, tips and questions"),
        help_page,
        (
            Option(
                "topic",
                translatable("Which page"),
                choices=PAGES,
            ),
        ),
        linkable=True,
        personal=False,
        everyday=True,
        for_rooms=True,
    ),
    Command(
        "today",
        translatable("How today is going here"),
        today.so_far,
        personal=False,
        for_rooms=True,
    ),
    Command(
        "review",
        translatable("The coach's look at your last finished game"),
        coaching.review_named,
        (Option("game", translatable("Another game, like breaker, 73 or fruit 73")),),
        linkable=True,
    ),
    Command(
        "practice",
        translatable("Play any mode, as often as you like"),
        practice.practise,
        (Option("mode", translatable("Which game"), choices=_PRACTICE),),
        linkable=True,
    ),
    Command(
        "archive",
        translatable("Play a past daily"),
        archive.past,
        (Option("date", translatable("Like 73, 14 March or yesterday")),),
        linkable=True,
    ),
    Command(
        "challenge",
        translatable("Set a code for your friends, or crack theirs"),
        challenges.challenge,
        (
            Option("code", translatable("Your secret code, or random, or a friend's challenge id")),
            Option("mode", translatable("Which game"), choices=_MODES),
        ),
        linkable=True,
        personal=False,
        for_rooms=True,
    ),
    Command(
        "together",
        translatable("One board for everyone here"),
        together.open_board,
        (
            Option(
                "mode",
                translatable("Which game"),
                choices=_MODES | {"end": translatable("End the game here")},
            ),
        ),
        place=Placement.PUBLIC,
        personal=False,
        for_rooms=True,
    ),
    Command(
        "link",
        translatable("Keep one streak on Discord, Telegram and the terminal"),
        linking.link,
        (Option("code", translatable("The code that /link gave you on the other platform")),),
        personal=False,
    ),
    Command("web", translatable("Play on the web board, with a private link"), web.link),
    Command(
        "settings",
        translatable("Your board's style, and other preferences"),
        settings.style,
        (
            Option(
                "style",
                translatable("How boards look"),
                choices={s: name for s, (name, _) in STYLES.items()},
            ),
        ),
    ),
    Command(
        "language",
        translatable("Your language, or this chat's"),
        languages.language,
        (Option("language", translatable("Which language"), choices=_LANGUAGES),),
        personal=False,
    ),
    Command(
        "timezone",
        translatable("Get new puzzles at your own midnight"),
        zones.timezone,
        (
            Option(
                "zone",
                translatable("A city, a country or your present time"),
                complete=zones.complete,
            ),
        ),
    ),
    Command(
        "remind",
        translatable("A private nudge on days when a puzzle is waiting"),
        reminders.remind,
        (Option("time", translatable("Like 20:00 or 8pm, or pause, or off")),),
        linkable=True,
        personal=False,
    ),
    Command(
        "privacy",
        translatable("See, download or delete what is stored about you"),
        privacy.overview,
    ),
    Command(
        "announce",
        translatable("Set up the daily post in this chat"),
        announce.announce,
        (
            Option("time", translatable("Like 9:00 or 9am, or off")),
            Option("timezone", translatable("A city or a country"), complete=zones.complete),
            Option(
                "channel",
                translatable("Where to post. With no time, the daily post moves there"),
                complete=announce.complete_channels,
            ),
            Option(
                "role", translatable("One role to ping, or none"), complete=announce.complete_roles
            ),
            Option(
                "recap",
                translatable("Add yesterday's totals"),
                choices={"on": translatable("on"), "off": translatable("off")},
            ),
            Option("shares", translatable("Where members' shares and games go"), choices=_SHARING),
        ),
        personal=False,
        admin=True,
        for_rooms=True,
    ),
)


COMMANDS = {command.name: command for command in _COMMANDS}
# What a button or a link can run. The weekly code has no slash command.
LINKED = COMMANDS | {
    WEEKLY.command: Command(WEEKLY.command, WEEKLY.name, partial(play.open_puzzle, WEEKLY))
}
