"""What each task opens at the console. One with no entry here is an action, or else its verb's form."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from console.tui import direct_actions
from console.tui.desk import Desk
from console.tui.dialogs import lazy
from console.tui.kit.dialog import Dialog
from console.tui.kit.form import Form
from console.tui.kit.keys import Action
from console.tui.kit.menu import Option, ShortMenu, digit_key
from console.verbs.tasks import Task
from rules.base.refusal import Refusal
from rules.commands.countdowns import LiftDeadline
from rules.model.person import Person

Opener = Callable[[Desk], Dialog | None]


def _giving(line: str) -> Opener:
    """A command that needs nothing filled in."""

    def give(desk: Desk) -> None:
        from console.verbs import parser

        request, _ = parser.parse(line.split())
        assert request is not None
        desk.control.do(request, title=line)

    return give


def _asking_first(desk: Desk, opener: Opener) -> Dialog:
    """The GM view is not opened unasked, since the players may be looking."""

    def turn() -> Dialog | None:
        desk.close_all()
        desk.set_gm(True)
        return opener(desk)

    direct_actions.load_prep(desk)
    options = [Option("y", "Open the GM view", turn), Option("n", "Not now", desk.close)]
    return ShortMenu(desk, "For the GM's eyes", options, "It shows secrets, so the players should look away.")


def _in_gm_view(opener: Opener) -> Opener:
    return lambda desk: opener(desk) if desk.gm else _asking_first(desk, opener)


def _putting_in(desk: Desk) -> Dialog:
    return lazy.verb_form.VerbForm(desk, "port")


def _escaping(desk: Desk) -> Dialog:
    chases = [each for each in desk.snapshot.countdowns if not (each.secret or each.ship)]
    if not chases:
        raise Refusal("No countdown is running to get away from.")
    if len(chases) == 1:
        return lazy.countdown_form.escape(desk, chases[0].label)
    options = [Option("", each.label, LiftDeadline(each.label, public=True, escaped=True)) for each in chases]
    return ShortMenu(desk, "What have we escaped?", options)


prep = _in_gm_view(lambda desk: lazy.prep.Prep(desk))

_OF_THE_CAMPAIGN: dict[str, Opener] = {
    "add-ship": lambda desk: lazy.fleet.adopting(desk),
    "add-person": lambda desk: lazy.crew.NewPerson(desk),
    "date": lambda desk: lazy.everyday.set_date(desk),
    "escape": _escaping,
    "regular": lambda desk: lazy.sums_and_loans.RegularSums(desk),
    "loans": lambda desk: lazy.sums_and_loans.Loans(desk),
    "statement": _giving("statement"),
    "adjust": lambda desk: lazy.correcting.Correction(desk),
    "recap": lambda desk: lazy.recaps.copy(desk),
    "nights": lambda desk: lazy.recaps.Nights(desk),
    "title": lambda desk: lazy.recaps.titling(desk),
    "export": lambda desk: lazy.exporting.menu(desk),
    "import": lambda desk: lazy.importing.FromFile(desk),
    "back-up": lambda desk: lazy.everyday.back_up(desk),
    "new-campaign": lambda desk: lazy.adopt.Adopt(desk),
    "roll": lambda desk: _show_roll(desk),
}
_OF_THE_SHIP: dict[str, Opener] = {
    "status": _giving("status"),
    "rename-ship": lambda desk: lazy.everyday.rename_ship(desk),
    "add-gun": lambda desk: lazy.everyday.add_gun(desk),
    "upgrade": lambda desk: lazy.upgrades.upgrading(desk),
    "sell": lambda desk: lazy.fleet.selling_her(desk),
    "port": lambda desk: lazy.where.Landing(desk),
    "come-out": _putting_in,
    "lift-off": _giving("go space"),
    "refuel": lambda desk: lazy.refuel.FillUp(desk),
    "carry": lambda desk: lazy.hold.LoadForm(desk),
    "loads": lambda desk: lazy.hold.LoadsAboard(desk),
    "usual": lambda desk: lazy.sums_and_loans.UsualCosts(desk),
    "breakdown": lambda desk: lazy.fiat.breakdown(desk),
    "arm": _in_gm_view(lambda desk: lazy.arm_form.ArmForm(desk)),
    "plant": _in_gm_view(lambda desk: lazy.faults.Faults(desk).planting()),
}
_OF_A_PERSON = {
    "wound": "w",
    "skills": "s",
    "rename-person": "n",
    "away": "a",
    "hours": "h",
    "points": "c",
    "post": "t",
    "auto-roll": "r",
    "remove-person": "x",
    "assign": "j",
}
"""The key of each in the person's own menu."""
_OF_A_SYSTEM = {
    "damage": "d",
    "mend": "r",
    "breakdown": "B",
    "set": "=",
    "remove-system": "X",
    "explain": "W",
}


class Named(NamedTuple):
    """The person and the system that some words have named, if any, and the words."""

    person: Person | None = None
    system: str = ""
    said: str = ""


def _show_roll(desk: Desk) -> None:
    if not desk.roll_waits:
        raise Refusal("No roll is waiting.")
    desk.control.show_roll()


def obstacle(desk: Desk, task: Task, actions: Mapping[str, Action]) -> str:
    if action := actions.get(task.id):
        return action.obstacle(desk)
    needs_ship = task.id in _OF_THE_SHIP or task.subject in ("ship", "repairs", "travel")
    return actions["yard" if needs_ship and task.id not in _OF_THE_CAMPAIGN else "crew"].obstacle(desk)


def start(desk: Desk, task: Task, actions: Mapping[str, Action], named: Named = Named()) -> None:  # noqa: B008
    """Close the menus that led here, and begin the task."""
    if reason := obstacle(desk, task, actions):
        raise Refusal(reason)
    desk.close_all()
    details = task.details_in(named.said)
    if named.system:
        desk.cursor.point_at_system(desk.snapshot, named.system)
    if named.person and task.id in _OF_A_PERSON:
        _do_to(desk, task, named.person)
    elif named.system and task.id in _OF_A_SYSTEM:
        from console.tui.menus import things  # the menu opens without its commands

        _pick(desk, things.of_system(desk), _OF_A_SYSTEM[task.id])
    elif task.id == "port" and details:  # its menu has nowhere to put a name
        desk.open(_putting_in(desk))
    elif task.id == "gm" and not desk.gm:
        desk.open(_asking_first(desk, lambda _: None))
    elif action := actions.get(task.id):
        action.run(desk)
    elif dialog := _dialog_for(desk, task):
        desk.open(dialog)
    if isinstance(desk.dialog, Form):
        for field in desk.dialog.fields:
            if field.label in details:
                field.set(details[field.label], suggested=True)


def _dialog_for(desk: Desk, task: Task) -> Dialog | None:
    if task.id in _OF_A_PERSON:
        return _who(desk, task)
    if opener := _OF_THE_CAMPAIGN.get(task.id) or _OF_THE_SHIP.get(task.id):
        return opener(desk)
    return lazy.verb_form.form_for(desk, task.verbs[0])


def _who(desk: Desk, task: Task) -> Dialog:
    if not (people := desk.view.campaign.people):
        raise Refusal(f"There is no crew yet. {desk.keymap.key_for('crew')} adds someone.")
    options = [Option(digit_key(each.digit), each.name, partial(_do_to, desk, task, each)) for each in people]
    return ShortMenu(desk, f"{task.label}: who?", options)


def _do_to(desk: Desk, task: Task, person: Person) -> None:
    _pick(desk, lazy.person.options(desk, person), _OF_A_PERSON[task.id])


def _pick(desk: Desk, options: list[Option], key: str) -> None:
    option = next((each for each in options if each.key == key), None)
    if not option:
        raise Refusal("This edition has no such thing.")
    option.take(desk)
