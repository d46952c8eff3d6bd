"""Copies of campaign.json. Volumes are never changed or removed, so that one file is a whole backup."""

import time
from contextlib import suppress
from pathlib import Path

from rules.refusal import Refusal
from rules.text import choose
from saves import database, format
from saves.files import cause, write_atomically
from saves.format import CAMPAIGN_FILE, Contents
from saves.lock import Lock

FOLDER = "backups"
LATEST = "latest"
DAYS_KEPT = 20


def keep(folder: Path, before: bytes, after: bytes) -> None:
    """Keep what was just saved, and how each day of use began. Failing to is no reason to stop play."""
    backups = folder / FOLDER
    with suppress(OSError):
        backups.mkdir(exist_ok=True)
        write_atomically(backups / f"{LATEST}.json", after, durably=False)
        today = backups / f"{time.strftime('%Y-%m-%d')}.json"
        if before and not today.exists():
            write_atomically(today, before)
            for old in sorted(backups.glob("????-??-??.json"))[:-DAYS_KEPT]:
                old.unlink()


def good_ones(folder: Path) -> dict[str, Contents]:
    """By name: the latest, then each day's, newest first, then any that a restore set aside."""
    paths = sorted((folder / FOLDER).glob("[!.]*.json"), reverse=True)
    good = {}
    for path in sorted(paths, key=lambda path: path.stem.startswith("replaced")):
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
    lock = Lock(folder, "a restore")
    try:
        if not (good := good_ones(folder)):
            raise Refusal(f"{folder.name} has no good backup.")
        name = choose("good backup", name, good) if name else next(iter(good))
        current, kept = folder / CAMPAIGN_FILE, None
        if current.exists():
            data = current.read_bytes()
            kept = folder / FOLDER / f"replaced-{time.strftime('%Y-%m-%d')}-{database.digest(data)[:6]}.json"
            write_atomically(kept, data)
        write_atomically(current, good[name].data)
        keep(folder, b"", good[name].data)
    except OSError as error:
        raise Refusal(f"Not restored: {cause(error)}.") from None
    finally:
        lock.release()
    return name, kept
