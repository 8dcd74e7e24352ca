"""Every kind of button, and what else reaches a handler without being a command."""

from functools import partial

from bot.chat import News, Placement
from bot.commands import (
    announce,
    archive,
    challenges,
    coaching,
    home,
    inline,
    languages,
    linking,
    membership,
    plain_words,
    play,
    practice,
    privacy,
    questions,
    reminders,
    settings,
    share,
    today,
    together,
    web,
    zones,
)
from bot.commands.declarations import Handler, Route
from bot.commands.help import help_page

_KEY = r"([a-z0-9-]{1,16}\.\w{1,16})"
_BOARD = rf"{_KEY}:(\d\d?)"  # a game, and the turn that its board shows
_STAMP = r"(?::(\d{1,6})\.(\d{1,6}))?"  # which board, and its version; older buttons have none
_ZONE = r"([\w/+:?-]{0,32})"
_ID = r"(\d{0,20})"
_PLAN = rf"{_ID}:(\d{{0,4}}):([01]?):{_ID}:{_ZONE}"
_for_admins = partial(Route, personal=False, admin=True)


# A sent button must keep working, so a released route keeps its name and all that it matches.
_ROUTES = (
    Route("peg", rf"{_BOARD}:(\d){_STAMP}", play.peg),
    Route("slot", rf"{_BOARD}:(\d){_STAMP}", play.slot),
    Route("delete", _BOARD + _STAMP, play.delete),
    Route("check", _BOARD + _STAMP, play.check),
    Route("anyway", _BOARD + _STAMP, play.anyway),
    Route("submit", rf"{_BOARD}:([01]):([01])", play.submit),
    Route("answer", r"([\w:/+?-]{1,64})", questions.answer_in_field, Placement.PRIVATE),
    Route("language", r"(\w{2,8})", languages.language),
    Route("signout", "", web.sign_out),
    Route("hint", rf"{_BOARD}:([12]){_STAMP}", coaching.hint),
    Route("review", rf"{_KEY}:(\d\d?)", coaching.review, Placement.PRIVATE),
    Route("aid", r"(logic|notes|hints|):(\w*)", settings.aid),
    Route("kept", rf"(\w{{8}}):{_KEY}", play.kept),
    Route("open", _KEY, play.reopen, Placement.PRIVATE),
    Route("cancel", "", plain_words.board, Placement.PRIVATE),
    Route("opened", r"(\d{1,5})", home.unfinished),
    Route("giveup", _KEY, practice.ask_to_give_up),
    Route("resume", _KEY, play.reopen),
    Route("resign", _KEY, practice.give_up),
    Route("shelf", r"(\w+):(\d{1,5})", archive.page),
    Route("style", r"(\w+)", settings.style),
    Route("spoken", f"{_KEY}?", settings.screen_reader, Placement.PRIVATE),
    Route("unspoken", f"{_KEY}?", partial(settings.screen_reader, on=False)),
    Route("share", _KEY, share.results, Placement.PUBLIC),
    Route("shareback", rf"{_KEY}?:(\w+)", share.back, Placement.NOTICE),
    Route("counted", "", today.count_in, personal=False),
    Route("named", "([01])", today.choose_naming, personal=False),
    Route("help", r"(\w+)", help_page, personal=False),
    Route("zone", _ZONE, zones.choose),
    Route("mine", _ZONE, zones.choose, Placement.PRIVATE),
    Route("move", rf"(\d{{0,6}}):{_ZONE}", zones.move),
    Route("remind", rf"(\d{{1,4}}):{_ZONE}", reminders.chosen),
    Route("remindin", rf"(\d{{1,4}}):{_ZONE}", reminders.chosen_elsewhere),
    Route("unremind", "", reminders.stop, Placement.PRIVATE, personal=False),
    Route("random", _KEY, challenges.random),
    Route("secret", r"(\w+)", challenges.secret, Placement.NOTICE),
    Route("invite", r"(\w+)", challenges.invite, Placement.PUBLIC),
    Route("results", r"(\w+)", challenges.results, Placement.PRIVATE),
    Route("tap", r"(\w+):(\d|delete|check|join)", together.tap, personal=False),
    Route("own", r"(\w+):(\d|slot\d|delete|check):(\d\d?)", together.tap),
    Route("end", r"(\w+):(yes|)", together.end, personal=False),
    Route("mode", r"([a-z0-9-]*)", together.change_mode, personal=False),
    Route(
        "again",
        r"([a-z0-9-]+)",
        partial(together.open_board, changing=False),
        Placement.PUBLIC,
        personal=False,
    ),
    Route("link", r"(\w{32})", linking.confirm),
    Route("unlink", r"(\w*):(\d{0,11})", linking.unlink),
    Route("export", "", privacy.export, Placement.PRIVATE),
    Route("erase", r"(\d{0,11})", privacy.erase),
    _for_admins("post", _PLAN, announce.planned),
    _for_admins("postat", _PLAN, announce.planned),
    _for_admins("postmove", _PLAN, partial(announce.planned, moving=True)),
    _for_admins("chatmove", rf"{_ID}:(\d{{1,6}}):{_ZONE}", announce.move_chat),
    _for_admins("sharing", rf"{_ID}:(here|off|anywhere|)", announce.sharing),
    _for_admins("chatlanguage", r"(\w{0,8})", languages.for_chat),
    _for_admins("posted", _ID, announce.setting),
    _for_admins("unpost", _ID, announce.stop),
    _for_admins("preview", _ID, announce.preview, Placement.PRIVATE),
)
OFFERS: Handler = inline.offers
BARE_MESSAGE: Handler = questions.bare_message


# What a bare message is when it replies to one of ours, by the route of that one's first button.
# Each handler takes that button's arguments.
REPLIES: dict[str, Handler] = {
    "slot": play.reply_to_board,
    "tap": together.reply_to_board,
    "postat": announce.reply_with_time,
    "post": announce.reply_with_zone,
}
NEWS: dict[News, Handler] = {
    News.JOINED: membership.joined,
    News.LEFT: membership.left,
    News.MOVED: membership.moved,
    News.BLOCKED: reminders.blocked,
}
ROUTES = {route.name: route for route in _ROUTES}
