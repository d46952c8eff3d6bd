"""The chain of steps: reading it back, and adding to it. Rows are only ever appended."""

from collections.abc import Iterator
from copy import copy
from typing import Any

import msgspec
from msgspec.structs import replace

from rules import calendar
from rules.commands import Command
from rules.events import Entry
from rules.refusal import Refusal
from rules.state import Campaign
from saves import database, patch
from saves.format import Damaged, Row, Step, Undo, campaign_from
from saves.patch import Change
from saves.store import Store

_GAP = "Part of the log is lost here. `engineroom check` says more."
_GM_ONLY = "That step can be {} only in the GM view."


def step_at(store: Store, id: int) -> Step:
    step = store.row(id)
    if not isinstance(step, Step) or step.parent >= id:
        raise Damaged(f"Row {id} of the log is out of place.")
    return step


def steps(store: Store) -> Iterator[tuple[int, Step]]:
    """The steps that stand, newest first."""
    id = store.marks.head
    while id > 0:
        step = step_at(store, id)
        yield id, step
        id = step.parent


def entries(store: Store) -> Iterator[Entry]:
    """The log, newest first. It notes a lost volume, and carries on from the one before."""
    id, last = store.marks.head, None
    while id > 0:
        try:
            row = store.row(id)
        except Damaged:
            clock = last.clock if last else store.campaign.clock
            yield Entry(clock, calendar.date(clock, store.campaign.settings), "gap", _GAP)
            volume = store.volume_with(id)
            id = min(volume.first, id) - 1 if volume else 0
            continue
        for last in reversed(row.entries) if isinstance(row, Step) else ():
            yield last
        id = min(row.parent if isinstance(row, Step) else row.step - 1, id - 1)


def to_undo(store: Store, gm: bool) -> tuple[int, Step, list[Step]]:
    """The step that this viewer would undo, with the hidden steps since, which stay in force."""
    hidden: list[Step] = []
    for id, step in steps(store):
        if step.hidden and not gm:
            hidden.insert(0, step)
        elif step.gm and not gm:
            raise Refusal(_GM_ONLY.format("undone"))
        elif not step.founding:
            return id, step, hidden
        else:
            break
    raise Refusal("There is nothing to undo.")


def to_redo(store: Store, gm: bool) -> tuple[Undo, Step]:
    id = store.marks.redo
    while id > 0:
        undo = store.row(id)
        if not isinstance(undo, Undo) or undo.below >= id:
            raise Damaged(f"Row {id} of the log is out of place.")
        step = step_at(store, undo.step)
        if gm or not step.gm:
            return undo, step
        if not step.hidden:
            raise Refusal(_GM_ONLY.format("redone"))
        id = undo.below
    raise Refusal("There is nothing to redo.")


class Draft:
    """Changes that will be committed together, or not at all."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._marks = copy(store.marks)
        self._rows: dict[int, Row] = {}
        self._state: Any = database.plain(store.campaign)
        self.campaign = store.campaign

    def record(self, command: Command, after: Campaign, told: list[Entry], **details: Any) -> None:
        state = database.plain(after)
        changes = patch.difference(self._state, state)
        public = [entry for entry in told if not entry.secret]
        hidden = (
            details.get("gm", False) and not public and all(each.path[0] == "secrets" for each in changes)
        )
        label = self._label(after, told if details.get("gm") else public)
        self._stand(Step(0, label, database.plain(command), changes, told, hidden=hidden, **details))
        self._state, self.campaign = state, after
        if not hidden:
            self._marks.redo = 0

    def undo(self, gm: bool) -> Step:
        id, step, hidden = to_undo(self._store, gm)
        backwards = [patch.reverse(each.patch) for each in (*reversed(hidden), step)]
        self._apply([*backwards, *(each.patch for each in hidden)], _GM_ONLY.format("undone"))
        self._marks.redo = self._append(Undo(id, self._marks.redo))
        self._marks.head = step.parent
        for each in hidden:
            self._stand(each)
        return step

    def redo(self, gm: bool) -> Step:
        undo, step = to_redo(self._store, gm)
        self._apply([step.patch], "That step no longer fits the campaign.")
        self._stand(step)
        self._marks.redo = undo.below
        return step

    def commit(self) -> Store:
        return self._store.commit(self.campaign, self._marks, self._rows)

    def _label(self, after: Campaign, told: list[Entry]) -> str:
        if passed := after.clock - self.campaign.clock:
            return f"{calendar.span(passed)} passing."
        return next((entry.text for entry in told if entry.kind != "complication"), "The last change.")

    def _apply(self, patches: list[list[Change]], otherwise: str) -> None:
        try:
            for changes in patches:
                patch.apply(self._state, changes)
            self.campaign = campaign_from(self._state)
        except (patch.Conflict, msgspec.ValidationError):
            raise Refusal(otherwise) from None

    def _stand(self, step: Step) -> None:
        self._marks.head = self._append(replace(step, parent=self._marks.head))

    def _append(self, row: Row) -> int:
        self._marks.last_row += 1
        self._rows[self._marks.last_row] = row
        return self._marks.last_row
