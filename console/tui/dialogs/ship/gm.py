"""The GM's word: setting numbers, forcing, and hidden faults."""

from functools import partial

from console.tui.desk import Desk
from console.tui.dialogs.general.verb_form import VerbForm
from console.tui.dialogs.work.damage import lettered
from console.tui.kit.dialog import Dialog
from console.tui.kit.form import Prompt
from console.tui.kit.keys import Key
from console.tui.kit.menu import Menu, Option, ShortMenu, spare_letters
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from console.verbs.tools.steps import Reroll
from rules import lookup
from rules.commands import Command
from rules.commands.faults import RemoveFault, RevealFault
from rules.commands.gm import Fail, Finish, SetFigure, Waive
from rules.commands.time import Roll
from rules.editable import FIGURES, Editable
from rules.hazards import faults
from rules.model.job import Job
from rules.model.ship import Fault, Ship, System


def _subject(desk: Desk, figure: Editable) -> Ship | System | Job | None:
    view, cursor = desk.view, desk.cursor
    subjects: dict[str, Ship | System | Job | None] = {
        "ship": view.ship,
        "system": cursor.selected_system(view),
        "job": cursor.selected_job(view),
    }
    return subjects[figure.scope]


def _whose(subject: Ship | System | Job) -> str:
    return subject.title if isinstance(subject, Job) else subject.name


class Setter(Prompt):
    verb = "set it"

    def __init__(self, desk: Desk, figure: Editable, subject: Ship | System | Job) -> None:
        of = None if isinstance(subject, Ship) else str(subject.id)
        field = Field(figure.label.capitalize(), figure.show(desk.view.game, subject), about=figure.help)
        super().__init__(
            desk,
            _whose(subject),
            field,
            lambda text: desk.control.do(SetFigure(figure.name, text, of)),
            public=True,
        )

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("tab", "another figure", self._another, "List all that can be set")]

    def _another(self) -> Dialog:
        self.desk.close_all()
        return Figures(self.desk)


def set_selected(desk: Desk) -> Dialog:
    wanted = {"parts": ("ship", "used"), "schedule": ("job", "work") if desk.cursor.job else ("ship", "week")}
    figure = next(
        each
        for each in FIGURES
        if (each.scope, each.name) == wanted.get(desk.cursor.pane, ("system", "wear"))
    )
    return Setter(desk, figure, subject) if (subject := _subject(desk, figure)) else Figures(desk)


class Figures(Menu):
    title = "Set a figure"
    width = 90

    def list_options(self) -> list[Option]:
        desk, keys = self.desk, spare_letters()
        return [
            Option(
                next(keys),
                f"{paint.shorten(_whose(subject), 16)}: {figure.label}",
                partial(Setter, desk, figure, subject),
                (figure.show(desk.view.game, subject),),
                note=f"{figure.label.capitalize()}: {figure.help}.",
            )
            for figure in FIGURES
            if (subject := _subject(desk, figure))
        ]


def overrule(desk: Desk, command: Command, reason: str) -> Dialog:
    desk.forbidden = None
    options = [
        Option("n", "Leave it", desk.close),
        Option("y", "Do it anyway, as the GM's ruling", partial(desk.control.do, command, forced=True)),
    ]
    return ShortMenu(desk, "The rules say no", options, reason)


class Fiat(Menu):
    title = "The GM's word"

    def intro(self, width: int) -> list[Line]:
        forbidden, question = self.desk.forbidden, self.desk.view.question
        about = forbidden[1] if forbidden else str(question or "")
        return [*paint.paragraph(about, width, "warn"), []] if about else []

    def list_options(self) -> list[Option]:
        desk, view, options = self.desk, self.desk.view, []
        if desk.forbidden:
            options.append(
                Option("y", "Do it anyway", partial(desk.control.do, desk.forbidden[0], forced=True))
            )
        elif view.question:
            options += [
                Option("y", "The roll succeeds", Roll(succeed=True)),
                Option("n", "The roll fails", Roll(fail=True)),
            ]
        options.append(Option("r", "Reroll the last step", partial(desk.control.do, Reroll())))
        if job := (view.question and view.question.job) or desk.cursor.selected_job(view):
            id = str(job.id)
            waivers = [
                Option(key, f"Its {what}", Waive(id, what))
                for key, what in zip("potr", ("parts", "port", "time", "roll"), strict=True)
            ]
            options.append(Option("f", f"Finish now: {job.title}", Finish(id)))
            options.append(
                Option(
                    "w", "Waive its parts, port, time or roll…", partial(ShortMenu, desk, "Waive", waivers)
                )
            )
        if view.ship:
            options += [
                Option("s", "Pick the system that is failing…", partial(self._systems, None)),
                Option("m", "Cause a minor breakdown…", partial(self._systems, "minor")),
                Option("M", "Cause a major breakdown…", partial(self._systems, "major")),
            ]
        return options

    def _systems(self, severity: str | None) -> Dialog:
        view = self.desk.view
        ship = (view.question and view.question.failing and view.question.ship) or view.game.ship
        return ShortMenu(
            self.desk,
            "Which system?",
            [
                Option(key, system.name, Fail(system.id, severity))
                for key, system in lettered(view.game, ship)
            ],
        )


class Faults(Menu):
    """Of the current ship, or of one on the lot."""

    stays_open = True

    def __init__(self, desk: Desk, ship: str | None = None) -> None:
        super().__init__(desk)
        self.ship = lookup.ship_or_offer(desk.view.game, ship).name
        self.title = f"Faults: {self.ship}"

    def list_options(self) -> list[Option]:
        game, keys = self.desk.view.game, spare_letters("p")
        ship = lookup.ship_or_offer(game, self.ship)
        listed = [(fault, "known") for fault in ship.faults] + [
            (fault, "hidden") for fault in faults.hidden(game, ship.id)
        ]
        return [
            *(
                Option(
                    next(keys),
                    fault.name,
                    partial(self._deal_with, fault, state),
                    (state, f"severity {fault.severity}", fault.occasion, game.book.money(fault.quote)),
                    note=f"{fault.symptom} {fault.effect}.",
                )
                for fault, state in listed
            ),
            Option("p", "Plant a fault…", partial(VerbForm, self.desk, "fault plant", ship=self.ship)),
        ]

    def _deal_with(self, fault: Fault, state: str) -> Dialog:
        editing = partial(
            VerbForm, self.desk, "fault edit", fault=fault.id, ship=self.ship, severity=str(fault.severity)
        )
        options = [Option("e", "Edit…", editing), Option("x", "Remove", RemoveFault(fault.id, self.ship))]
        return ShortMenu(
            self.desk,
            fault.name,
            ([Option("r", "Reveal", RevealFault(fault.id, self.ship))] if state == "hidden" else [])
            + options,
        )
