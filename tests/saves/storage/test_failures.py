"""The disk says no: to each write, sync and replace in turn, and to whole folders."""

import errno
import io
import os
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import filelock
import pytest

from rules.base.refusal import Refusal
from rules.commands.books.money import Earn
from saves import verify
from saves.session import Session
from saves.storage import archive, backups, files
from saves.storage.files import NotSaved
from tests.saves.campaigns import saved, shell, start, state, volumes, write_notes


class Disk:
    """Counts the calls that change files, and fails the one with a given number."""

    def __init__(self, patch, failing, code):
        self.calls, self.failing, self.code = [], failing, code
        for owner, name in ((os, "fsync"), (Path, "replace"), (Path, "mkdir"), (Path, "unlink")):
            patch.setattr(owner, name, self._counted(name, getattr(owner, name)))
        patch.setattr(Path, "open", self._opener(Path.open))

    def _call(self, name):
        self.calls.append(name)
        if len(self.calls) == self.failing:
            raise OSError(self.code, os.strerror(self.code))

    def _counted(self, name, real):
        def counted(*args, **options):
            self._call(name)
            return real(*args, **options)

        return counted

    def _opener(self, real):
        call = self._call

        class HalfAtATime(io.FileIO):
            def write(self, data):
                super().write(data[: len(data) // 2])
                call("write")
                super().write(data[len(data) // 2 :])

        def opener(path, mode="r", *args, **options):
            if mode != "xb":
                return real(path, mode, *args, **options)
            call("create")
            return HalfAtATime(path, mode)

        return opener


def each_failure(monkeypatch, code, action):
    """Runs the action with its first call failing, then its second, and so on. Yields what it raised."""
    for failing in count(1):
        refusal = None
        with monkeypatch.context() as patch:
            disk = Disk(patch, failing, code)
            try:
                action()
            except Refusal as raised:
                refusal = raised
        if len(disk.calls) < failing:
            assert {"create", "write", "replace"} <= set(disk.calls)
            return
        yield refusal


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EIO, errno.EROFS])
@pytest.mark.parametrize("seal_rows", [300, 1])
def test_a_command_is_saved_whole_or_not_at_all(session, folder, monkeypatch, code, seal_rows):
    monkeypatch.setattr("saves.storage.store.SEAL_ROWS", seal_rows)
    purse, refused = state(session).credits, 0
    for refusal in each_failure(monkeypatch, code, lambda: session.do(Earn("1"))):
        if refusal:
            assert isinstance(refusal, NotSaved)
            assert os.strerror(code).lower() in str(refusal)
        purse, refused = purse + (not refusal), refused + bool(refusal)
        assert state(session).credits == state(Session.read(folder)).credits == purse
        assert verify.problems(folder) == []
        assert not [*folder.rglob("*.tmp")]
    assert refused >= 4
    assert bool(volumes(folder)) == (seal_rows == 1)


def test_an_undo_is_saved_whole_or_not_at_all(session, folder, monkeypatch):
    session.do(Earn("1"))
    purse = state(session).credits
    for refusal in each_failure(monkeypatch, errno.ENOSPC, session.undo):
        assert state(session).credits == state(Session.read(folder)).credits == purse - (not refusal)
        if not refusal:
            session.redo()


def test_a_failed_restore_leaves_the_campaign(session, folder, monkeypatch):
    before = saved(folder)
    for _ in each_failure(monkeypatch, errno.ENOSPC, lambda: backups.restore(folder)):
        assert saved(folder) == before


@pytest.mark.parametrize("how", ["start", "unpack"])
def test_a_campaign_is_made_whole_or_not_at_all(session, tmp_path, monkeypatch, thin_volumes, how):
    write_notes(session, 3)
    archive.pack(session.folder, tmp_path / "a.zip")
    made = []

    def make():
        made.append(tmp_path / str(len(made)))
        start(made[-1]) if how == "start" else archive.unpack(tmp_path / "a.zip", made[-1])

    for refusal in each_failure(monkeypatch, errno.ENOSPC, make):
        assert not (made[-1] / "campaign.json").exists() if refusal else verify.problems(made[-1]) == []


def deny(monkeypatch, name, times):
    real, calls = getattr(Path, name), count()

    def denied(*args):
        if next(calls) < times:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*args)

    monkeypatch.setattr(Path, name, denied)


@pytest.mark.parametrize("call", ["replace", "read_bytes"])
def test_windows_is_given_time_to_let_go_of_a_file(session, folder, monkeypatch, call):
    deny(monkeypatch, call, times=3)
    reader = Session.read(folder)
    session.do(Earn("1"))
    reader.catch_up()
    assert state(reader) == state(session)


def test_a_file_that_stays_held_is_not_saved(session, folder, monkeypatch):
    before = saved(folder)
    monkeypatch.setattr(files, "_PATIENCE", 0.05)
    deny(monkeypatch, "replace", times=10**6)
    with pytest.raises(NotSaved, match="access is denied"):
        session.do(Earn("1"))
    assert saved(folder) == before


@pytest.mark.parametrize("supported", [True, False])
def test_macos_flushes_the_drive_or_else_falls_back(tmp_path, monkeypatch, supported):
    calls = []

    def fcntl(_, request):
        if not supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        calls.append(request)

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("plain"))
    files.write_atomically(tmp_path / "file", b"data")
    assert set(calls) == {"full" if supported else "plain"}


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (OSError(errno.EROFS, "Read-only file system"), "read-only file system. `engineroom watch` can"),
        (PermissionError(errno.EACCES, "Permission denied"), "permission denied. `engineroom watch` can"),
        (OSError(errno.ENOSYS, "Function not implemented"), "cannot lock files"),
    ],
)
def test_a_folder_that_cannot_be_written_can_be_read(session, folder, capsys, monkeypatch, error, message):
    def acquire(*_):
        raise error

    monkeypatch.setattr(filelock.FileLock, "acquire", acquire)
    status, _, errors = shell(capsys, folder, "earn 5")
    assert status == 1
    assert message in errors
    assert "Bad Penny" in shell(capsys, folder, "status")[1]


@pytest.mark.parametrize("name", ["file/campaign", "x" * 300, "nul\0l"])
@pytest.mark.parametrize("line", ["new --rules d6", "status", "earn 5", "check", "backup restore"])
def test_an_impossible_folder_gets_a_message(tmp_path, capsys, name, line):
    (tmp_path / "file").touch()
    status, _, errors = shell(capsys, tmp_path / name, line)
    assert (status, errors.count("\n")) == (1, 1)


def test_a_state_that_could_not_be_reopened_is_not_saved(session, folder, monkeypatch):
    before = saved(folder)
    monkeypatch.setattr(Earn, "run", lambda _, game: setattr(game.ship.systems[0], "wear", 11))
    with pytest.raises(NotSaved, match="out of range"):
        session.do(Earn("1"))
    assert saved(folder) == before


@pytest.mark.skipif(sys.platform != "linux", reason="other systems sync by other calls")
def test_a_save_reaches_the_disk_whole_before_it_replaces_the_last(session, folder, monkeypatch):
    monkeypatch.setattr("saves.storage.store.SEAL_ROWS", 1)
    calls, replace = [], Path.replace

    def identity(status):
        return status.st_ino, status.st_size

    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append(identity(os.fstat(descriptor))))
    monkeypatch.setattr(Path, "replace", lambda path, target: calls.append(target) or replace(path, target))
    session.do(Earn("1"))
    for path in (*volumes(folder), folder / "campaign.json"):
        place = calls.index(path)
        assert calls[place - 1 : place + 2] == [identity(path.stat()), path, identity(path.parent.stat())]
