"""The ship that a console last chose. It is kept beside the campaign, for reopening and for `watch`."""

from contextlib import suppress
from pathlib import Path

from saves.storage import files

_FILE = ".console-ship"


def recall(folder: Path) -> int | None:
    try:
        return int(files.read(folder / _FILE))
    except (OSError, ValueError):
        return None


def remember(folder: Path, ship: int | None) -> None:
    with suppress(OSError):
        files.write_atomically(folder / _FILE, str(ship or "").encode(), durably=False)
