"""Tools that take a step back, take it again, or try it out."""

from console.verbs.seat import Report, Seat, Tool
from console.verbs.stepping import entry_data, report_of, take
from rules import engine
from saves.session import Taken


def _moved(seat: Seat, how: str, step: Taken) -> Report:
    whose = f" (a step by {step.by})" if step.by else ""
    data = {how: step.label, "by": step.by or None, "clock": seat.view.campaign.clock}
    return Report(f"{how.capitalize()}: {step.label}{whose}", data, wrote=True)


class Undo(Tool):
    """Take back the last step. The dice are rewound too, so it is no reroll."""

    def perform(self, seat: Seat) -> Report:
        return _moved(seat, "undone", seat.session.undo())


class Redo(Tool):
    """Put back the step that was last undone."""

    def perform(self, seat: Seat) -> Report:
        return _moved(seat, "redone", seat.session.redo())


class Reroll(Tool):
    """Take the last step again with fresh dice."""

    def perform(self, seat: Seat) -> Report:
        taken = seat.session.reroll()
        return report_of(seat, taken, [])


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
