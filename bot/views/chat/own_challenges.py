"""A setter's open challenges, a page at a time."""

from bot.chat import Button, Reply
from bot.engine.variants import VARIANTS
from bot.languages import tr
from bot.service.challenges import Listed, OwnPage
from bot.spans import heading
from bot.views import routes
from bot.views.parts import buttons
from bot.views.parts.phrases import date_text, number, paragraphs


def list_view(page: OwnPage) -> Reply:
    numbered = list(enumerate(page.listed, page.skipped + 1))
    entries = [f"{n}) {name(one)}\n{one.challenge.id} · {tally(one)}" for n, one in numbered]
    text = paragraphs(
        heading(title()),
        *entries,
        tr("Tap a number for its results and invitation.") if entries else none_open(),
    )
    opening = [Button(str(n), routes.RESULTS(one.challenge.id)) for n, one in numbered]
    last_row = [buttons.swap(tr("Set a challenge"), "challenge"), buttons.back()]
    return Reply(text, [*buttons.in_rows(opening, 5), page_turns(page), last_row])


def title() -> str:
    return tr("Your challenges")


def none_open() -> str:
    return tr("You have no open challenges.")


def name(one: Listed) -> str:
    return f"{date_text(one.day, 'MMMd')} · {tr(VARIANTS[one.challenge.variant].name)}"


def tally(one: Listed) -> str:
    if not one.begun:
        return tr("Nobody has tried it yet.")
    return tr(
        "Began: {begun}. Solved: {solved}.", begun=number(one.begun), solved=number(one.solved)
    )


def page_turns(page: OwnPage) -> list[Button]:
    return [
        Button(label, routes.OWN_CHALLENGES(page.number + step))
        for label, step, exists in (
            (buttons.backward(tr("Newer")), -1, page.number > 0),
            (buttons.forward(tr("Older")), 1, page.skipped + len(page.listed) < page.total),
        )
        if exists
    ]


def list_button(total: int) -> list[Button]:
    """A row, which is empty if there is nothing to list."""
    return [Button(f"{title()} ({number(total)})", routes.OWN_CHALLENGES(0))] if total else []
