"""A wound, as the shell shows it."""

import json

import pytest

from tests.console.cli.terminal import data, run


def begin(rules, *crew):
    run(f"new --rules {rules} --wear 0 --seed 1", *(f"crew add '{line}'" for line in crew))
    run("damage power light")


CREWS = [
    ("d6", "-2D", ["Vessa 5D", "Bo 4D"]),
    ("mongoose", "-2", ["Vessa 777777 Engineer-1", "Bo 777777 Engineer-0"]),
]


@pytest.mark.parametrize(("rules", "wound", "crew"), CREWS)
def test_a_wound_lowers_a_jobs_chance_until_it_is_removed(rules, wound, crew):
    begin(rules, *crew)
    run("assign Vessa power", "deadline 3h pursuers")
    [well] = data("status")["jobs"]
    run(f"modifier add Vessa {wound} badly hurt --for 3d")
    [hurt] = data("status")["jobs"]
    assert hurt["chance"] < well["chance"]
    assert hurt["by_deadline"] < well["by_deadline"]
    assert [(each["amount"], each["reason"]) for each in data("modifier list")] == [(wound, "badly hurt")]
    run("modifier remove badly hurt")
    assert data("status")["jobs"] == [well]


@pytest.mark.parametrize(("rules", "wound", "crew"), CREWS)
def test_the_plan_gives_the_lead_to_someone_who_is_unhurt(rules, wound, crew):
    begin(rules, *crew)
    run("plan")
    assert data("status")["jobs"][0]["crew"][0] == "Vessa"
    run("undo", f"modifier add Vessa {wound} hurt", "plan")
    assert data("status")["jobs"][0]["crew"][0] == "Bo"


def test_a_foundry_specialisation_is_kept(tmp_path):
    item = {"attribute": "tec", "skill": "Starfighter Repair", "base": 9}
    actor = {
        "name": "Jo",
        "type": "character",
        "system": {"attributes": {"tec": {"base": 9}, "mec": {"base": 6}}},
        "items": [{"name": "Needle", "type": "specialization", "system": item}],
    }
    (tmp_path / "jo.json").write_text(json.dumps(actor))
    run("new --rules d6 --wear 0", "import jo.json")
    assert data("crew list")[0]["skills"] == {"starfighter repair (needle)": 18}
