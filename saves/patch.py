"""The difference between two states, as old and new values by path. It runs either way."""

from contextlib import suppress
from copy import deepcopy
from typing import Any

from msgspec import UNSET, Struct

Path = tuple[str | int, ...]

_HOUSE_RULES = ("house",)
"""Kept whole, since the order of their rows matters and a patch by key would lose it."""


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
    if isinstance(old, dict) and isinstance(new, dict) and path != _HOUSE_RULES:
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


def rebased(state: Any, patch: list[Change]) -> list[Change]:
    """The patch that gives this state the same new values, wherever it still has a place for them."""
    changes = []
    for change in patch:
        with suppress(Conflict):
            if (now := _find(state, change.path)[1]) != change.new:
                changes.append(Change(change.path, now, change.new))
    return changes


def apply(state: Any, patch: list[Change]) -> None:
    for change in patch:
        parent, now = _find(state, change.path)
        if now != change.old or now is change.new is UNSET:
            raise Conflict
        if change.new is UNSET:
            del parent[change.path[-1]]
        else:
            parent[change.path[-1]] = deepcopy(change.new)


def _find(state: Any, path: Path) -> tuple[Any, Any]:
    """The dict or list that the path ends in, and the value there."""
    try:
        *route, key = path
        for step in route:
            state = state[step]
        if isinstance(state, str):
            raise Conflict
        return state, state.get(key, UNSET) if isinstance(state, dict) else state[key]
    except (LookupError, TypeError, ValueError):
        raise Conflict from None
