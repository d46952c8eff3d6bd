"""A second screen, which watches a campaign and goes with the console to any other."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rules.base.refusal import Refusal
from saves import paths
from saves.storage.files import write_atomically

_IN_PLAY = "in-play"
"""The file that names the campaign which the console last took up. Shell commands leave it alone."""


def announce(folder: Path) -> None:
    """Tell any second screen that this campaign is now in play."""
    with suppress(OSError):  # a convenience, and never worth a refusal
        write_atomically(paths.data_file(_IN_PLAY), os.fsencode(folder.resolve()), durably=False)


def _stamp(file: Path) -> object:
    """Differs each time that the file is written."""
    try:
        stat = file.stat()
    except OSError:
        return None
    return stat.st_mtime_ns, stat.st_size, stat.st_ino


class InPlay:
    """Notices when a console opens a campaign."""

    def __init__(self) -> None:
        self._file = paths.data_file(_IN_PLAY)
        self._seen = _stamp(self._file)

    def go_along(self, watch: Callable[[Path], None]) -> bool:
        """Returns whether it went. A campaign that cannot be read is tried again."""
        with suppress(OSError, Refusal):
            if self._seen != (stamp := _stamp(self._file)):
                watch(Path(os.fsdecode(self._file.read_bytes())))
                self._seen = stamp
                return True
        return False
