"""Tools that take a step back, take it again, or try it out."""

from typing import Any

from console.verbs.seat import Report, Seat, Tool
from console.verbs.stepping import take
from console.present import phrases
from console.verbs.stepping import entry_data as entry_data
from console.verbs.stepping import report_of
from rules import engine
from rules.commands import Command
from rules.commands.time import Advance
from rules.model.events import Entry
from rules.view import View
from saves.exchange.exports import log_line
from saves.session import Told


class Undo(Tool):
    """Take back the last step. The dice are rewound too, so it is no reroll."""

    def perform(self, seat: Seat) -> Report:
        label = seat.session.undo(seat.flags.gm)
        return Report(f"Undone: {label}", {"undone": label, "clock": seat.view.campaign.clock}, wrote=True)


class Redo(Tool):
    """Put back the step that was last undone."""

    def perform(self, seat: Seat) -> Report:
        label = seat.session.redo(seat.flags.gm)
        return Report(f"Redone: {label}", {"redone": label, "clock": seat.view.campaign.clock}, wrote=True)


class Reroll(Tool):
    """Take the last step again with fresh dice."""

    def perform(self, seat: Seat) -> Report:
        taken = seat.session.reroll(seat.flags.gm)
        return report_of(seat.view, taken, [])


class MakePlan(Tool):
    """Plan all open work, and accept the plan.

    --preview only shows it. It keeps what was assigned by hand, unless --fresh is given.
    """

    preview: bool = False
    fresh: bool = False

    def perform(self, seat: Seat) -> Report:
        from rules.commands.work import Plan

        if not self.preview:
            return take(seat, Plan(self.fresh))
        entries = [
            each
            for each in engine.execute(seat.view.campaign, Plan(self.fresh)).entries
            if each.kind == "planned"
        ]
        return Report("\n".join(entry.text for entry in entries), {"log": list(map(entry_data, entries))})
