"""Every release opens a campaign of format 1, whole."""

import json
import shutil
from contextlib import suppress

import pytest

from rules.commands import command_from
from rules.commands.time import Advance
from rules.refusal import Refusal
from saves import check, journal
from saves.session import Session
from saves.store import Store
from tests.saves.campaigns import state, volumes
from tests.saves.format_one import FIXTURE, facts

EXPECTED = json.loads((FIXTURE / "expected.json").read_text())


@pytest.fixture
def old(folder):
    shutil.copytree(FIXTURE / "campaign", folder)
    with Session.open(folder) as session:
        yield session


def test_it_opens_whole(old):
    assert facts(old) == EXPECTED["now"]
    assert check.problems(old.folder) == []


def test_it_has_something_of_everything(old):
    campaign = state(old)
    assert [bool(ship.mortgage) for ship in campaign.ships] == [False, True]
    assert all((campaign.secrets.faults[1], campaign.jobs, campaign.wrecks, campaign.lot, campaign.house))
    assert volumes(old.folder)


def test_it_undoes_to_its_founding_and_redoes_past_where_it_was_left(old):
    undone = 0
    with suppress(Refusal):
        while old.undo(gm=True):
            undone += 1
    assert facts(old) == EXPECTED["founded"]
    for _ in range(undone):
        old.redo(gm=True)
    assert facts(old) == EXPECTED["now"]
    assert old.redo() == EXPECTED["undone"]


def test_its_commands_are_still_known_for_a_reroll(old):
    for _, step in journal.steps(Store.open(old.folder)):
        assert type(command_from(step.command)).__name__ == step.command["type"]


def test_play_goes_on(old):
    old.do(Advance("6w", auto=True))
    assert state(old).clock > EXPECTED["now"]["clock"]
    assert check.problems(old.folder) == []
