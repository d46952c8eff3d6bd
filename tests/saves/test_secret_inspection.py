"""With no ship in play, an inspection's secret rolls are the only dice of its step."""

import pytest

from rules import engine
from rules.base.refusal import Refusal
from rules.commands.crew import AddCrew
from rules.commands.market import DrawLot, Inspect
from saves.session import Session
from tests.saves.campaigns import as_gm


def test_a_players_reroll_does_not_tell_whether_secret_rolls_were_made(tmp_path):
    founding = [AddCrew("Ines 786A9A Engineering-2"), DrawLot("A", 1), Inspect("1", thorough=True)]
    session = Session.create(tmp_path, engine.new_campaign("traveller", 2), played=founding)
    assert any(entry.kind == "secret_roll" for entry in session.log(gm=True))
    with pytest.raises(Refusal, match="rolled no dice"):
        session.reroll()
    assert any(entry.kind == "secret_roll" for entry in as_gm(session).reroll().entries)
