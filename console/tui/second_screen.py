"""A second screen, which watches a campaign and goes with the console to any other."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Literal

from console.tui.desk import Desk
from rules.base.refusal import Refusal
from saves import paths
from saves.storage.files import write_atomically
from saves.storage.format import CAMPAIGN_FILE

Start = Literal["open", "demo", "watch", "follow"]
"""To follow is to watch, and to go with the console to any other campaign."""
_MOST_NEWS = 20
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


class Watcher:
    """Follows the file for a desk that only watches."""

    def __init__(self, desk: Desk, *, follows: bool) -> None:
        self.desk, self._follows = desk, follows
        self._seen: object = None
        self._in_play = _stamp(paths.data_file(_IN_PLAY)) if follows else None

    def look(self) -> bool:
        """Returns whether there is anything new to draw. A file that cannot be read is tried again."""
        return self.desk.watching and (self._go_with_console() or self._read_again())

    def _go_with_console(self) -> bool:
        with suppress(OSError, Refusal):
            if self._follows and self._in_play != (stamp := _stamp(file := paths.data_file(_IN_PLAY))):
                self.desk.control.watch(Path(os.fsdecode(file.read_bytes())))
                self._in_play, self._seen = stamp, None
                return True
        return False

    def _read_again(self) -> bool:
        with suppress(OSError, Refusal):
            if self._seen != (stamp := _stamp(self.desk.campaign_open.folder / CAMPAIGN_FILE)):
                self._catch_up()
                self._seen = stamp
                return True
        return False

    def _catch_up(self) -> None:
        desk, session = self.desk, self.desk.campaign_open
        last_seen = next(session.log(), None)
        session.reload()
        recent = list(islice(session.log(), _MOST_NEWS))
        # A hidden step changes the file too, and must not so much as close a dialog here.
        if next(iter(recent), None) == last_seen and session.view().campaign == desk.view.campaign:
            return
        if desk.view.question or desk.view.campaign.world_rolls:
            desk.close_all()
        desk.refresh()
        desk.control.show_roll()
        news = recent[: recent.index(last_seen)] if last_seen in recent else []  # or else it was undone
        if alarm := next((entry for entry in news if entry.alarm), None):
            desk.sound_alarm(alarm.text)
