import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.base.refusal import Refusal
from rules.commands.books.money import Earn
from rules.commands.books.notes import Note
from rules.commands.crew import AddCrew
from rules.commands.lot.faults import PlantFault, RemoveFault
from rules.commands.lot.inspection import Inspect
from rules.commands.setup import AdoptHouseRules
from rules.commands.ship.damage import Damage
from rules.commands.time import Advance
from saves import verify
from saves.session import Session
from saves.storage import database, patch, store
from tests.saves.campaigns import as_gm, notes, saved, shell, start, state, volumes


def test_undo_and_redo_have_no_limit_across_restarts_and_volumes(folder, thin_volumes):
    session = start(folder)
    states = [state(session)]
    for command in [Earn("5"), Damage("sensors", "light"), Advance("3d", auto=True)] * 8:
        session.do(command)
        states.append(state(session))
    log = [*session.log()]
    for move, expected in ((Session.undo, states[-2::-1]), (Session.redo, states[1:])):
        for each in expected:
            session = Session.open(folder)
            move(session)
            assert state(session) == each
        session = Session.open(folder)
        with pytest.raises(Refusal, match="There is nothing to"):
            move(session)
    assert [*Session.read(folder).log()] == log
    assert len(volumes(folder)) > 10
    assert verify.problems(folder) == []


def test_undo_keeps_the_order_of_house_rules(session):
    for names in (["still", "galley"], ["kennel"]):
        rows = {name: {"name": name, "trade": "mechanical", "share": 1} for name in names}
        session.do(AdoptHouseRules({"systems": rows}))
    session.undo()
    assert list(state(session).house["systems"]) == ["still", "galley"]


def test_a_new_step_ends_redo(session):
    session.do(Note("first thought"))
    session.undo()
    session.do(Note("second thought"))
    with pytest.raises(Refusal, match="nothing to redo"):
        session.redo()
    assert notes(session) == ["second thought"]


def test_undo_is_no_reroll(session):
    first = session.do(Advance("6w", auto=True)).entries
    session.undo()
    assert session.do(Advance("6w", auto=True)).entries == first


def test_a_reroll_has_fresh_dice_each_time_and_is_one_step(session):
    before = state(session)
    tellings = [session.do(Advance("6w", auto=True)), session.reroll(), session.reroll()]
    assert len({tuple(entry.dice for entry in told.entries) for told in tellings}) == 3
    session.undo()
    assert state(session) == before


def test_a_step_with_no_dice_cannot_be_rerolled(session, folder):
    session.do(Earn("5"))
    before = saved(folder)
    with pytest.raises(Refusal, match="rolled no dice"):
        session.reroll()
    assert saved(folder) == before


def test_a_step_taken_in_the_gm_view_is_undone_and_redone_only_there(session):
    as_gm(session).do(Damage("sensors", "light"))
    for move in (session.reroll, session.undo):
        with pytest.raises(Refusal, match="undone only in the GM view"):
            move()
    as_gm(session).undo()
    with pytest.raises(Refusal, match="redone only in the GM view"):
        session.redo()
    assert "Sensors" in as_gm(session).redo().label


def test_a_players_undo_passes_under_hidden_steps(session):
    purse = state(session).credits
    session.do(Earn("5", "odd job"))
    as_gm(session).do(PlantFault("16"))
    as_gm(session).do(Note("private"))
    secrets = state(session).secrets

    assert "odd job" in session.undo().label
    assert (state(session).credits, state(session).secrets) == (purse, secrets)
    assert notes(session, gm=True) == ["private"]
    with pytest.raises(Refusal, match="nothing to undo"):
        session.undo()
    assert "private" in as_gm(session).undo().label
    assert "odd job" in session.redo().label


def test_a_removed_fault_stays_removed_when_the_inspection_that_missed_it_is_undone(folder):
    session = start(folder, "traveller", seed=2)
    session.do(AddCrew("Bob 222222 Admin-0"))
    as_gm(session).do(PlantFault("gravity", severity=9))
    session.do(Inspect(thorough=True, party=("Bob",)))
    assert [fault.inspected for fault in state(session).secrets.faults[1].values()] == [True]
    as_gm(session).do(RemoveFault("gravity"))
    for move in (session.undo, session.redo, session.undo):
        move()
        assert not state(session).secrets.faults[1]
        assert verify.problems(folder) == []
    assert "removed" in as_gm(session).undo().label
    assert [fault.inspected for fault in state(session).secrets.faults[1].values()] == [False]


def test_a_private_note_goes_back_in_time_with_a_players_undo(session):
    session.do(Advance("3d", auto=True))
    as_gm(session).do(Note("private"))
    session.undo()
    note = next(session.log(gm=True))
    assert (note.text, note.clock, note.date) == ("private", 0, "day 1")


@pytest.mark.parametrize(
    ("lines", "label"),
    [
        (["market --port Imperial", "buy 1"], "is yours"),
        (["market --port Imperial", "buy 1", "sell 90,000"], "is sold"),
        (["market --port Imperial", "buy 1", "payoff"], "mortgage is paid"),
        (["damage sensors light", "system remove sensors"], "taken out"),
        (["set used 30", "damage sensors heavy", "port Imperial", "restock"], "(?i)restocked|spares"),
    ],
)
def test_an_undone_step_is_named_for_what_it_was_and_not_for_what_followed(folder, capsys, lines, label):
    start(folder)
    for line in lines:
        assert shell(capsys, folder, line)[0] == 0
    assert re.search(label, shell(capsys, folder, "undo")[1])


def test_the_file_that_is_rewritten_stays_small(session, folder):
    for _ in range(100):
        session.do(Note("x" * 2000))
        assert len(saved(folder)) < 1.2 * store.SEAL_BYTES
    assert len(notes(session)) == 100


keys = st.sampled_from("abc")
values = st.recursive(
    st.none() | st.integers(0, 3), lambda each: st.lists(each) | st.dictionaries(keys, each)
)


@given(st.dictionaries(keys, values), st.dictionaries(keys, values))
def test_a_patch_runs_either_way(old, new):
    changes, moved = patch.difference(old, new), database.plain(old)
    patch.apply(moved, changes)
    assert moved == new
    patch.apply(moved, patch.reverse(changes))
    assert moved == old


rows = st.lists(st.fixed_dictionaries({"id": st.integers(0, 9), "left": st.integers(0, 1)}), max_size=12)


@given(rows, rows)
def test_a_patch_runs_either_way_when_rows_come_go_move_and_change(old, new):
    changes, moved = patch.difference({"jobs": old}, {"jobs": new}), database.plain({"jobs": old})
    patch.apply(moved, changes)
    assert moved["jobs"] == new
    patch.apply(moved, patch.reverse(changes))
    assert moved["jobs"] == old


JOBS = [{"id": id, "title": f"Job {id}", "left": 60} for id in range(500)]


@pytest.mark.parametrize(
    "after",
    [
        [*JOBS, {"id": 500}],
        [JOBS[-1], *JOBS[:-1]],
        [JOBS[1] | {"left": 5}, *JOBS[2:250], *JOBS[251:]],
    ],
    ids=["added", "moved", "finished and worked on"],
)
def test_a_patch_grows_with_the_change_and_not_with_the_list(after):
    assert len(database.encode(database.plain(patch.difference({"jobs": JOBS}, {"jobs": after})))) < 300


def test_a_patch_of_a_list_does_not_fit_another_list():
    with pytest.raises(patch.Conflict):
        patch.apply({"jobs": JOBS[1:]}, patch.difference({"jobs": JOBS}, {"jobs": JOBS[1:]}))
