"""An open campaign: commands go in, and each is on disk before its result comes out."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from rules import engine
from rules.base.refusal import Refusal
from rules.commands import Command, command_from
from rules.engine import Outcome, Progress
from rules.model.campaign import Campaign
from rules.model.events import Entry
from rules.view import View, visible
from saves.storage.files import cause, make_folder
from saves.storage.lock import Lock
from saves.storage.store import Store, holds_campaign
from saves.undo import journal
from saves.undo.transaction import Draft


class Session:
    def __init__(self, store: Store, lock: Lock | None) -> None:
        self._store, self._lock = store, lock
        self.folder = store.folder

    @classmethod
    def read(cls, folder: Path) -> "Session":
        """Takes no lock, and cannot write."""
        return cls(Store.open(folder), None)

    @classmethod
    def open(cls, folder: Path, holder: str = "a shell command") -> "Session":
        if not holds_campaign(folder):
            return cls.read(folder)  # for its refusal, and to leave no lock file in a stranger's folder
        lock = Lock(folder, holder)
        try:
            return cls(Store.open(folder), lock)
        except Refusal:
            lock.release()
            raise

    @classmethod
    def create(
        cls,
        folder: Path,
        campaign: Campaign,
        founding: Iterable[Command] = (),
        played: Iterable[Command] = (),
        holder: str = "a shell command",
    ) -> "Session":
        """Start a campaign in one commit. The `played` commands can be undone; the `founding` ones cannot."""
        draft = Draft(Store.blank(folder, campaign))
        for commands, is_founding in ((founding, True), (played, False)):
            for command in commands:
                outcome = engine.execute(draft.campaign, command)
                draft.record(command, outcome.campaign, outcome.entries, founding=is_founding)
        if holds_campaign(folder):
            raise Refusal(f"{folder} already holds a campaign. Choose another folder with -c.")
        try:
            make_folder(folder)
        except (OSError, ValueError) as error:
            raise Refusal(f"Cannot make the folder {folder}: {cause(error)}.") from None
        lock = Lock(folder, holder)
        try:
            return cls(draft.commit(), lock)
        except Refusal:
            lock.release()
            raise

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    @property
    def writable(self) -> bool:
        return self._lock is not None

    def reload(self) -> None:
        """Catch up with the file."""
        self._store = Store.open(self.folder)

    def view(self, gm: bool = False) -> View:
        return View(self._store.campaign, gm)

    def log(self, gm: bool = False) -> Iterator[Entry]:
        """Newest first, and read from disk only as far as it is followed."""
        return visible(journal.entries(self._store), gm)

    def do(
        self, command: Command, *, gm: bool = False, forced: bool = False, progress: Progress | None = None
    ) -> "Told":
        draft = self._draft()
        outcome = engine.execute(draft.campaign, command, gm=gm, forced=forced, progress=progress)
        draft.record(command, outcome.campaign, outcome.entries, gm=gm, forced=forced)
        self._store = draft.commit()
        return Told(outcome, gm)

    def undo(self, gm: bool = False) -> str:
        draft = self._draft()
        step = draft.undo(gm)
        self._store = draft.commit()
        return step.label

    def redo(self, gm: bool = False) -> str:
        draft = self._draft()
        step = draft.redo(gm)
        self._store = draft.commit()
        return step.label

    def reroll(self, gm: bool = False) -> "Told":
        """Undo the last step and take it again with fresh dice, as one commit."""
        draft = self._draft()
        step = draft.undo(gm)
        command, attempt = command_from(step.command), step.rerolls + 1
        outcome = engine.reroll(draft.campaign, command, attempt, gm=gm, forced=step.forced)
        draft.record(
            command, outcome.campaign, outcome.entries, gm=step.gm, forced=step.forced, rerolls=attempt
        )
        self._store = draft.commit()
        return Told(outcome, gm)

    def _draft(self) -> Draft:
        if not self._lock:
            raise Refusal("This screen only watches. It cannot change the campaign.")
        return Draft(self._store)


class Told:
    """What a command did, as far as its giver may know."""

    def __init__(self, outcome: Outcome, gm: bool) -> None:
        self.entries = list(visible(outcome.entries, gm))
        self.stopped = outcome.stopped
