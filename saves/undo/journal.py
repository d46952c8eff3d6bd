"""Reading back the chain of steps."""

from collections.abc import Iterator, Sequence

from rules.base.refusal import Refusal
from saves.storage import volumes
from saves.storage.format import Audited, Damaged, Shape, Step, UndoRow
from saves.storage.store import Store

_GM_ONLY = "That step can be {} only in the GM view."


def step_at(store: Store, id: int) -> Step:
    step = store.row(id)
    if not isinstance(step, Step) or step.parent >= id:
        raise _out_of_place(id)
    return step


def steps(store: Store) -> Iterator[tuple[int, Step]]:
    """The steps that stand, newest first."""
    id = store.marks.head
    while id > 0:
        step = step_at(store, id)
        yield id, step
        id = step.parent


def audited(store: Store) -> Iterator[Audited | Step]:
    """The same steps, with only their changes and entries, which is several times quicker."""
    id = store.marks.head
    for stretch in stretches(store, Audited):
        if isinstance(stretch, Damaged):
            raise stretch
        for step in stretch:
            if step.parent >= id:
                raise _out_of_place(id)
            if step.label is None:
                raise volumes.garbled(id)
            yield step
            id = step.parent


def _out_of_place(id: int) -> Damaged:
    return Damaged(f"Row {id} of the log is out of place.")


def stretches(
    store: Store, shape: type[Shape], sought: str = "", head: int | None = None
) -> Iterator[Sequence[Shape | Step] | Damaged]:
    """The steps that stand, newest first, and a volume at a time where it can be skimmed.

    The damage stands in for a volume that is lost, and the walk carries on from the one before.
    """
    id = store.marks.head if head is None else head
    whole = None
    while id > 0:
        volume = None
        try:
            volume = store.volume_with(id)
            if volume and volume != whole and volume.first <= id:
                if skimmed := volumes.standing(store.folder, volume, id, shape, sought):
                    found, id = skimmed
                    yield found
                    continue
                whole = volume
            row = store.row(id)
        except Damaged as damage:
            yield damage
            id = min(volume.first, id) - 1 if volume else 0
            continue
        if isinstance(row, UndoRow):  # met only after a volume that was lost or passed over
            id = min(row.step, id) - 1
        else:
            yield [row]
            id = min(row.parent, id - 1)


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
            raise _out_of_place(id)
        step = step_at(store, undo.step)
        if gm or not step.gm:
            return undo.step, step, undo
        if not step.hidden:
            raise Refusal(_GM_ONLY.format("redone"))
        id = undo.below
    raise Refusal("There is nothing to redo.")
