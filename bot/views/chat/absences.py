"""Welcoming a player back."""

from dataclasses import replace

from bot.chat import Button, Reply
from bot.languages import tr, tr_plural
from bot.service.absences import Absence
from bot.spans import ornament
from bot.views.parts import buttons
from bot.views.parts.phrases import paragraphs

_MOST_ROWS = _MOST_IN_A_ROW = 5  # on Discord


def welcome_text(absence: Absence) -> str:
    best = tr_plural(
        "Your best streak still stands: {count} day of {game}.",
        "Your best streak still stands: {count} days of {game}.",
        absence.best_streak,
        game=absence.best_at.name,
    )
    missed = tr_plural(
        "The archive has kept the {count} day that you missed.",
        "The archive has kept the {count} days that you missed.",
        len(absence.missed),
    )
    said = tr("Welcome back!"), best if absence.best_streak > 1 else "", missed
    return " ".join(filter(None, said))


def catch_up_button(absence: Absence) -> Button:
    return buttons.go(tr("Catch up"), "archive", argument=absence.usual.command)


def with_welcome(reply: Reply, absence: Absence) -> Reply:
    text, button = ornament("👋 ") + welcome_text(absence), catch_up_button(absence)
    picture = reply.picture and reply.picture._replace(
        instead=paragraphs(text, reply.picture.instead)
    )
    rows = [list(row) for row in reply.buttons if row]
    if len(rows) < _MOST_ROWS:
        rows.append([button])
    else:
        next(row for row in reversed(rows) if len(row) < _MOST_IN_A_ROW).append(button)
    return replace(reply, text=paragraphs(text, reply.text), picture=picture, buttons=rows)
