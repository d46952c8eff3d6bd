"""Whole scenes, played by keys alone."""

import re
from collections import deque

from console import founding
from rules import engine
from rules.model.ship import STEADY
from rules.model.tables.words import Words
from rules.quotes import forecast
from rules.ship import manpower
from tests.console.seat import piloted, shell, sitting
from tests.rules.table import Script


async def work_through(seat, total, until):
    """Run the clock, answering each roll with this total."""
    for _ in range(40):
        if until():
            return
        await seat.press("space" if not seat.desk.dialog else f"'{total} enter")
    raise AssertionError(seat.screen)


@piloted
async def test_adopt_break_down_mend_quit_reopen_and_undo(monkeypatch):
    blank = founding.blank
    monkeypatch.setattr(founding, "blank", lambda ruleset, pace, seed=7: blank(ruleset, pace, seed))
    async with sitting() as seat:
        await seat.press("1 s 'Bad_Penny tab tab '5 tab tab tab 'Vessa_5D+2 enter 'Pell_2D enter enter")
        assert "BAD PENNY" in seat.screen
        await seat.press("t '9d enter")
        assert "TROUBLE" in seat.screen
        await seat.press("3 enter enter")
        [job] = seat.campaign.jobs
        assert seat.ship.system(job.system).damage != "none"
        await seat.press("escape y 1 2")
        assert seat.campaign.jobs[0].crew == [1, 2]
        await seat.press("space")
        assert f"Vessa: {job.title}" in seat.screen
        await seat.press("2 5 enter")
        assert seat.ship.system(job.system).damage == "none"
        assert "Vessa 25 vs" in seat.screen
        folder = seat.desk.session.folder
        await seat.press("q")
        assert seat.app.return_code == 0
    async with sitting(folder) as seat:
        assert seat.ship.system(job.system).damage == "none"
        await seat.press("u")
        assert seat.ship.system(job.system).damage != "none"
        assert f"Vessa: {job.title}" in seat.screen


@piloted
async def test_a_stranding(freighter):
    shell(
        freighter,
        "system add machine-shop",
        "set used 30",
        "upkeep foolproof",
        "set week 200",
        "damage hyperdrive heavy",
        "set parts 4 hyperdrive",
    )
    async with sitting(freighter) as seat:

        def drive():
            return next(job for job in seat.campaign.jobs if job.system == "hyperdrive")

        assert "short of 4 parts" in seat.screen
        await seat.press("p W 'Hulk tab '1 enter")
        await seat.press("p w enter")
        assert [part.origin for part in drive().held] == ["salvaged"]

        await seat.press(": 'fabricate_--count_1 enter")
        await work_through(seat, 30, lambda: drive().missing == 2)
        assert drive().held[-1].origin == "fabricated"

        await seat.press("p s enter")
        await work_through(seat, 30, lambda: not drive().missing)
        assert "GUNS NO" in seat.screen

        await seat.press("a enter")
        await work_through(seat, 30, lambda: seat.ship.system("hyperdrive").heavy_rig)
        await seat.press("w j w 3 p k enter")
        assert (seat.ship.cache_used, seat.campaign.credits) == (0, 19_000)

        await seat.press("y o enter")
        began = seat.campaign.clock
        await work_through(seat, 30, lambda: not seat.ship.stay)
        assert (seat.campaign.clock - began, seat.campaign.credits) == (14 * 24 * 60, 14_000)


@piloted
async def test_the_sources_scout_from_the_lot_to_the_gravity_fault(tmp_path, monkeypatch):
    dice = Script(1)
    dice.queued.update(
        (purpose, deque(faces))
        for purpose, faces in {
            "discount": [3, 4],
            "armed": [1],
            "fault": [1, 4, 3, 2, 4, 5, 6, 3],
            "fault_severity": [4, 4, 5, 5, 2, 3, 3, 3],
            "check": [6, 6, 6, 6, 1, 1, 6, 6],
            "shows": [2],
        }.items()
    )
    execute = engine.execute
    monkeypatch.setattr(engine, "execute", lambda *args, **given: execute(*args, **given | {"dice": dice}))
    folder = shell(
        tmp_path / "c",
        "new --rules traveller --no-ship",
        "crew add Ines 786A9A Engineering-2, Electronics-1, Mechanical-1",
        "earn MCr4 shares",
    )
    async with sitting(folder) as seat:
        await seat.press("b 'C tab '1 tab y enter")
        for figure in ("30,000,000", "16,500,000", "3,300,000", "68,750"):
            assert figure in seat.screen
        await seat.press("i")
        assert "50,100" in seat.screen
        assert "Gravity" not in seat.screen
        await seat.press("b enter")
        assert seat.campaign.credits == 700_000
        assert [job.title for job in seat.campaign.jobs] == [
            f"Fix {fault.name}" for fault in seat.ship.faults
        ]
        assert [fault.code for fault in seat.ship.faults] == ["14", "32", "63"]
        await seat.press("tab tab tab up up up down r h down r h down r h")
        assert all(job.hired for job in seat.campaign.jobs)
        await work_through(seat, 12, lambda: not seat.ship.faults)
        await seat.press("w s")
        assert not seat.ship.faults
        await seat.press("w j")
        assert [(fault.code, fault.severity) for fault in seat.ship.faults] == [("45", 2)]
        assert "−1 to skill rolls" in seat.screen


@piloted
async def test_downtime_is_one_digest_and_one_undo_step(freighter):
    async with sitting(freighter) as seat:
        before = seat.campaign
        await seat.press("m f T '26w enter")
        assert "182 days" in seat.screen
        await seat.press("escape u u")
        assert seat.campaign == before


@piloted
async def test_a_ruinous_skip_offers_the_upkeep_that_would_prevent_it(freighter):
    shell(freighter, "upkeep 1")
    async with sitting(freighter) as seat:
        await seat.press("T '1y enter")
        assert "may ruin the ship" in seat.screen
        assert seat.campaign.clock == 0
        await seat.press("m")
        assert (seat.ship.order, seat.campaign.clock) == (-1, 365 * 24 * 60)


@piloted
async def test_a_skip_says_how_far_it_got_and_escape_asks_before_dropping_the_rest(freighter):
    shell(freighter, "upkeep 1", "set week 25", "set wear 10")
    async with sitting(freighter) as seat:
        await seat.press("t '9d enter")
        assert "day 1 of 9" in seat.screen
        await seat.press("e")
        assert "space go on (day 1 of 9)" in seat.screen
        await seat.press("escape escape escape enter")
        assert (seat.desk.dialog, bool(seat.campaign.skip)) == (None, True)
        await seat.press("escape y")
        assert seat.campaign.skip is None


@piloted
async def test_the_first_screen_adopts_a_ship_on_steady_upkeep_and_says_what_the_crew_can_do():
    async with sitting() as seat:
        await seat.press("1 s")
        assert "hired hands keep only to routine" in seat.screen
        await seat.press("tab tab 8 tab tab tab 'Vessa_5D")
        assert "More hands would do better" in seat.screen
        await seat.press("'_;_Dorn_4D;_Pell_2D;_R4_4D_droid up up up ctrl+u 3")
        assert "foolproof for nothing" in seat.screen
        await seat.settle(in_full=True)
        preview = seat.screen
        await seat.press("enter")
        assert (seat.ship.order, manpower.ordered_multiple(seat.desk.view.game, seat.ship)) == (STEADY, 2)
        assert f"Upkeep steady, {2 * seat.ship.rma} h a week" in preview
        steady, routine, _ = map(int, re.findall(r"h a week +(\d+)", preview))
        assert 0 < 2 * steady < routine


@piloted
async def test_steady_upkeep_is_in_the_menu_and_the_warning_of_ruin(freighter):
    async with sitting(shell(freighter, "upkeep 1")) as seat:
        await seat.press("m s m")
        assert (seat.ship.order, "▸ s Steady" in seat.screen) == (STEADY, True)
        await seat.press("1 t '1y enter s")
        assert (seat.ship.order, seat.campaign.clock > 0) == (STEADY, True)


@piloted
async def test_the_schedule_warns_before_time_moves_when_a_repair_displaces_upkeep(tmp_path):
    folder = shell(
        tmp_path / "c",
        "new --rules d6 --hours 21 --wear 0",
        "crew add Vessa 5D --hours 6",
        "damage sensors light",
        "set work 30 sensors",
        "assign Vessa",
    )
    async with sitting(folder) as seat:
        assert "too few hours" not in seat.screen
        await seat.press("K")
        assert "too few hours for upkeep" in seat.screen


@piloted
async def test_six_starfighters_are_one_key_apart_and_share_a_hangar_crew(tmp_path):
    ships = [f'ship add starfighter --name "Red {n}"' for n in range(2, 7)]
    folder = shell(tmp_path / "c", 'new --rules d6 --ship starfighter --name "Red 1"', *ships)
    async with sitting(folder) as seat:
        await seat.press("s h ]")
        assert "1/6 RED 1" in seat.screen
        await seat.press("d h l 1 ]")
        assert "leads Red 1" in seat.screen or "waiting" in seat.screen
        assert "1 more ailing" in seat.screen


@piloted
async def test_past_nine_people_there_is_a_picker(tmp_path):
    hands = [f"crew add Hand{n} 4D" for n in range(1, 30)]
    folder = shell(
        tmp_path / "c", "new --rules d6 --ship gunship", *hands, "crew add Chief 8D", "damage power heavy"
    )
    async with sitting(folder) as seat:
        await seat.press("0 enter escape")
        assert seat.campaign.jobs[0].crew == [30]
        await seat.press("a enter")
        assert len(seat.campaign.jobs[0].crew) > 9


@piloted
async def test_a_pasted_stat_block_is_previewed_and_asks_for_its_price(freighter):
    async with sitting(freighter) as seat:
        await seat.paste(
            "Craft: Moth Hauler\r\nScale: Starfighter\r\nSkill: Space transports\r\nCost: "
            "9,000 (used)\r\nHull: 4D"
        )
        assert "Moth Hauler" in seat.screen
        assert len(seat.campaign.ships) == 1
        await seat.press("enter '80,000 enter")
        assert (seat.ship.name, seat.ship.price) == ("Moth Hauler", 80_000)


@piloted
async def test_the_forecast_changes_nothing_and_names_a_best_buy(freighter):
    async with sitting(freighter) as seat:
        before = (freighter / "campaign.json").read_bytes()
        await seat.press("f left left left left")
        assert "Forecast: 7 days" in seat.screen
        assert forecast.verdict(seat.desk.dialog.outlook, Words()).split(":")[0] in seat.screen
        await seat.press("right right right right escape")
        assert not seat.desk.dialog
        assert (freighter / "campaign.json").read_bytes() == before
