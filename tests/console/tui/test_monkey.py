"""Random keys, pastes, clicks, wheels and resizes crash no screen. SEEDS and TURNS set a longer run."""

import os
from contextlib import suppress
from itertools import product
from random import Random

import pytest
from textual import events

from console import forecasting
from console.tui.actions import ACTIONS
from console.tui.app import EngineRoom
from console.verbs.table import VERBS
from console.web.stations import Stations
from rules.base.refusal import Refusal
from saves import verify
from saves.session import Session
from tests.console.seat import piloted, sitting
from tests.saves import drills
from tests.saves.campaigns import CREW

SEEDS = os.environ.get("SEEDS", "1").split()
TURNS = int(os.environ.get("TURNS", "8"))
OPENERS = [key for action in ACTIONS.values() for key in action.keys.split()]
KEYS = [key for key in OPENERS if key != "/"]  # in a file's name, it leads out of the test's folder
KEYS += [*"123456789hlsyndwmrebi", "backspace", "home", "end", "delete", "ctrl+u", "ctrl+w", "é", "銀", "-"]
KEYS += ["enter", "enter", "space", "escape", "tab", "down"] * 6
PASTES = [
    *["3h", "9d", "6w", "-1", "", "\n\n", "9" * 40, "銀" * 300, "[/]\x1b[31m"],
    *(lines[0].replace("Vessa", "Zed") for lines in CREW.values()),
    "Craft: Moth\nHull: 2D\nCost: 5,000",
]


@pytest.fixture(autouse=True)
def cage(empty_folder, monkeypatch):
    """The monkey cannot quit, open the stations to the network, or wait long for a forecast."""

    def refuse(stations):
        raise Refusal("No server starts here.")

    monkeypatch.setattr(EngineRoom, "leave", lambda app: None)
    monkeypatch.setattr(Stations, "start", refuse)
    results = forecasting.results
    monkeypatch.setattr(forecasting, "results", lambda view, span, _, **how: results(view, span, 1, **how))


class Monkey:
    def __init__(self, seat, seed):
        self.seat, self.app, self.chance = seat, seat.app, Random(seed)

    async def meddle(self, times):
        ways = [self.key, self.paste, self.mouse, self.resize]
        if not self.seat.desk.dialog:
            self.seat.send(self.chance.choice(OPENERS))
        for way in self.chance.choices(ways, [85, 4, 9, 2], k=times):
            await way()
        await self.seat.settle()

    async def key(self):
        self.seat.send(self.chance.choice(KEYS))

    async def paste(self):
        self.app.post_message(events.Paste(self.chance.choice(PASTES)))

    async def mouse(self):
        click = [events.MouseDown, events.MouseUp]
        x, y = map(self.chance.randrange, self.app.size)
        for kind in self.chance.choice([click, click, [events.MouseScrollDown], [events.MouseScrollUp]]):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))

    async def resize(self):
        await self.seat.pilot.resize_terminal(self.chance.randint(10, 200), self.chance.randint(4, 60))

    async def type_an_example(self):
        verb = self.chance.choice(list(VERBS.values()))
        await self.seat.press(":")
        await self.seat.paste(f"{verb.name} {verb.example_in(self.seat.desk.snapshot.words)}")
        await self.seat.press("enter")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("screen", ["table", "gm", "watch"])
@pytest.mark.parametrize("ruleset", CREW)
@piloted
async def test_a_monkey_crashes_nothing_while_other_seats_play(tmp_path, ruleset, screen, seed):
    folder = drills.start(tmp_path / "campaign", ruleset).folder
    async with sitting(folder, "watch" if screen == "watch" else "open") as seat:
        monkey, desk, own_steps = Monkey(seat, f"{ruleset} {screen} {seed}"), seat.desk, 0
        for _ in range(TURNS):
            await monkey.meddle(15)
            folder = desk.session.folder  # it may have started another campaign
            with suppress(Refusal):  # under whatever dialog is open
                for move in monkey.chance.choice(drills.drills(ruleset)):
                    Session.open(folder, move.actor("a shell")).do(move.command)
            before = Session.read(folder).view(gm=True).campaign
            seat.app._follow()
            await monkey.meddle(15)
            desk.close_all()
            if desk.gm != (screen == "gm"):
                await seat.press("g")
            await monkey.type_an_example()
            desk.close_all()
            own_steps += Session.read(folder).view(gm=True).campaign != before
        assert seat.app.is_running
        assert verify.problems(folder) == []
        assert bool(own_steps) == (screen != "watch")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("demo", [None, *CREW])
@piloted
async def test_a_monkey_crashes_neither_the_first_screen_nor_a_demo(demo, seed):
    async with sitting(start="demo", demo_rules=demo) if demo else sitting() as seat:
        assert (seat.desk.session and seat.campaign.ruleset) == demo
        monkey = Monkey(seat, f"{demo} {seed}")
        for _ in range(TURNS):
            await monkey.meddle(30)
            await seat.press("escape escape")
        assert seat.app.is_running


@piloted
async def test_a_click_on_a_dialog_that_has_just_shrunk_does_nothing(freighter):
    async with sitting(freighter) as seat:
        await seat.press("?")
        sheet = seat.app.screen.sheet
        for key in ("escape", "n"):
            seat.desk.control.press(key)
        seat.app.screen.redraw()  # and the click comes before the layout does
        note, (width, height) = seat.desk.dialog, sheet.size
        gone = range(len(sheet.draw(width, height)), height)
        for x, y in product(range(width), gone):
            sheet.clicked(x, y)
        assert gone and seat.desk.dialog is note
