"""Skips, downtime and the deadline."""

from functools import partial

from console import paint, words
from console.desk import Desk
from console.dialogs import Dialog, Hint
from console.dialogs.busy import Busy
from console.dialogs.form import Field, Form, Prompt
from console.dialogs.menu import Option, ShortMenu
from console.paint import Line
from rules import calendar, outlook, upkeep
from rules.commands import Command
from rules.commands.ships import ChooseShip, SetUpkeep
from rules.commands.time import Advance, SetDeadline, SetOrders
from rules.money import credits
from rules.refusal import Refusal
from rules.state import FOOLPROOF, Ship
from rules.text import parse_whole
from saves.session import Told

_AT_ONCE = 100 * calendar.DAY
"""Ship-time that passes too quickly for a progress bar to be worth drawing."""


def pass_time(desk: Desk, command: Command, span: int) -> None:
    campaign = desk.view.campaign
    if span * max(len(campaign.ships), 1) <= _AT_ONCE:
        desk.do(command)
        return

    def work(busy: Busy[Told]) -> Told:
        return desk.campaign_open.do(
            command, gm=desk.gm, progress=lambda now: busy.report((now - campaign.clock) / span)
        )

    desk.open(Busy(desk, f"{calendar.span(span)} passing", work, desk.heard))


class Skip(Form):
    auto = False
    verb = "go"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "", [Field("How long", about="such as 3h, 9d, 6w or 2mo")])
        self.calls = Field(
            "Port every", str(desk.view.campaign.orders.port_every), about="days, or 0 for no port calls"
        )
        self._retitle()

    def _retitle(self) -> None:
        self.title = "Downtime" if self.auto else "Skip time"
        self.fields, self.index = self.fields[:1] + [self.calls] * self.auto, 0

    def hints(self) -> list[Hint]:
        return [
            ("enter", "go"),
            *[("↓", "port calls")] * self.auto,
            ("tab", "stop for each roll" if self.auto else "downtime"),
            ("esc", "back"),
        ]

    def take(self, key: str) -> None:
        if key == "tab":
            self.auto = not self.auto
            self._retitle()
        else:
            super().take(key)

    def outro(self, width: int) -> list[Line]:
        view, text = self.desk.view, self.fields[0].text
        rows: list[Line] = [[], *paint.paragraph(self._terms(), width, "dim")]
        try:
            span = calendar.parse_span(text, view.campaign.settings)
        except Refusal:
            return rows
        likely = sum(
            outlook.outlook(view.game, ship, ship.order, span).breakdowns for ship in view.campaign.ships
        )
        rows += [
            [],
            [
                (
                    f"Until {words.when(view, view.campaign.clock + span)}. Breakdowns to expect: "
                    f"{likely:.1f}.",
                    "text",
                )
            ],
        ]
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
            f"and may spend {credits(max(budget, 0))} on that."
        )

    def submit(self) -> None:
        desk, text = self.desk, self.fields[0].text
        span = calendar.parse_span(text, desk.view.campaign.settings)
        if (
            self.auto
            and (days := parse_whole(self.calls.text.removesuffix("d") or "0"))
            != desk.view.campaign.orders.port_every
        ):
            self.stays_open = True
            desk.do(SetOrders(port_every=days))
            self.stays_open, desk.notice = False, None
        for ship in desk.view.campaign.ships:
            if warning := outlook.ruin_warning(desk.view.game, ship, span):
                desk.open(self._second_thoughts(ship, warning, span))
                return
        self._go(span)

    def _go(self, span: int) -> None:
        pass_time(self.desk, Advance(self.fields[0].text, self.auto), span)

    def _second_thoughts(self, ship: Ship, warning: str, span: int) -> Dialog:
        order, advice = outlook.remedy(self.desk.view.game, ship)

        def keep_up() -> None:
            if ship is not self.desk.view.ship and ship.id != self.desk.view.campaign.current:
                self.desk.do(ChooseShip(ship.name))
            self.desk.do(SetUpkeep("foolproof" if order == FOOLPROOF else str(order)))
            self.submit()

        helps = order != ship.order and (order == FOOLPROOF or order > max(ship.order, 0))
        options = [Option("m", f"Order upkeep {upkeep.order_name(order)}, and go", keep_up)] * (
            helps and ship.order != FOOLPROOF
        )
        options.append(Option("g", "Go on as we are", partial(self._go, span)))
        return ShortMenu(self.desk, "That may ruin the ship", options, f"{warning} {advice}")


class Downtime(Skip):
    auto = True


def deadline(desk: Desk) -> Dialog:
    def set_it(text: str) -> None:
        label, _, span = text.rpartition(" in ")
        if not label:
            span, _, label = text.strip().partition(" ")
            if label and not span[-1:].isalpha():  # as in "3 hours"
                unit, _, label = label.partition(" ")
                span += unit
        desk.do(SetDeadline(span, label))

    about = (
        "Such as “pursuers in 3h”, or “none”. Time stops there, and until then repairs come before upkeep."
    )
    return Prompt(desk, "Deadline", Field("When"), set_it, about)
