"""The handler of each kind of button."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.chat import Placement
from bot.commands import (
    announce,
    archive,
    challenges,
    coaching,
    home,
    languages,
    linking,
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
from bot.commands.declarations import OnPress
from bot.commands.help import help_page
from bot.views import routes

_BUTTONS: Sequence[OnPress[*tuple[Any, ...]]] = (
    OnPress(routes.PEG, play.peg),
    OnPress(routes.SLOT, play.slot, on_reply=play.reply_to_board),
    OnPress(routes.DELETE, play.delete),
    OnPress(routes.CHECK, play.check),
    OnPress(routes.ANYWAY, partial(play.check, insisting=True)),
    OnPress(routes.SUBMIT, play.submit),
    OnPress(routes.ANSWER, questions.answer_in_field, Placement.PRIVATE),
    OnPress(routes.LANGUAGE, languages.language),
    OnPress(routes.SIGN_OUT, web.sign_out),
    OnPress(routes.HINT, coaching.hint),
    OnPress(routes.REVIEW, coaching.review, Placement.PRIVATE),
    OnPress(routes.AID, settings.aid),
    OnPress(routes.KEPT, play.kept),
    OnPress(routes.OPEN, play.reopen, Placement.PRIVATE),
    OnPress(routes.CANCEL, plain_words.board, Placement.PRIVATE),
    OnPress(routes.UNFINISHED, home.unfinished),
    OnPress(routes.GIVE_UP, practice.ask_to_give_up),
    OnPress(routes.RESUME, play.reopen),
    OnPress(routes.RESIGN, practice.give_up),
    OnPress(routes.ARCHIVE_PAGE, archive.page),
    OnPress(routes.STYLE, settings.style),
    OnPress(routes.WORDS_ON, settings.screen_reader, Placement.PRIVATE),
    OnPress(routes.WORDS_OFF, partial(settings.screen_reader, on=False)),
    OnPress(routes.SHARE, share.results, Placement.PUBLIC),
    OnPress(routes.SHARE_BACK, share.back, Placement.NOTICE),
    OnPress(routes.COUNTED, today.count_in, personal=False),
    OnPress(routes.NAMED, today.choose_naming, personal=False),
    OnPress(routes.HELP, help_page, personal=False),
    OnPress(routes.ZONE, zones.choose),
    OnPress(routes.MY_ZONE, zones.choose, Placement.PRIVATE),
    OnPress(routes.MOVE, zones.move),
    OnPress(routes.REMIND, reminders.chosen),
    OnPress(routes.REMIND_IN, reminders.chosen_elsewhere),
    OnPress(routes.UNREMIND, reminders.stop, Placement.PRIVATE, personal=False),
    OnPress(routes.RANDOM, challenges.random),
    OnPress(routes.SECRET, challenges.secret, Placement.NOTICE),
    OnPress(routes.INVITE, challenges.invite, Placement.PUBLIC),
    OnPress(routes.RESULTS, challenges.results, Placement.PRIVATE),
    OnPress(routes.TAP, together.tap, personal=False, on_reply=together.reply_to_board),
    OnPress(routes.OWN_TAP, together.tap),
    OnPress(routes.END, together.end, personal=False),
    OnPress(routes.MODE, together.change_mode, personal=False),
    OnPress(routes.AGAIN, together.start, Placement.PUBLIC, personal=False),
    OnPress(routes.LINK, linking.confirm),
    OnPress(routes.UNLINK, linking.unlink),
    OnPress(routes.EXPORT, privacy.export, Placement.PRIVATE),
    OnPress(routes.ERASE, privacy.erase),
    OnPress(
        routes.POST, announce.planned, personal=False, admin=True, on_reply=announce.reply_with_zone
    ),
    OnPress(
        routes.POST_AT,
        announce.planned,
        personal=False,
        admin=True,
        on_reply=announce.reply_with_time,
    ),
    OnPress(routes.POST_MOVE, partial(announce.planned, moving=True), personal=False, admin=True),
    OnPress(routes.CHAT_MOVE, announce.move_chat, personal=False, admin=True),
    OnPress(routes.SHARING, announce.sharing, personal=False, admin=True),
    OnPress(routes.CHAT_LANGUAGE, languages.for_chat, personal=False, admin=True),
    OnPress(routes.POSTED, announce.setting, personal=False, admin=True),
    OnPress(routes.UNPOST, announce.stop, personal=False, admin=True),
    OnPress(routes.PREVIEW, announce.preview, Placement.PRIVATE, personal=False, admin=True),
)
BUTTONS = {button.route.name: button for button in _BUTTONS}
