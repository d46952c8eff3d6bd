import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rules.base.refusal import Forbidden
from rules.commands.countdowns import SetDeadline
from rules.commands.crew import AddCrew, EditCrew, HireHangarCrew
from rules.commands.gm import Fail
from rules.commands.ship.damage import Damage
from rules.commands.ship.ships import AddShip, ChooseShip, RemoveShip
from rules.commands.time import Advance, SetOrders
from rules.commands.work import Assign
from rules.model.calendar import DAY, HOUR
from rules.quotes import station
from rules.ship import upkeep
from rules.view import View
from tests.rules.table import Table


def squadron(*, pilots):
    table = Table()
    for number in range(1, 7):
        table.do(AddShip("starfighter", f"Red {number}"), *[AddCrew(f"Pilot {number} 4D")] * pilots)
    table.do(HireHangarCrew())
    return table


def neglected_within(table, days):
    neglected = set()
    for _ in range(days):
        table.wait("1d")
        neglected |= {ship.name for ship in table.campaign.ships if upkeep.is_neglected(ship)}
    return neglected


def test_a_starfighter_asks_for_a_hangar_crew():
    assert Table().do(AddShip("starfighter"))[-1].kind == "advice"


@pytest.mark.parametrize(("pilots", "hired"), [(False, 13), (True, 7)])
def test_a_hangar_crew_keeps_up_six_starfighters(pilots, hired):
    table = squadron(pilots=pilots)
    assert sum(person.ship is None for person in table.campaign.people) == hired
    assert neglected_within(table, 15) == set()


def test_one_pilots_repair_does_not_take_the_hangar_crew_from_the_other_ships():
    table = squadron(pilots=True)
    table.do(ChooseShip("Red 1"), Damage("hull", "light"), Assign("Pilot 1"))
    table.set("hull", work=500)
    assert neglected_within(table, 10) == set()
    assert table.job().left < 500 * HOUR


def test_thirty_hands_keep_up_a_gunship_and_share_a_repair():
    table = Table()
    table.do(AddShip("gunship"), *(AddCrew(f"Hand {number} 4D") for number in range(30)))
    table.do(Damage("hull", "light"), Assign("all"))
    table.set("hull", work=1000)
    table.wait("1d")
    assert table.job().work - table.job().left + table.ship.week[-1] == 30 * 8 * HOUR
    assert neglected_within(table, 10) == set()
    assert table.jobs == []


def test_a_person_works_only_where_they_are_posted():
    table = Table.aboard()
    table.do(AddShip(name="Wren"), Damage("hull", "light"))
    with pytest.raises(Forbidden, match="posted to Heron"):
        table.do(Assign("Vessa"))
    table.do(EditCrew("Vessa", post="all"), Assign("Vessa"), EditCrew("Vessa", post="Heron"))
    assert table.job().crew == []


def test_removing_another_ship_keeps_the_chosen_one_and_frees_its_people():
    table = Table.aboard()
    table.do(AddShip(name="Wren"), AddShip(name="Teal"), RemoveShip("Heron"))
    assert (table.ship.name, table.person("Vessa").ship) == ("Teal", None)


CODES = {
    "d6": ["2D", "4D", "6D+1"],
    "traveller": ["777777 Pilot-1", "777777 Mechanical-1", "777797 Engineering-2"],
}
SHIPS = st.tuples(
    st.integers(0, 7),
    st.sampled_from([10, 25, 60]),
    st.sampled_from(["0", "1", "2", "foolproof"]),
    st.dictionaries(st.sampled_from(["power", "comms", "hull"]), st.sampled_from(["light", "heavy"])),
)
PEOPLE = st.tuples(
    st.integers(0, 2), st.sampled_from(["3", "8", "20", "24"]), st.integers(0, 3), st.booleans()
)
SPAN = 7 * DAY


@settings(max_examples=120)
@example(  # a light hit lands on a heavy rig before its repair is begun
    ruleset="traveller",
    seed=999,
    fleet=[
        (5, 25, "0", {"hull": "heavy", "power": "light"}),
        (4, 10, "0", dict.fromkeys(["power", "comms", "hull"], "heavy")),
    ],
    people=[
        (2, "24", 0, False),
        (1, "3", 0, True),
        (0, "8", 2, True),
        (1, "3", 2, True),
        (1, "3", 3, True),
        (1, "24", 2, False),
    ],
    cuts={75, 216, 395, 542, 4588, 5458},
    auto=True,
    deadline=False,
)
@given(
    ruleset=st.sampled_from(list(CODES)),
    seed=st.integers(0, 999),
    fleet=st.lists(SHIPS, min_size=1, max_size=3),
    people=st.lists(PEOPLE, min_size=1, max_size=6),
    cuts=st.sets(st.integers(1, SPAN - 1) | st.integers(1, 10 * HOUR), min_size=3, max_size=12),
    auto=st.booleans(),
    deadline=st.booleans(),
)
def test_one_long_skip_equals_many_short_ones(ruleset, seed, fleet, people, cuts, auto, deadline):
    def played(stops):
        table = Table(ruleset, seed=seed, calm=False, pace="daily")
        for number, (wear, hours, order, _) in enumerate(fleet):
            table.do(AddShip(name=f"Ship {number}", wear=wear, hours=hours, upkeep=order))
        for number, (code, hours, post, pushes) in enumerate(people):
            ship = f"Ship {post}" if post < len(fleet) else "all"
            table.do(AddCrew(f"Hand{number} {CODES[ruleset][code]}", hours, post=ship))
            table.do(*[EditCrew(f"Hand{number}", push="on")] * (pushes and hours == "24"))
        for number, (*_, hits) in enumerate(fleet):
            table.do(ChooseShip(f"Ship {number}"))
            for system, level in hits.items():
                table.do(
                    Damage(system, level), *[Assign("all", system)] * bool(table.game.aboard(table.ship))
                )
        table.do(SetOrders(port_every=4), *[SetDeadline("2d5h")] * deadline)
        for stop in stops:
            while (left := stop - table.campaign.clock) > 0:
                table.do(Advance(f"{left}m", auto=True)) if auto else table.wait(f"{left}m")
        return table.campaign, [entry for entry in table.log if entry.kind not in ("quiet", "digest")]

    assert played([SPAN]) == played([*sorted(cuts), SPAN])


def test_a_shared_hands_station_shows_the_ship_whose_trouble_they_must_roll_for():
    table = Table.aboard()
    table.do(EditCrew("Vessa", post="all"))
    table.hit("sensors", "light")
    table.do(Assign("Vessa", "sensors"), AddShip(name="Tern", wear=3), Fail("thrusters"))
    assert station.ship_of(View(table.campaign), table.person("Vessa")) == table.ship.id
