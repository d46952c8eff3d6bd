"""Game nights, which run from one mark to the next."""

from collections.abc import Iterator

from rules.base.refusal import Refusal
from rules.base.text import counted
from rules.model.campaign import Campaign
from rules.model.events import Entry
from saves.storage import database, format, patch
from saves.storage.store import Store
from saves.undo import journal


def marks(store: Store) -> list[Entry]:
    """Oldest first."""
    return [entry for entry in journal.entries(store) if entry.kind == "mark"][::-1]


def at_end_of(store: Store, night: int) -> tuple[Campaign, Iterator[Entry]]:
    """The campaign and its log as they stood then. Night 0 is whatever came before the first mark."""
    count = len(marks(store))
    if not 0 <= night <= count:
        marked = f"The log has {counted(count, 'night')}" if count else "No night has been marked"
        raise Refusal(f"There is no night {night}. {marked}; `mark` begins one.")
    state, log, later = database.plain(store.campaign), journal.entries(store), count - night
    steps = journal.steps(store)
    while later:
        _, step = next(steps)
        try:
            patch.apply(state, patch.reverse(step.patch))
        except patch.Conflict:
            raise format.Damaged(f"The log does not lead back to night {night}.") from None
        for _ in step.entries:
            later -= next(log).kind == "mark"
    return format.campaign_from(state), log
