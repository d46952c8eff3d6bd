"""Copies of campaign.json. Volumes are never changed or removed, so that one file is a whole backup."""

import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from rules.base.refusal import Refusal
from rules.base.text import choose
from saves.storage import format
from saves.storage.files import cause, make_folder, read, write_atomically
from saves.storage.format import CAMPAIGN_FILE, Contents
from saves.storage.lock import locked

FOLDER = "backups"
LATEST = "latest"
DAYS_KEPT = 20


def latest(folder: Path) -> Path:
    return folder / FOLDER / f"{LATEST}.json"


def keep(folder: Path, before: bytes, after: bytes, *, dated: bool = True) -> None:
    """Keep what was just saved, and how each day of use began. Failing to is no reason to stop play."""
    backups = folder / FOLDER
    with suppress(OSError):
        backups.mkdir(exist_ok=True)
        write_atomically(latest(folder), after, durably=False)
        today = backups / f"{time.strftime('%Y-%m-%d')}.json"
        if dated and not today.exists():
            write_atomically(today, before or after)
            for old in sorted(backups.glob("????-??-??.json"))[:-DAYS_KEPT]:
                old.unlink()


def keep_old_format(folder: Path, contents: Contents) -> None:
    """The last file that an earlier release can open. No save goes ahead without it."""
    path = folder / FOLDER / f"format-{contents.format}.json"
    if not path.exists():
        make_folder(path.parent)
        write_atomically(path, contents.data)


def good_ones(folder: Path) -> dict[str, Contents]:
    """By name: the latest, then each day's, newest first, then any that a restore or upgrade set aside."""
    paths = sorted((folder / FOLDER).glob("[!.]*.json"), reverse=True)
    good = {}
    for path in sorted(paths, key=lambda path: path.stem.startswith(("replaced", "format"))):
        with suppress(Refusal):
            good[path.stem] = format.read(path)
    return good


def offer(folder: Path) -> str:
    if name := next(iter(good_ones(folder)), None):
        return (
            f"It has been left as it is. "
            f"`engineroom backup restore` brings back the last good backup ({name})."
        )
    return "It has been left as it is, and there is no good backup."


def restore(folder: Path, name: str | None = None) -> tuple[str, Path | None]:
    """Returns the backup that was used, and where the file that it replaced is kept."""
    if not latest(folder).parent.is_dir():
        raise Refusal(f"{folder} has no backups.")
    with locked(folder, "a restore"):
        if not (good := good_ones(folder)):
            raise Refusal(f"{folder} has no good backup.")
        name = choose("good backup", name, good) if name else next(iter(good))
        current, data = folder / CAMPAIGN_FILE, good[name].data
        try:
            replaced = read(current) if current.exists() else None
            # With campaign.json damaged, `latest` is the only copy of the newest play, and is about to go.
            if LATEST in good and good[LATEST].data not in (replaced, data):
                _set_aside(folder, good[LATEST].data)
            kept = None if replaced is None else _set_aside(folder, replaced)
            write_atomically(current, data)
        except OSError as error:
            raise Refusal(f"Not restored: {cause(error)}.") from None
        keep(folder, b"", data)
    return name, kept


def _set_aside(folder: Path, data: bytes) -> Path:
    paths = (folder / FOLDER / f"replaced-{time.strftime('%Y-%m-%d')}-{n}.json" for n in count(1))
    path = next(each for each in paths if not each.exists())
    write_atomically(path, data)
    return path
