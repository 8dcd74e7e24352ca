"""Every command. Each platform offers exactly what is listed here."""

from functools import partial

from bot.chat import Place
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
from bot.engine.variants import DAILIES, VARIANTS
from bot.languages import later
from bot.languages.catalogues import offered
from bot.views.chat.help import PAGES
from bot.views.chat.languages import AUTO
from bot.views.chat.settings import STYLES

_GAMES = {variant.command: variant.name for variant in DAILIES} | {together.GAME: later("Together")}
_SHARING = {"anywhere": later("anywhere"), "here": later("only this channel"), "off": later("off")}
_TODAYS = {"fruit": later("Today's Fruit Code"), "classic": later("Today's Code Breaker")}
_LANGUAGES = {**offered(), AUTO: later("Follow my app")}
_MODES = {variant.key: variant.name for variant in VARIANTS.values()}

_COMMANDS = (
    Command(
        "play",
        later("Today's puzzles, and everything else"),
        home.home,
        everyday=True,
        for_rooms=True,
    ),
    Command("start", later("New here? Start with this"), home.home),
    *(
        Command(v.command, _TODAYS.get(v.key, v.name), partial(play.open_daily, v), everyday=True)
        for v in DAILIES
    ),
    Command(
        "guess",
        later("Type a guess"),
        play.guess,
        (
            Option(
                "code",
                later("Like: apple apple pear pear, or rrgb, or 1133"),
                required=True,
                complete=complete_guess,
            ),
            Option("game", later("Which game it is for"), choices=_GAMES),
        ),
        personal=False,
        for_rooms=True,
    ),
    Command(
        "share",
        later("Share your result, with no spoilers"),
        share.results,
        place=Place.PUBLIC,
        personal=False,
        everyday=True,
        for_rooms=True,
    ),
    Command("stats", later("Your streaks and statistics"), stats.stats, everyday=True),
    Command(
        "help",
        later("Rules, tips and questions"),
        help_page,
        (
            Option(
                "topic",
                later("Which page"),
                choices={page: label for page, (label, _) in PAGES.items()},
            ),
        ),
        linkable=True,
        personal=False,
        everyday=True,
        for_rooms=True,
    ),
    Command(
        "today", later("How today is going here"), today.so_far, personal=False, for_rooms=True
    ),
    Command("review", later("The coach's look at your last finished game"), coaching.review),
    Command(
        "practice",
        later("Play any mode, as often as you like"),
        practice.practise,
        (Option("mode", later("Which game"), choices=_MODES),),
        linkable=True,
    ),
    Command(
        "archive",
        later("Play a past daily"),
        archive.past,
        (Option("date", later("Like 73, 14 March or yesterday")),),
        linkable=True,
    ),
    Command(
        "challenge",
        later("Set a code for your friends, or crack theirs"),
        challenges.challenge,
        (
            Option("code", later("Your secret code, or random, or a friend's challenge id")),
            Option("mode", later("Which game"), choices=_MODES),
        ),
        linkable=True,
        personal=False,
        for_rooms=True,
    ),
    Command(
        "together",
        later("One board for everyone here"),
        together.open_board,
        (
            Option(
                "mode", later("Which game"), choices=_MODES | {"end": later("End the game here")}
            ),
        ),
        place=Place.PUBLIC,
        personal=False,
        for_rooms=True,
    ),
    Command(
        "link",
        later("Keep one streak on Discord, Telegram and the terminal"),
        linking.link,
        (Option("code", later("The code that /link gave you on the other platform")),),
        personal=False,
    ),
    Command("web", later("Play on the web board, with a private link"), web.link),
    Command(
        "settings",
        later("Your board's style, and other preferences"),
        settings.style,
        (
            Option(
                "style",
                later("How boards look"),
                choices={s: name for s, (name, _) in STYLES.items()},
            ),
        ),
    ),
    Command(
        "language",
        later("Your language, or this chat's"),
        languages.language,
        (Option("language", later("Which language"), choices=_LANGUAGES),),
        personal=False,
    ),
    Command(
        "timezone",
        later("Get new puzzles at your own midnight"),
        zones.timezone,
        (
            Option(
                "zone",
                later("A city, a country or your present time"),
                suggest=zones.suggest,
                complete=zones.complete,
            ),
        ),
    ),
    Command(
        "remind",
        later("A private nudge on days when a puzzle is waiting"),
        reminders.remind,
        (Option("time", later("Like 20:00 or 8pm, or off")),),
        linkable=True,
        personal=False,
    ),
    Command("privacy", later("See, download or delete what is stored about you"), privacy.overview),
    Command(
        "announce",
        later("Set up the daily post in this chat"),
        announce.announce,
        (
            Option("time", later("Like 9:00 or 9am, or off")),
            Option(
                "timezone",
                later("A city or a country"),
                suggest=zones.suggest,
                complete=zones.complete,
            ),
            Option(
                "channel",
                later("Where to post. With no time, the daily post moves there"),
                suggest=announce.suggest_channels,
            ),
            Option("role", later("One role to ping, or none"), suggest=announce.suggest_roles),
            Option(
                "recap",
                later("Add yesterday's totals"),
                choices={"on": later("on"), "off": later("off")},
            ),
            Option("shares", later("Where members' shares and games go"), choices=_SHARING),
        ),
        personal=False,
        admin=True,
        for_rooms=True,
    ),
)


COMMANDS = {command.name: command for command in _COMMANDS}
