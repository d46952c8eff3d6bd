"""Other windows, and other programs, in the same folder."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from tinydb import TinyDB

from rules.base.refusal import Refusal
from rules.commands.money import Earn
from rules.commands.notes import Note
from saves.session import Session
from saves.storage import backups
from saves.storage.lock import InUse
from saves.storage.store import NotSaved
from tests.saves.campaigns import notes, saved, start, state, volumes, write_notes


def test_a_second_process_is_refused_by_name_and_offered_the_watch_screen(folder):
    start(folder).close()
    with Session.open(folder, "the console"):
        before = saved(folder)
        words = [sys.executable, "-m", "console", "-c", str(folder), "earn", "5"]
        second = subprocess.run(words, capture_output=True, text=True, cwd=Path(__file__).parents[3])
    assert second.returncode == 1
    assert f"campaign is open in the console (process {os.getpid()}" in second.stderr
    assert "engineroom watch" in second.stderr
    assert saved(folder) == before


@pytest.mark.skipif(os.name == "nt", reason="Windows has no flock")
@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_drive_that_cannot_lock_is_named_and_no_holder_is_blamed(folder, monkeypatch, code):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    start(folder).close()
    monkeypatch.setattr("fcntl.flock", flock)
    with pytest.raises(Refusal, match="cannot lock files"):
        Session.open(folder)


def test_a_restore_waits_its_turn(session, folder):
    with pytest.raises(InUse):
        backups.restore(folder)


def test_a_reader_follows_the_writer_and_cannot_write(session, folder):
    reader = Session.read(folder)
    session.do(Note("hello"))
    reader.reload()
    assert notes(reader) == ["hello"]
    with pytest.raises(Refusal, match="only watches"):
        reader.undo()


def test_a_file_that_changed_underneath_is_never_overwritten(session, folder):
    synced = saved(folder)
    session.do(Earn("1"))
    (folder / "campaign.json").write_bytes(synced)
    for action in (lambda: session.do(Earn("1")), session.undo):
        with pytest.raises(NotSaved, match="changed by something else"):
            action()
    assert saved(folder) == synced
    session.reload()
    session.do(Note("Carrying on"))
    assert notes(Session.read(folder)) == ["Carrying on"]


@pytest.mark.parametrize("lost", [False, True])
def test_a_new_campaign_never_takes_the_place_of_one(folder, lost):
    start(folder).close()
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
    start(folder).close()
    (diary := tmp_path / "diary").write_text("mine")
    (folder / name).unlink(missing_ok=True)
    (folder / name).symlink_to(diary)
    with Session.open(folder) as session:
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
