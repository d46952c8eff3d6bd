"""The worked cases that quit, reopen or undo."""

from itertools import pairwise

import pytest

from rules import engine
from rules.commands.books.money import Earn
from rules.commands.books.notes import Note
from rules.commands.parts import Restock
from rules.commands.rolls import Roll
from rules.commands.ship.damage import Damage
from rules.commands.ship.ships import PutIn
from rules.commands.time import Advance
from rules.commands.work import Assign
from rules.model.calendar import HOUR
from saves.session import Session
from tests.rules.table import PASS, Table


def saved(session):
    return session.view(gm=True).campaign


def with_repair(work):
    """A new ship, so that no wear check comes between."""
    table = Table.aboard(wear=0, upkeep="0", crew=["Vessa 5D+2", "Oru 9D"], credits=5000)
    table.hit("power", "light", parts=[5])
    table.set("power", work=work)
    table.do(Assign("Vessa"))
    return table.campaign


@pytest.mark.parametrize("sum", ["MCr0.015", "KCr15", "15,000"])
def test_case_06_a_sum_survives_a_save(tmp_path, sum):
    session = Session.create(tmp_path, Table().campaign)
    session.do(Earn(sum))
    session = Session.read(tmp_path)
    assert saved(session).credits == next(session.log()).amount == 15_000


def test_case_16_a_job_outlasts_its_lead_and_a_restart(tmp_path):
    session = Session.create(tmp_path, with_repair(20))
    session.do(Advance("8h"))
    session.do(Assign("Vessa", off=True))
    session = Session.open(tmp_path)
    session.do(Assign("Oru"))
    assert saved(session).jobs[0].left == 12 * HOUR
    session.do(Advance("9d"))
    question = session.view().question
    assert (question.who, question.target, question.job.left) == ("Oru", 15, 0)
    session.do(PASS)
    assert (saved(session).jobs, session.view().question) == ([], None)


def test_case_16_clearing_the_damage_frees_the_crew_and_parts(tmp_path):
    session = Session.create(tmp_path, with_repair(20))
    session.do(Advance("4h"))
    session.do(Damage("power", "none"))
    session.do(Advance("4h"))
    assert (saved(session).jobs, session.view().ship.cache_used) == ([], 0)
    assert saved(session).people[0].worked == 4 * HOUR


def test_case_21_undo_redo_and_doing_it_again_agree(tmp_path):
    steps = [PutIn("Standard"), Restock(), Assign("Oru"), Advance("1d"), Roll()]
    session = Session.create(tmp_path, with_repair(2))
    states = [saved(session)]
    for step in steps:
        session.do(step)
        states.append(saved(session))
    assert states[-1].ships[0].system("power").damage == "none"
    for step, (before, after) in reversed(list(zip(steps, pairwise(states), strict=True))):
        for again in (session.redo, lambda step=step: session.do(step)):
            session.undo()
            assert saved(session) == before
            again()
            assert saved(session) == after
        session.undo()


def test_case_21_another_roll_does_not_move_the_wear_checks(tmp_path):
    def checks(session):
        entries = session.do(Advance("30d")).entries
        return [(each.clock, each.dice) for each in entries if each.kind in ("quiet", "potential_breakdown")]

    session = Session.create(tmp_path, Table.aboard(wear=1).campaign)
    first = checks(session)
    session.undo()
    session.do(Damage("comms", "light"))
    assert checks(session) == first != []


def test_a_view_is_kept_only_until_something_changes(session):
    view = session.view()
    assert session.view() is view
    assert session.view(gm=True) is not view
    session.do(Note("It changes nothing but the log."))
    view = session.view()
    session.undo()
    assert session.view() is not view


def test_a_campaign_in_a_private_folder_is_like_any_other(folder):
    Session.create(folder, engine.new_campaign("d6", 1), [Earn("5")], private=True).do(Earn("2"))
    assert Session.open(folder).view().campaign.credits == 7
