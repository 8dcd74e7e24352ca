"""A day's shared results in one message, in the order of their names."""

from collections.abc import Iterable, Iterator

from bot.chat import Button, Reply
from bot.engine.days import Day
from bot.engine.variants import Variant
from bot.engine.weeks import SERIES, WEEKLY
from bot.languages import tr, tr_plural
from bot.languages.formats import alphabetically
from bot.service.share_lists import Entry, Gathering, Line, ShareList
from bot.spans import heading, in_words, literal, shown_length, worded
from bot.views import routes
from bot.views.chat.publishing import channel_name
from bot.views.parts.buttons import backward, forward, play_dailies
from bot.views.parts.phrases import dotted, lines, long_date, paragraphs

# Discord takes 2,000 characters, less our heading and last lines. Telegram takes 100 marked
# pieces, and beyond those a name would stop being plain text.
MOST_TEXT, MOST_LINES = 1700, 50
MOST_ENTRIES = 5  # on one line, however much of the archive its player shares
_MARKUP = 3  # characters on each line: two around the name, and its end


def list_view(shared: ShareList) -> Reply:
    """Where not all fit, the latest do, so that everyone has a turn."""
    shown = next(_pages(shared.lines, shared.day), [])
    rows, more = play_dailies(), None
    if others := len(shared.lines) - len(shown):
        more = tr_plural("{count} more shared earlier.", "{count} more shared earlier.", others)
        rows.append(
            [Button(tr("See everyone"), routes.SHARE_LIST(shared.id), opens_privately=True)]
        )
    return Reply(paragraphs(_title(shared), _body(shown, shared.day), more), rows, verbatim=True)


def page_view(shared: ShareList, page: int) -> Reply:
    pages = list(_pages(_in_order(shared.lines), shared.day)) or [[]]
    page = min(page, len(pages) - 1)
    turns = {page - 1: backward(tr("Previous")), page + 1: forward(tr("Next"))}
    row = [
        Button(label, routes.SHARE_LIST_PAGE(shared.id, to))
        for to, label in turns.items()
        if 0 <= to < len(pages)
    ]
    place = tr("Page {page} of {pages}", page=page + 1, pages=len(pages)) if row else None
    text = paragraphs(_title(shared), _body(pages[page], shared.day), place)
    return Reply(text, [row] if row else [], verbatim=True)


def added_view(to: Gathering, names_channels: bool) -> Reply:
    room, name = to.where
    if to.refused:
        text = tr(
            "Your result is saved for the list, but I couldn't post that last time. "
            "Please ask an admin to check /announce."
        )
    elif name or names_channels:
        channel = channel_name(room.channel, name)
        text = tr("Your result goes on the day's list in {channel}.", channel=channel)
    else:
        text = tr("Your result goes on the day's list in your group.")
    return Reply(text, discreet=True)


def _title(shared: ShareList) -> str:
    return lines(heading(tr("Shared results")), dotted(long_date(shared.day), f"#{shared.day}"))


def _body(shown: list[Line], day: Day) -> str:
    text = lines(*(_line(line, day) for line in _in_order(shown))) or tr("This list is empty.")
    fitted = any(entry.all_fitted for line in shown for entry in line.entries)
    return paragraphs(text, "🎯 " + tr("Every guess fitted the clues.") if fitted else None)


def _in_order(shown: Iterable[Line]) -> list[Line]:
    return sorted(shown, key=lambda line: alphabetically(line.name))


def _line(line: Line, day: Day) -> str:
    """Current puzzles come first, and then the latest from the archive."""
    entries = sorted(
        line.entries, key=lambda e: len(SERIES) if e.from_archive else SERIES.index(e.series)
    )
    more = len(entries) - MOST_ENTRIES
    results = (_result(entry, day) for entry in entries[:MOST_ENTRIES])
    return dotted(literal(line.name), *results, f"+{more}" if more > 0 else None)


def _result(entry: Entry, day: Day) -> str:
    """In the words of a share's text. The list's own dailies need no number."""
    series = entry.series
    turns = (series if isinstance(series, Variant) else series.variant).turns
    own = series is not WEEKLY and entry.number == day
    parts = (
        series.name if own else f"{series.name} #{entry.number}",
        "(archive)" if entry.from_archive else None,
        f"{entry.solved_in}/{turns}" if entry.solved_in else worded(f"X/{turns}", tr("not solved")),
        "with a hint" if entry.hinted else None,
        "🎯" if entry.all_fitted else None,
    )
    return " ".join(filter(None, parts))


def _pages(shown: Iterable[Line], day: Day) -> Iterator[list[Line]]:
    """As many at a time as fit in a message."""
    page: list[Line] = []
    used = 0
    for line in shown:
        text = _line(line, day)
        # A page is in its reader's style.
        size = max(shown_length(text), shown_length(in_words(text))) + _MARKUP
        if used + size > MOST_TEXT or len(page) == MOST_LINES:
            yield page
            page, used = [], 0
        page.append(line)
        used += size
    if page:
        yield page
