"""Opening a campaign at the desk: to play, to watch, or the demo."""

from contextlib import ExitStack, suppress
from itertools import islice
from pathlib import Path
from typing import Literal

from console.desk import Desk
from rules.refusal import Refusal
from saves import home
from saves.format import CAMPAIGN_FILE
from saves.session import Session
from saves.store import holds_campaign

Start = Literal["open", "demo", "watch"]
HOLDER = "the console"
_MOST_NEWS = 20


def begin(desk: Desk, folder: Path | None, start: Start) -> None:
    if start == "demo":
        open_demo(desk)
    elif folder and start == "watch":
        watch(desk, folder)
    elif folder and holds_campaign(folder):
        play(desk, folder)
    else:
        from console.dialogs.adopt import Adopt

        desk.open(Adopt(desk, folder))


def play(desk: Desk, folder: Path) -> None:
    try:
        session = Session.open(folder, HOLDER)
    except Refusal as refusal:
        from console.dialogs.campaigns import CannotOpen

        desk.open(CannotOpen(desk, folder, refusal))
    else:
        home.remember(folder)
        desk.sit_down(session)


def watch(desk: Desk, folder: Path) -> None:
    desk.sit_down(Session.read(folder))
    desk.host.keep_watch()


def open_demo(desk: Desk) -> None:
    from console import demo

    held = ExitStack()
    desk.sit_down(held.enter_context(demo.session()), held)
    desk.coaching = True


class Watcher:
    """Follows the file for a desk that only watches."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._seen: object = None

    def look(self) -> bool:
        """Returns whether there is anything new to draw. A file that cannot be read is tried again."""
        desk = self.desk
        with suppress(OSError, Refusal):
            if desk.watching:
                stat = (desk.campaign_open.folder / CAMPAIGN_FILE).stat()
                if self._seen != (mark := (stat.st_mtime_ns, stat.st_size, stat.st_ino)):
                    self._catch_up()
                    self._seen = mark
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
        desk.ask()
        news = recent[: recent.index(last_seen)] if last_seen in recent else []  # or else it was undone
        if alarm := next((entry for entry in news if entry.alarm), None):
            desk.sound_alarm(alarm.text)
