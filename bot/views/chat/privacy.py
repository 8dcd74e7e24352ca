"""What is stored about a player, and their say in it."""

import io
from collections.abc import Mapping
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic_core import to_json

from bot.chat import Button, Document, Reply, Tone
from bot.engine.days import Moment
from bot.languages import tr
from bot.spans import heading
from bot.views import routes
from bot.views.chat import refusals
from bot.views.parts import buttons
from bot.views.parts.phrases import lines, paragraphs

LARGEST_UNZIPPED = 8 * 2**20  # Discord takes 10 MiB


def privacy_view() -> Reply:
    return Reply(
        paragraphs(
            lines(
                heading(tr("What I store")),
                tr("• Your id here, and on each platform that you have linked"),
                tr("• Your games: their guesses, and when you played"),
                tr("• Your time zone, language, settings, reminder and web sign-ins"),
                tr("• The ids of the chats that you have played from, and what you shared there"),
            ),
            tr(
                "I never store your messages. I keep your name only for a shared board, a "
                "challenge, a list of results that you shared to, or a chat where you asked to be "
                "named. /today there turns that off."
            ),
        ),
        [
            [Button(tr("Send me my data"), routes.EXPORT())],
            [Button(tr("Delete my data"), routes.ERASE(None), Tone.DANGER), buttons.back()],
        ],
    )


def erased() -> Reply:
    return Reply(
        tr(
            "Everything about you is deleted, and the daily backups forget it within a week. "
            "You are welcome back any time."
        ),
        signs_out=True,
    )


def export_view(data: Mapping[str, Any]) -> Reply:
    text = (
        tr("Here is everything that I store about you.")
        if data
        else tr("I store nothing about you.")
    )
    content = to_json(data, indent=1)
    document = Document("cluepeg-data.json", content)
    return Reply(text, document=_zipped(document) if len(content) > LARGEST_UNZIPPED else document)


def export_sent() -> Reply:
    return Reply(tr("I have sent your data to our private chat, as a file."))


def export_needs_leave() -> Reply:
    return refusals.no_leave(tr("I am not allowed to message you, so I cannot send your data."))


def export_not_sent() -> Reply:
    return Reply(tr("I could not send your data just now. Please try again in a minute."))


def _zipped(document: Document) -> Document:
    archive = io.BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as file:
        file.writestr(*document)
    return Document("cluepeg-data.zip", archive.getvalue())


def confirm_erase_view(now: Moment) -> Reply:
    return Reply(
        tr(
            "Delete all your games, streaks and settings, on every linked platform? This "
            "cannot be undone."
        ),
        [
            [
                buttons.swap(tr("No, keep them"), "privacy"),
                Button(tr("Yes, delete everything"), routes.ERASE(int(now)), Tone.DANGER),
            ]
        ],
    )
