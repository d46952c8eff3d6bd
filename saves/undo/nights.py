"""Game nights, which run from one mark to the next."""

from collections.abc import Iterator
from itertools import chain

from rules.base.refusal import Refusal
from rules.base.text import counted
from rules.model.campaign import Campaign
from rules.model.events import Entry
from saves.storage import database, format, patch
from saves.storage.format import Changed, Damaged, Told
from saves.storage.migrations import FORMAT
from saves.storage.patch import Change
from saves.storage.store import Store
from saves.undo import journal, log


def marks(store: Store) -> list[Entry]:
    """Oldest first."""
    found = chain.from_iterable(log.search(store, "", ["mark"]))
    return [entry for entry in found if entry.kind != log.GAP][::-1]


def at_end_of(store: Store, night: int) -> tuple[Campaign, Iterator[Entry]]:
    """The campaign and its log as they stood then. Night 0 is whatever came before the first mark."""
    changes, ends, damage = _ways_back(store)
    if not 0 <= night < len(ends):
        count = len(ends) - 1
        marked = f"The log has {counted(count, 'night')}" if count else "No night has been marked"
        raise Refusal(f"There is no night {night}. {marked}; `mark` begins one.")
    head, since = ends[night]
    if damage and since is None:
        raise damage
    state = database.plain(store.campaign)
    try:
        patch.take_back(state, changes[:since])
        campaign = format.campaign_from(state)
    except (patch.Conflict, ValueError):
        raise Damaged(f"The log does not lead back to night {night}.") from None
    return campaign, log.told_in(journal.stretches(store, Told, head=head), campaign)


def _ways_back(store: Store) -> tuple[list[Change], list[tuple[int, int | None]], Damaged | None]:
    """Every change, newest first; each night's last step and how many changes came after; and the first gap.

    It is all read at once, since a night's number is known only when the oldest mark has been found.
    """
    changes: list[Change] = []
    ends: list[tuple[int, int | None]] = [(store.marks.head, 0)]
    damage = None
    for steps in journal.stretches(store, Changed):
        if isinstance(steps, Damaged):
            damage = damage or steps
            continue
        for step in steps:
            made = format.present_patch(step.patch, step.format) if step.format < FORMAT else step.patch
            changes += made[::-1]
            for entry in step.entries:
                if entry.kind == "mark":
                    ends.append((step.parent, None if damage else len(changes)))
    return changes, ends[::-1], damage
