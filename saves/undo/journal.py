"""Reading back the chain of steps."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.base.refusal import Refusal
from rules.model import calendar
from rules.model.events import Entry
from saves.storage.format import Damaged, Skimmed, Step, UndoRow, present_entry
from saves.storage.migrations import FORMAT
from saves.storage.store import Store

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
    id, clock = store.marks.head, store.campaign.clock
    ship_ids = {ship.name: ship.id for ship in store.campaign.ships}
    near: dict[int, Skimmed] = {}
    row: Skimmed | Step | UndoRow | None
    while id > 0:
        try:
            if id not in near:
                near = store.skimmed(id)
            if (row := near.get(id)) is None or row.row != "step":
                row = store.row(id)
            if isinstance(row, UndoRow):  # only a gap leads to one
                id = min(row.step, id - 1)
                id = step_at(store, id).parent
                continue
        except Damaged:
            yield Entry(clock, calendar.date(clock, store.campaign.settings), "gap", _GAP)
            volume = store.volume_with(id)
            id = min(volume.first, id) - 1 if volume else 0
            continue
        for entry in reversed(row.entries):
            if row.format < FORMAT:
                entry = present_entry(entry, row.format)
            if entry.ship and not entry.ship_id:
                entry = replace(entry, ship_id=ship_ids.get(entry.ship))
            if entry.kind in ("adopted", "bought"):
                ship_ids.pop(entry.ship, None)
            clock = entry.clock
            yield entry
        if isinstance(row, Step):
            _follow_renaming(row, ship_ids)
        id = row.parent if row.parent < id else id - 1


def _follow_renaming(step: Step, ids: dict[str, int]) -> None:
    """Format 1 gave only a ship's name, so `ids` follows the names back."""
    for change in step.patch:
        match change.path, change.old, change.new:
            case ("ships", _, "name"), str(old), str(new) if new in ids:
                ids[old] = ids.pop(new)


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


def to_redo(store: Store, gm: bool) -> tuple[int, Step, UndoRow]:
    """The step that this viewer would redo, with the row that took it back."""
    id = store.marks.redo
    while id > 0:
        undo = store.row(id)
        if not isinstance(undo, UndoRow) or undo.below >= id:
            raise Damaged(f"Row {id} of the log is out of place.")
        step = step_at(store, undo.step)
        if gm or not step.gm:
            return undo.step, step, undo
        if not step.hidden:
            raise Refusal(_GM_ONLY.format("redone"))
        id = undo.below
    raise Refusal("There is nothing to redo.")
