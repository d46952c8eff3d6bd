"""One writer at a time. The lock is the operating system's, so it cannot outlive a crash."""

import errno
import os
import time
from contextlib import suppress
from pathlib import Path

from rules.base.refusal import Refusal
from rules.base.text import clean
from saves.storage.files import cause, write_atomically

_WAIT = 0.5
"""Long enough for another shell command to finish."""


class InUse(Refusal):
    """Another process is writing to the campaign."""


class Lock:
    def __init__(self, folder: Path, holder: str) -> None:
        from filelock import FileLock, Timeout  # slow to import, and readers take no lock

        path = folder / ".lock"
        # The fallback is a marker file, which would outlive a crash.
        self._lock = FileLock(path, timeout=_WAIT, thread_local=False, fallback_to_soft=False)
        # Windows lets nobody read a locked file, so the holder's name is kept beside it.
        note = folder / ".holder"
        try:
            if path.is_symlink():  # filelock would refuse it for good
                path.unlink()
            self._lock.acquire()
        except Timeout:
            raise InUse(
                f"{folder.resolve().name} is open in {_read_note(note)}. Close that, "
                f"or follow it with `engineroom watch`."
            ) from None
        except OSError as error:
            if error.errno in (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP):
                raise Refusal(f"{folder} is on a drive that cannot lock files. Move it to another.") from None
            raise Refusal(
                f"Cannot write to {folder}: {cause(error)}. `engineroom watch` can still read it."
            ) from None
        with suppress(OSError):
            words = f"{holder} (process {os.getpid()}, since {time.strftime('%H:%M')})"
            write_atomically(note, words.encode(), durably=False)

    def __enter__(self) -> None:
        """It is held from the moment that it is made."""

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self) -> None:
        self._lock.release()


def _read_note(note: Path) -> str:
    try:
        return clean(note.read_text("utf-8", "replace")[:100]) if not note.is_symlink() else "another program"
    except OSError:
        return "another program"
