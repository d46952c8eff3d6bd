"""Volumes of older log rows: TinyDB databases, named by range and content, and never rewritten."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from saves.storage import database, files
from saves.storage.format import Damaged, Row, Shape, Skimmed, Step, Volume, present_step

FOLDER = "history"
_UNDONE = re.compile(rb'"row":"undo","step":([0-9]{1,18})')
"""An undo takes back every row from that step to itself."""
_ESCAPED = re.compile(r'[^ -~]|["\\]')
_FOLDS_TO_ASCII = re.compile(rb"\\u(?:00df|0130|0149|017f|01f0|1e9[6-9ae]|212a|fb0[0-6])")
"""Letters that a search for plain ones finds, as "ss" finds ß."""


def path_of(folder: Path, volume: Volume) -> Path:
    return folder / FOLDER / volume.name


def seal(folder: Path, rows: dict[str, Any]) -> Volume:
    data = database.encode({"log": rows})
    ids = [int(id) for id in rows]
    volume = Volume(first=min(ids), last=max(ids), digest=database.digest(data))
    files.make_folder(folder / FOLDER)
    files.write_atomically(path_of(folder, volume), data)
    return volume


def verified(folder: Path, volume: Volume) -> bytes:
    try:
        data = files.read(path_of(folder, volume))
    except FileNotFoundError:
        raise Damaged(f"{FOLDER}/{volume.name} is missing.") from None
    except OSError as error:
        raise Damaged(f"{FOLDER}/{volume.name} cannot be read: {files.cause(error)}.") from None
    if database.digest(data) != volume.digest:
        raise Damaged(f"{FOLDER}/{volume.name} has been changed or cut short.")
    return data


@lru_cache(maxsize=2)
def rows_of(folder: Path, volume: Volume) -> dict[str, Any]:
    data = verified(folder, volume)
    try:
        return database.made_harmless(database.decode(data), data)["log"]
    except (msgspec.DecodeError, UnicodeError, KeyError, RecursionError):
        raise Damaged(f"{FOLDER}/{volume.name} is not a volume of the log.") from None


@lru_cache(maxsize=2)
def standing(
    folder: Path, volume: Volume, id: int, shape: type[Shape], sought: str = ""
) -> tuple[list[Shape], int] | None:
    """A volume's steps that stand, from this row back, and the row to go on from.

    Skimming them is several times quicker than reading them whole, and a volume that cannot hold the `sought`
    text is not even skimmed. None if they must be read whole: for text to clean, or a fault to find.
    """
    data = verified(folder, volume)
    if sought and not _may_hold(data, sought):
        return [], min([id, volume.first, *map(int, _UNDONE.findall(data))]) - 1
    if database.needs_cleaning(data):
        return None
    steps = []
    try:
        rows = _decoder(shape).decode(data)["log"]
        while id >= volume.first:
            row = rows[id]
            if row.step:
                id = min(row.step, id) - 1
            else:
                steps.append(row)
                id = row.parent if row.parent < id else id - 1
    except (msgspec.DecodeError, UnicodeError, KeyError, RecursionError):
        return None
    return steps, id


@cache
def _decoder(shape: type[Skimmed]) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(dict[str, dict[int, shape]])  # type: ignore[valid-type]


def _may_hold(data: bytes, sought: str) -> bool:
    """Whether a volume may hold this text, in any case. It goes by the longest part that JSON leaves be."""
    clue = max(_ESCAPED.split(sought.casefold()), key=len)
    return clue.encode() in data.lower() or bool(_FOLDS_TO_ASCII.search(data))


def garbled(id: int) -> Damaged:
    return Damaged(f"Row {id} of the log is missing or garbled.")


def as_row(document: object, id: int) -> Row:
    try:
        row: Row = msgspec.convert(document, Row)
    except msgspec.ValidationError:
        raise garbled(id) from None
    if isinstance(row, Step):
        return present_step(row)
    return replace(row, along=tuple(map(present_step, row.along)))
