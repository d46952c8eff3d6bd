import pytest

from rules.base.refusal import Forbidden, Refusal
from rules.commands.crew import AddCrew, EditCrew, RemoveCrew
from rules.commands.gm import Finish, SetFigure, Waive
from rules.commands.rolls import Roll
from rules.commands.ship.damage import Damage, ExtraResult
from rules.commands.ship.ships import AddSystem, Go, PutIn
from rules.commands.time import Advance
from rules.commands.work import Assign, Cancel, Mend, Move, RemoveUpgrade, Upgrade
from rules.model.calendar import DAY, HOUR
from rules.ship import condition
from rules.work import jobs
from tests.rules.table import MISS, PASS, Table


def with_job(work, ruleset="d6", **setup):
    """Everyone is on one repair, and upkeep takes nobody's time."""
    table = Table.aboard(ruleset, upkeep="0", **setup)
    table.hit("power", "light")
    table.set("power", work=work)
    table.do(Assign("all"))
    return table


def minutes_taken(table):
    table.do(Advance("30d"))
    return table.campaign.clock


@pytest.mark.parametrize(("hands", "minutes"), [(0, 120), (1, 60), (2, 40), (3, 40)])
def test_case_15_a_lead_directs_one_assistant_for_each_whole_die(hands, minutes):
    table = with_job("120m", crew=["Vessa 5D+2", *(f"Hand{n} 2D" for n in range(hands))])
    assert minutes_taken(table) == minutes
    assert (table.question.who, table.question.check.rating, table.question.target) == ("Vessa", 17, 15)


def test_a_waiting_roll_keeps_its_id_until_it_is_another_try():
    table = with_job("120m", crew=["Vessa 5D+2"])
    minutes_taken(table)
    first = table.question.id
    assert table.question.id == first
    table.do(Roll(1))
    minutes_taken(table)
    assert table.question.id != first


def test_a_traveller_directs_one_assistant_for_each_level():
    crew = ["Ines 777777 Engineering-2", *(f"Hand{n} 777777 Pilot-1" for n in range(3))]
    assert minutes_taken(with_job("120m", "traveller", crew=crew)) == 40


def test_skilled_people_count_themselves_and_bring_their_own_places():
    crew = ["Vessa 5D+2", "Oru 4D", *(f"Hand{n} 2D" for n in range(4))]
    assert minutes_taken(with_job("120m", crew=crew)) == 24


@pytest.mark.parametrize(
    ("line", "push", "minutes"),
    [("Vessa 5D", "off", DAY + 2 * HOUR), ("Vessa 5D", "on", 10 * HOUR), ("R4 4D droid", "off", 10 * HOUR)],
)
def test_a_day_has_eight_hours_unless_one_is_a_droid_or_pushes_on(line, push, minutes):
    table = with_job(10, crew=[line])
    table.do(EditCrew("1", push=push))
    assert minutes_taken(table) == minutes


def test_the_best_who_is_not_away_leads():
    table = with_job(1, crew=["Oru 4D", "Vessa 5D"])
    assert jobs.lead(table.game, table.job()).name == "Vessa"
    table.do(EditCrew("Vessa", away="on"))
    assert (minutes_taken(table), table.question.who) == (HOUR, "Oru")


def test_a_job_advances_only_while_its_lead_works():
    table = with_job(9, crew=["Oru 4D", "Vessa 5D"])
    table.do(EditCrew("Vessa", hours="1"), Advance("8h"))
    assert table.job().left == 7 * HOUR


def test_a_person_works_on_the_first_job_that_can_advance():
    table = with_job(5)
    table.hit("comms", "light")
    table.set("comms", work=5)
    table.do(Assign("Vessa", "comms"), Advance("1h"), Move("comms", "up"), Advance("2h"))
    assert [(job.system, job.left) for job in table.jobs] == [("comms", 3 * HOUR), ("power", 4 * HOUR)]


@pytest.mark.parametrize("ruleset", ["d6", "traveller"])
@pytest.mark.parametrize(
    ("level", "how", "step", "work", "parts"),
    [
        ("light", "rig", 2, 40, 1),
        ("light", "repair", 3, 120, 2),
        ("heavy", "rig", 3, 4 * HOUR, 4),
        ("heavy", "repair", 4, 40 * HOUR, 8),
    ],
)
def test_the_repair_table(ruleset, level, how, step, work, parts):
    table = Table.aboard(ruleset)
    table.always(time=4, parts=4)
    table.do(PutIn("Standard"), Damage("power", level), Mend("power", how))
    job, ladder = table.job(), {"d6": [5, 10, 15, 20], "traveller": [2, 4, 6, 8]}[ruleset]
    assert (jobs.target(table.game, job), job.work, job.parts) == (ladder[step - 1], work, parts)


def test_parts_below_zero_are_zero():
    assert Table.aboard().hit("power", "light", parts=[1]).parts == 0


def test_a_heavy_repair_needs_a_port_and_is_heroic_at_a_lesser_one():
    table = Table.aboard()
    assert table.hit("power", "heavy").kind == "rig"
    with pytest.raises(Forbidden, match="only in port"):
        table.do(Mend("power"))
    table.do(PutIn("Limited"), Mend("power"), Assign("Vessa"))
    assert jobs.target(table.game, table.job()) == 31
    table.do(Go("space"), Advance("1d"), forced=True)
    assert table.job().left == table.job().work
    table.do(Mend("power"), Advance("1d"), forced=True)
    assert table.job().left < table.job().work


def test_a_failed_job_keeps_its_parts_and_rolls_a_new_time():
    table = Table.aboard()
    table.hit("power", "light", time=[1], parts=[5])
    table.script(time=[6])
    table.do(Assign("Vessa"), Advance("1d"), MISS)
    assert (table.job().left, table.job().from_cache, table.ship.cache_used) == (180, 3, 3)


def test_cancelling_and_reopening_rolls_nothing_anew():
    table = Table.aboard()
    table.hit("power", "light", parts=[6])
    table.do(Assign("Vessa"), Advance("1d"), MISS, Advance("10m"))
    before = table.job()
    table.do(Cancel("power"))
    assert table.ship.cache_used == 0
    table.always(time=6, parts=1, cache=1)
    table.do(Mend("power", "rig"), Mend("power", "repair"))
    for field in ("work", "left", "parts", "cache_roll", "tries"):
        assert getattr(table.job(), field) == getattr(before, field)


def test_worse_damage_closes_the_job_and_gives_back_its_parts():
    table = Table.aboard()
    old = table.hit("power", "light", parts=[6])
    new = table.hit("power", "heavy", parts=[2])
    assert (table.jobs, new.id != old.id, table.ship.cache_used) == ([new], True, 2)
    table.do(Damage("power", "severe"))
    assert (table.jobs, table.ship.cache_used) == ([], 0)
    with pytest.raises(Refusal, match="replace"):
        table.do(Mend("power"), forced=True)


def test_a_light_rig_shows_until_it_is_repaired_and_adds_no_wear():
    table = Table.aboard()
    table.do(Damage("power", "light"), Mend("power", "rig"), Finish("power"))
    assert (condition.condition(table.ship, table.system("power")).word, table.effective_wear) == (
        "rigged",
        3,
    )
    table.do(Mend("power"), Finish("power"))
    assert condition.condition(table.ship, table.system("power")).word == "sound"


def test_a_heavy_rig_never_stacks_and_only_a_heavy_repair_lifts_it():
    table = Table.aboard()
    for level, how in (("heavy", "rig"), ("heavy", "rig"), ("light", "rig"), ("light", "repair")):
        table.do(Damage("power", level), Mend("power", how), Finish("power"))
        assert table.effective_wear == 4
    table.do(PutIn("Standard"), Mend("power"))
    assert table.job().work >= 10 * HOUR
    table.do(Finish("power"))
    assert table.effective_wear == 3


def test_an_extra_result_brings_its_damage_and_stays_until_it_is_mended():
    table = Table.aboard("traveller")
    table.do(ExtraResult("no-lifters"))
    [(name, text)] = condition.reminders(table.ship)
    assert (name, table.ship.system("lifters").damage) == ("Lifters", "heavy")
    assert "Landing: Difficult" in text
    table.do(Finish("lifters"))
    assert condition.reminders(table.ship) == []


def test_the_emergency_air_works_only_once():
    table = Table.aboard()
    *_, first, _air_lost = table.do(ExtraResult("emergency-air"))
    *_, second, _air_lost = table.do(Finish("life-support"), ExtraResult("emergency-air"))
    assert ("cuts in" in first.text, "spent" in second.text) == (True, True)


def test_rolled_extra_results_do_not_repeat():
    table = Table.aboard()
    table.do(*[ExtraResult("light")] * 3)
    assert {name for name, _ in condition.reminders(table.ship)} == {
        "Life support",
        "Compensator",
        "Repulsorlift",
    }
    with pytest.raises(Refusal, match="is left"):
        table.do(ExtraResult("light"))


def test_a_second_bridge_keeps_the_ship_flying():
    table = Table.aboard()
    table.do(ExtraResult("no-bridge"))
    assert condition.readiness(table.ship)["fly"] == "out"
    table.do(AddSystem("second-bridge"))
    assert condition.readiness(table.ship)["fly"] == "sound"


def fitted(total, ruleset="d6", **options):
    table = Table.aboard(ruleset)
    table.always(upgrade=4)
    table.do(Upgrade("Bigger coils", hours=1, **options), Assign("Vessa"), Advance("1d"), Roll(total))
    return table


@pytest.mark.parametrize(
    ("ruleset", "total", "rma"),
    [("d6", 29, 29), ("d6", 30, 25), ("traveller", 11, 29), ("traveller", 12, 25)],
)
def test_case_25_an_upgrade_adds_upkeep_unless_it_is_flawless(ruleset, total, rma):
    assert fitted(total, ruleset).ship.rma == rma


def test_case_25_only_a_rigged_upgrade_takes_its_hours_away_with_it():
    rigged, proper = fitted(99, rigged=True), fitted(15)
    assert rigged.ship.rma == 33
    for table in (rigged, proper):
        table.do(RemoveUpgrade("Bigger"))
    assert (rigged.ship.rma, proper.ship.rma) == (25, 29)


def test_an_upgrade_with_its_roll_waived_is_not_flawless():
    table = Table.aboard()
    table.do(Upgrade("Coils"), Waive("Fit", "roll"), Waive("Fit", "time"))
    assert table.ship.rma > 25


def test_someone_who_is_rolled_for_is_never_asked():
    table = with_job(1, crew=["Ace 20D"])
    table.do(EditCrew("Ace", auto_roll="on"), Advance("1d"))
    assert (table.question, table.jobs) == (None, [])


def test_a_waiting_roll_goes_with_its_lead_and_comes_back_with_another():
    table = with_job(1)
    table.do(Advance("1d"), RemoveCrew("Vessa"))
    assert table.question is None
    table.do(AddCrew("Oru 4D"), Assign("Oru"), PASS)
    assert table.system("power").damage == "none"


def test_changing_method_keeps_the_parts_in_hand_whatever_later_jobs_took():
    table = Table.aboard()
    table.script(parts=[6, 5], cache=[3, 3, 3])
    table.do(Damage("sensors", "light"), SetFigure("used", "30"), Mend("sensors", "rig"))
    [job] = table.campaign.jobs
    assert (job.kind, job.parts, job.missing) == ("rig", 2, 0)
