"""The difference between two states, as old and new values by path. It runs either way."""

from copy import deepcopy
from typing import Any

from msgspec import UNSET, Struct

Path = tuple[str | int, ...]


class Change(Struct, frozen=True):
    """An unset value means that the key was not there."""

    path: Path
    old: Any = UNSET
    new: Any = UNSET


class Conflict(Exception):
    """The state is not the one that the patch was made for."""


def difference(old: Any, new: Any, path: Path = ()) -> list[Change]:
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(key, old.get(key, UNSET), new.get(key, UNSET)) for key in sorted({*old, *new})]
    elif (
        isinstance(old, list) and isinstance(new, list) and len(old) == len(new) and isinstance(old[0], dict)
    ):
        pairs = list(zip(range(len(old)), old, new, strict=True))
    else:
        return [Change(path, old, new)]
    return [change for key, was, now in pairs for change in difference(was, now, (*path, key))]


def reverse(patch: list[Change]) -> list[Change]:
    return [Change(change.path, change.new, change.old) for change in patch]


def apply(state: Any, patch: list[Change]) -> None:
    for change in patch:
        try:
            *route, key = change.path
            parent = state
            for step in route:
                parent = parent[step]
            if (parent.get(key, UNSET) if isinstance(parent, dict) else parent[key]) != change.old:
                raise Conflict
            if change.new is UNSET:
                del parent[key]
            else:
                parent[key] = deepcopy(change.new)
        except (LookupError, TypeError, ValueError):
            raise Conflict from None
