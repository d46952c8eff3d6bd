"""The log is read from sealed volumes without their patches, and comes out the same."""

import pytest

from rules.commands.time import Advance
from saves.session import Session
from saves.storage.format import Told
from saves.storage.store import Store
from saves.undo import journal
from tests.saves.campaigns import start, volumes, write_notes


@pytest.mark.parametrize("edition", ["d6", "traveller", "mongoose"])
def test_the_log_is_that_of_the_steps_that_stand(folder, thin_volumes, edition):
    session = start(folder, edition)
    for _ in range(3):
        write_notes(session, 9)
        session.do(Advance("2d", auto=True))
        for _ in range(7):  # back into an earlier volume
            session.undo()
    store = Store.open(folder)
    whole = [entry for _, step in journal.steps(store) for entry in reversed(step.entries)]
    assert len(volumes(folder)) > 5
    assert any(len(steps) > 1 for steps in journal.stretches(store, Told))
    assert list(Session.read(folder).log(gm=True)) == whole
