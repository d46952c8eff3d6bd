"""Volumes of older log rows: TinyDB databases, named by range and content, and never rewritten."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from saves.storage import database, files
from saves.storage.format import Damaged, Row, Skimmed, Step, Volume, present_step

FOLDER = "history"
_SKIM = msgspec.json.Decoder(dict[str, dict[int, Skimmed]])


def path_of(folder: Path, volume: Volume) -> Path:
    return folder / FOLDER / volume.name


def seal(folder: Path, rows: dict[str, Any]) -> Volume:
    data, ids = database.encode({"log": rows}), [int(id) for id in rows]
    volume = Volume(min(ids), max(ids), database.digest(data))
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
def skimmed(folder: Path, volume: Volume) -> dict[int, Skimmed]:
    """Its rows without their patches, which is several times quicker.

    Empty if the rows must be read whole: for text to clean, a change of name to follow, or a fault to find.
    """
    data = verified(folder, volume)
    if database.needs_cleaning(data) or b'"name"]' in data:
        return {}
    try:
        return _SKIM.decode(data)["log"]
    except (msgspec.DecodeError, UnicodeError, KeyError, RecursionError):
        return {}


def as_row(document: object, id: int) -> Row:
    try:
        row: Row = msgspec.convert(document, Row)
    except msgspec.ValidationError:
        raise Damaged(f"Row {id} of the log is missing or garbled.") from None
    if isinstance(row, Step):
        return present_step(row)
    return replace(row, along=tuple(map(present_step, row.along)))
