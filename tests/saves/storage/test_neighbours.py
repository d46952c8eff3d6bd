"""Other windows, and other programs, in the same folder."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from tinydb import TinyDB

from rules.base.refusal import Refusal
from rules.commands.books.money import Earn
from rules.commands.books.notes import Note
from rules.commands.time import Advance
from saves.session import Session
from saves.storage import backups
from saves.storage.files import NotSaved
from saves.storage.lock import InUse, locked
from tests.saves.campaigns import notes, saved, start, state, volumes, write_notes


def test_a_second_process_writes_while_a_seat_is_open(session, folder):
    words = [sys.executable, "-m", "console", "-c", str(folder), "note", "hello"]
    subprocess.run(words, capture_output=True, check=True, cwd=Path(__file__).parents[3])
    assert session.catch_up()
    assert notes(session) == ["hello"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no flock")
@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_drive_that_cannot_lock_is_named_and_no_holder_is_blamed(folder, monkeypatch, code):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    start(folder)
    monkeypatch.setattr("fcntl.flock", flock)
    with pytest.raises(Refusal, match="cannot lock files"):
        Session.open(folder).do(Earn("1"))


def test_a_restore_waits_its_turn(session, folder, monkeypatch):
    monkeypatch.setattr("saves.storage.lock.PATIENCE", 0)
    with locked(folder, "the console"), pytest.raises(InUse, match="waiting for the console"):
        backups.restore(folder)


def test_a_reader_follows_the_writer_and_cannot_write(session, folder):
    reader = Session.read(folder)
    session.do(Note("hello"))
    reader.catch_up()
    assert notes(reader) == ["hello"]
    with pytest.raises(Refusal, match="only watches"):
        reader.undo()


def test_a_file_that_changed_underneath_is_never_overwritten(session, folder):
    synced = saved(folder)
    session.do(Earn("1"))

    def sync(_):
        (folder / "campaign.json").write_bytes(synced)

    with pytest.raises(NotSaved, match="changed by something else"):
        session.do(Advance("2d", auto=True), progress=sync)
    assert saved(folder) == synced
    session.do(Note("Carrying on"))
    assert notes(Session.read(folder)) == ["Carrying on"]


@pytest.mark.parametrize("lost", [False, True])
def test_a_new_campaign_never_takes_the_place_of_one(folder, lost):
    start(folder)
    if lost:
        (folder / "campaign.json").unlink()
    with pytest.raises(Refusal, match="already holds a campaign"):
        start(folder)


def test_a_folder_with_no_campaign_is_left_untouched(tmp_path):
    for action in (Session.open, backups.restore):
        for folder in (tmp_path, tmp_path / "mistyped"):
            with pytest.raises(Refusal, match=r"no campaign|no backups"):
                action(folder)
    assert [*tmp_path.iterdir()] == []


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")
@pytest.mark.parametrize("name", [".lock", ".holder", ".campaign.json.tmp", "backups/latest.json"])
def test_a_link_in_a_shared_folder_is_not_written_through(tmp_path, folder, name):
    start(folder)
    (diary := tmp_path / "diary").write_text("mine")
    (folder / name).unlink(missing_ok=True)
    (folder / name).symlink_to(diary)
    session = Session.open(folder)
    session.do(Earn("1"))
    assert diary.read_text() == "mine"


def test_stock_tinydb_opens_every_file(session, folder, thin_volumes):
    session.do(Note("Señor 星 🚀"))
    write_notes(session, 12)
    texts = []
    for path in [*volumes(folder), folder / "campaign.json"]:
        with TinyDB(path, encoding="ascii") as db:
            texts += [entry["text"] for row in db.table("log") for entry in row["entries"]]
    assert texts == [entry.text for entry in session.log()][::-1]
    for path in folder.glob("backups/*"):
        with TinyDB(path, encoding="ascii") as db:
            assert db.table("state").get(doc_id=1)["credits"] == state(session).credits
