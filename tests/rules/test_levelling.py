"""Importing someone again."""

import pytest
from msgspec.structs import asdict

from rules.base.refusal import Refusal
from rules.commands.crew import EditCrew
from rules.commands.setup import Import
from rules.mechanics.crew_reader import read_line
from tests.rules.table import Table

LINES = {
    "d6": ("Oru 4D, machinist 5D", "oru 5D, droid repair 4D"),
    "traveller": ("Oru 777777 Engineering-1, Pilot-1", "oru 777787 Engineering-2"),
    "mongoose": ("Oru 777777 Engineer (power) 1, Pilot 1", "oru 777787 Engineer (power) 2"),
}


@pytest.mark.parametrize("ruleset", LINES)
def test_only_their_scores_change(ruleset):
    first, later = (read_line(ruleset, line).sheet for line in LINES[ruleset])
    table = Table.aboard(ruleset, crew=[])
    table.do(Import(crew=(first,)), EditCrew("Oru", hours="5", post="all", auto_roll="on"))
    before = asdict(table.campaign.people[0])
    table.do(Import(crew=(later,)))
    [after] = table.campaign.people
    assert later.skills != first.skills
    assert asdict(after) == before | {"attributes": later.attributes, "skills": later.skills}


def test_two_of_one_name_in_an_import_are_refused():
    sheets = tuple(read_line("d6", line).sheet for line in LINES["d6"])
    with pytest.raises(Refusal, match="Two of these people"):
        Table().do(Import(crew=sheets))


def test_a_line_with_no_upp_leaves_their_characteristics_alone():
    table = Table.aboard("traveller", crew=["Oru 786A9A Engineering-1"])
    table.do(Import(crew=(read_line("traveller", "Oru Engineering-2").sheet,)))
    [oru] = table.campaign.people
    assert (oru.attributes["edu"], oru.skills) == (9, {"engineering": 2})
