"""Carrying out a command from the shell, and taking it back."""

from typing import Any

from console.cli.shell import Report, Shell, Tool
from console.present import phrases
from rules import engine
from rules.commands import Command
from rules.commands.time import Advance
from rules.model.events import Entry
from rules.view import View
from saves.exchange.exports import log_line
from saves.session import Told


def entry_data(entry: Entry) -> dict[str, Any]:
    values = {field: getattr(entry, field) for field in entry.__struct_fields__}
    return {
        field: value
        for field, value in values.items()
        if (field in ("clock", "balance") and value is not None) or value
    }


def carry_out(shell: Shell, command: Command) -> Report:
    session, flags = shell.writer, shell.flags
    warnings = phrases.skip_warnings(shell.view, command.span) if isinstance(command, Advance) else []
    told = session.do(command, gm=flags.gm, forced=flags.force)
    return _report(shell.view, told, warnings)


def _report(view: View, told: Told, warnings: list[str]) -> Report:
    entries, notice = phrases.digest(told.entries) or told.entries, view.upkeep_notice
    lines = [f"Warning: {warning}" for warning in warnings]
    lines += [log_line(entry, with_ship=len(view.campaign.ships) > 1) for entry in entries]
    if any(entry.kind in ("order", "moved", "planned") for entry in entries) and notice[0]:
        lines.append(f"{'Warning: ' * notice[1]}{notice[0]}")
    if told.stopped and not (entries and entries[-1].clock == view.campaign.clock):
        lines.append(f"It is {phrases.now(view)}.")
    lines += phrases.what_next(view)
    data = {
        "clock": view.campaign.clock,
        "credits": view.campaign.credits,
        "stopped": told.stopped,
        "waiting": phrases.waiting_data(view),
        "warnings": warnings,
        "log": [entry_data(entry) for entry in told.entries],
    }
    return Report("\n".join(lines) or f"Done. It is {phrases.now(view)}.", data, wrote=True, told=told)


class Undo(Tool):
    """Take back the last step. The dice are rewound too, so it is no reroll."""

    def perform(self, shell: Shell) -> Report:
        label = shell.writer.undo(shell.flags.gm)
        return Report(f"Undone: {label}", {"undone": label, "clock": shell.view.campaign.clock}, wrote=True)


class Redo(Tool):
    """Put back the step that was last undone."""

    def perform(self, shell: Shell) -> Report:
        label = shell.writer.redo(shell.flags.gm)
        return Report(f"Redone: {label}", {"redone": label, "clock": shell.view.campaign.clock}, wrote=True)


class Reroll(Tool):
    """Take the last step again with fresh dice."""

    def perform(self, shell: Shell) -> Report:
        told = shell.writer.reroll(shell.flags.gm)
        return _report(shell.view, told, [])


class MakePlan(Tool):
    """Plan all open work, and accept the plan.

    --preview only shows it. It keeps what was assigned by hand, unless --fresh is given.
    """

    preview: bool = False
    fresh: bool = False

    def perform(self, shell: Shell) -> Report:
        from rules.commands.work import Plan

        if not self.preview:
            return shell.do(Plan(self.fresh))
        entries = [
            each
            for each in engine.execute(shell.view.campaign, Plan(self.fresh)).entries
            if each.kind == "planned"
        ]
        return Report("\n".join(entry.text for entry in entries), {"log": list(map(entry_data, entries))})
