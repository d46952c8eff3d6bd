"""Recording hits, and choosing how they are mended."""

from functools import partial

from console.tui.desk import Desk
from console.tui.kit.dialog import Dialog
from console.tui.kit.menu import Menu, Option, ShortMenu, option_for, spare_letters
from rules.base.refusal import Refusal
from rules.commands.lot.faults import Fix
from rules.commands.ship.damage import Damage, ExtraResult
from rules.commands.work import Mend
from rules.model.ship import LEVELS, Level, Ship, System
from rules.quotes import harm, paces, repairs
from rules.quotes.choice import Choice
from rules.view import View

_LETTERS = {
    "power": "p",
    "sublight": "e",
    "hyperdrive": "h",
    "thrusters": "t",
    "lifters": "r",
    "life-support": "l",
    "gravity": "g",
    "shields": "s",
    "sensors": "n",
    "comms": "c",
    "computer": "o",
    "bridge": "b",
    "weapons": "w",
    "airlocks": "a",
    "hull": "u",
}
_EFFECTS = {
    "light": "it works, but badly",
    "heavy": "it stops",
    "severe": "it is destroyed",
    "none": "make it sound",
}


def lettered(view: View, ship: Ship) -> list[tuple[str, System]]:
    """Each system with the letter that picks it in any menu."""
    letters = _LETTERS | view.book.words.letters
    spare = spare_letters("".join(letters.values()) + "x")
    return [(letters.pop(system.role, "") or next(spare), system) for system in ship.systems]


class Hit(Menu):
    title = "What was hit?"
    width = 48

    def list_options(self) -> list[Option]:
        ship = self.desk.view.the_ship
        facts = self.desk.snapshot.the_ship().systems
        systems = [
            Option(
                letter,
                system.name,
                partial(self.how_badly, system),
                (facts[system.id].state,),
            )
            for letter, system in lettered(self.desk.view, ship)
        ]
        return [*systems, Option("x", "Extra results…", partial(extra_results, self.desk))]

    def opened(self) -> None:
        ids = [system.id for system in self.desk.view.the_ship.systems]
        self.index = ids.index(self.desk.cursor.system) if ids else 0

    def how_badly(self, system: System) -> Dialog:
        options = [
            Option(level[0], level.capitalize(), partial(self._record, system, level), (_EFFECTS[level],))
            for level in (*LEVELS[1:], LEVELS[0])
        ]
        menu = ShortMenu(self.desk, f"{system.name}: how badly?", options)
        menu.width = self.width
        return menu

    def _record(self, system: System, level: Level) -> None:
        self.desk.control.do(Damage(system.id, level), then=partial(self._offer_extra, system, level))

    def _offer_extra(self, system: System, level: Level) -> None:
        desk = self.desk
        extra = harm.extra_to_offer(desk.view, system, level)
        if not extra or desk.dialog:
            return
        options = [
            Option("y", "Add it", ExtraResult(extra.id, system.id)),
            Option("r", f"Roll for a {level} result instead", ExtraResult(level)),
            Option("n", "No extra result", desk.close),
        ]
        desk.open(ShortMenu(desk, "An extra result?", options, extra.text))


def extra_results(desk: Desk) -> Dialog:
    keys = spare_letters("lhs")
    rolls = [
        Option(level[0], "Roll one", ExtraResult(level), (level,), note="It comes with its damage.")
        for level in LEVELS[1:]
    ]
    picks = []
    for extra in harm.extras(desk.view):
        command = ExtraResult(extra.id, extra.system.id)
        columns = (extra.level, extra.text)
        picks.append(Option(next(keys), extra.system.name, command, columns, note=extra.text))
    return ShortMenu(desk, "Extra results", rolls + picks)


def mending(desk: Desk) -> Dialog:
    """The ways to mend the job or the system, whichever the user is looking at."""
    view = desk.view
    cursor = desk.cursor
    system = cursor.selected_system(view)
    job = cursor.selected_job(view)
    ways = repairs.mending(view, system) if system else []
    other_work = job if job and not harm.is_mending(job) else None
    if other_work and (cursor.pane == "schedule" or (not ways and other_work.system == cursor.system)):
        fixing = repairs.fixing(view, other_work) if other_work.kind == "fault" else []
        return _ways(desk, other_work.title, fixing + paces.choices(view, other_work))
    if not system:
        return _ways(desk, "The ship", [])
    if not ways and (faults := [each for each in view.the_ship.faults if each.system == system.id]):
        fixes = [Option(str(n), f"Fix {each.name}", Fix(each.id)) for n, each in enumerate(faults, 1)]
        return ShortMenu(desk, system.name, fixes)
    warning = repairs.rig_warning(view, system) if ways else ""
    if open_job := harm.mending_of(view, system):
        ways += paces.choices(view, open_job)
    if not ways and system.damage == "severe":
        raise Refusal(harm.advice_if_destroyed(system))
    if not ways and system.damage == "none":
        raise Refusal(f"{system.name}: there is no damage to rig or repair.")
    return _ways(desk, system.name, ways, warning, _price_list(desk, system))


def _price_list(desk: Desk, system: System) -> Option | None:
    drives = repairs.listed_drives(desk.view, system)
    if not drives:
        return None
    for key, drive in zip(spare_letters(), drives, strict=False):
        drive.key = key
    menu = partial(_ways, desk, f"{system.name}: the price list", drives)
    return Option("l", "Pick a drive from the price list…", menu, note="A slower one costs less.")


def _option(desk: Desk, way: Choice) -> Option:
    """A job that is open already, with nobody on it, needs only hands."""
    option = option_for(way)
    command = way.command
    if not isinstance(command, Mend) or command.hire or way.why_not:
        return option
    system = desk.view.the_ship.system(command.system)
    job = harm.mending_of(desk.view, system) if system else None
    if not job or job.kind != command.how or job.crew or job.hired:
        return option
    if job.chosen:
        return option._replace(act=partial(desk.control.run_action, "plan"))
    return option._replace(act=partial(_choose_and_plan, desk, command))


def _choose_and_plan(desk: Desk, mend: Mend) -> None:
    desk.control.do(mend)  # or else the plan might take another method
    desk.control.run_action("plan")


def _ways(desk: Desk, title: str, ways: list[Choice], about: str = "", last: Option | None = None) -> Dialog:
    if not ways:
        raise Refusal(f"{title}: there is nothing to choose.")
    options = [_option(desk, way) for way in ways]
    if last:
        options.append(last)
    menu = ShortMenu(desk, title, options, about)
    menu.headings = ("work", "odds", "takes")
    menu.select_first_possible()
    return menu
