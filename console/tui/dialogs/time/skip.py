"""Skips and downtime."""

from functools import partial

from console.tui.desk import Desk
from console.tui.dialogs.work import hangar
from console.tui.kit.dialog import Dialog
from console.tui.kit.estimate import WAITING, SlowFigures
from console.tui.kit.form import Form
from console.tui.kit.keys import Key
from console.tui.kit.menu import Option, ShortMenu
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from console.verbs.seat import Ruin
from rules.base.refusal import Refusal
from rules.base.text import counted, parse_whole
from rules.commands import Command
from rules.commands.crew import HireHangarCrew
from rules.commands.ship.ships import SetUpkeep
from rules.commands.time import Advance, Halt
from rules.model import calendar
from rules.model.ship import FOOLPROOF, STEADY
from rules.predict import quick_estimate
from rules.ship import upkeep


def second_thoughts(desk: Desk, ruin: Ruin) -> Dialog:
    """Before a skip that is likely to ruin a ship, or to empty the purse."""
    game, warnings = desk.view.game, ruin.warnings
    fleet = len(game.campaign.ships) > 1

    def first(*commands: Command) -> None:
        desk.do_in_turn(commands, then=partial(desk.control.do, ruin.command, warned=True))

    if not warnings:
        choices = [Option("g", "Go on", first), Option("n", "Stay", desk.close)]
        return ShortMenu(desk, "That will empty the purse", choices, ruin.purse)
    order, advice = quick_estimate.fleet_remedy(game) if fleet else quick_estimate.remedy(game, game.ship)
    options = [
        Option(
            key,
            f"Order upkeep {upkeep.order_name(each)}, and go",
            partial(first, SetUpkeep(upkeep.order_word(each), fleet)),
        )
        for each, key in {order: "m", STEADY: "s"}.items()
        if quick_estimate.is_a_raise(game, each)
    ]
    if order != FOOLPROOF and hangar.has_starfighters(desk.view):
        hiring = partial(first, SetUpkeep("foolproof", fleet), HireHangarCrew())
        options.append(Option("h", "Hire enough hands for foolproof upkeep, and go", hiring))
    options.append(Option("g", "Go on as we are", first))
    others = f" {counted(len(warnings) - 1, 'other ship')} may fare as badly." if len(warnings) > 1 else ""
    about = f"{warnings[0]}{others} {advice} {ruin.purse}".rstrip()
    return ShortMenu(desk, "That may ruin the ship", options, about)


def end_skip(desk: Desk) -> Dialog:
    """It asks, because escape also closes whatever stopped the skip, and is often pressed once too often."""
    options = [Option("n", "Keep it", desk.close), Option("y", "Drop the rest", Halt())]
    about = f"The skip is unfinished ({desk.snapshot.skip})."
    return ShortMenu(desk, "End the skip?", options, about)


class SkipForm(Form):
    auto = False
    verb = "go"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "", [Field("How long", about="such as 3h, 9d, 6w or 2mo")])
        self.calls = Field(
            "Port every", str(desk.view.campaign.orders.port_every), about="days, or 0 for no port calls"
        )
        self._likely: SlowFigures[float] = SlowFigures(self)
        self._retitle()

    def _retitle(self) -> None:
        self.title = "Downtime" if self.auto else "Skip time"
        self.fields, self.index = self.fields[:1] + ([self.calls] if self.auto else []), 0

    def keys(self) -> list[Key]:
        label = "stop for each roll" if self.auto else "downtime"
        calls = Key("down", "how long" if self.index else "port calls", partial(self._move, 1))
        return [
            Key("enter", self.verb, self.submit, "Let the time pass"),
            *[calls] * self.auto,
            Key("tab", label, self._switch, "In downtime the crew rolls and repairs without asking"),
            *super().keys(),
        ]

    def _switch(self) -> None:
        self.auto = not self.auto
        self._retitle()

    def outro(self, width: int) -> list[Line]:
        view, text = self.desk.view, self.fields[0].text
        rows: list[Line] = [[], *paint.paragraph(self._terms(), width, "dim")]
        try:
            span = calendar.parse_span(text, view.campaign.settings)
        except Refusal:
            return rows
        likely = self._likely.of(
            (view, span),
            view.campaign.ships,
            lambda ship: quick_estimate.outlook(view.game, ship, ship.order, span).breakdowns,
        )
        until = view.snapshot.now.when(view.campaign.clock + span)
        figure = WAITING if likely is None else f"{sum(likely):.1f}."
        rows += [[], [(f"Until {until}. Breakdowns to expect: {figure}", "text")]]
        return rows + (paint.paragraph(view.upkeep_notice[0], width, "warn") if view.upkeep_notice[1] else [])

    def _terms(self) -> str:
        if not self.auto:
            return "Time stops whenever something needs a person."
        campaign = self.desk.view.campaign
        budget = (
            campaign.credits
            if campaign.orders.budget is None
            else min(campaign.orders.budget, campaign.credits)
        )
        return (
            f"The crew rolls and repairs unasked. It needs a port to restock, "
            f"and may spend {self.desk.snapshot.money(max(budget, 0))} on that."
        )

    def submit(self) -> None:
        calls = parse_whole(self.calls.text.removesuffix("d") or "0") if self.auto else None
        self.desk.control.do(Advance(self.fields[0].text, self.auto, calls))


class Downtime(SkipForm):
    auto = True
