"""The palette: say what you want, in your own words."""

from functools import cache, partial
from typing import TYPE_CHECKING

from console.tui.desk import Desk
from console.tui.dialogs import lazy
from console.tui.kit.keys import Action
from console.tui.kit.menu import Menu, Option
from console.tui.menus import doing
from console.tui.text import paint
from console.tui.text.field import Field, Finder
from console.tui.text.paint import Line
from console.verbs import tasks
from console.verbs.tasks import SUBJECTS, Index, Task
from rules import house_rules
from rules.model.person import Person

if TYPE_CHECKING:
    from rules.quotes.accounts import Usual

_SETTING = "setting "
_SETTINGS_COUNT_FOR = 0.75
"""A house rule is asked for less often than a task that has the same word."""
_MOST_SHOWN = 12
_MONTHLY_COST = set(tasks.stems("month monthly payment bill"))


@cache
def _index(settings: tuple[tuple[str, str, str], ...]) -> Index:
    rules = {_SETTING + name: (label, f"{name} {about}") for name, label, about in settings}
    return Index(tasks.entries() | rules)


class Palette(Menu):
    title = "Find"
    width = 78

    def __init__(self, desk: Desk, actions: dict[str, Action]) -> None:
        super().__init__(desk)
        self._actions = actions
        self._is_a_guess = False
        self.sought = Finder("say what you want, such as “buy spare parts”", self._start_over)

    @property
    def field(self) -> Field:
        return self.sought.field

    def intro(self, width: int) -> list[Line]:
        return [self.sought.line(width), [("Nothing fits. The nearest:", "dim")] if self._is_a_guess else []]

    def rows(self, width: int, height: int) -> list[Line]:
        depth = min(height, _MOST_SHOWN + 4)
        return paint.padded(super().rows(width, depth), depth)

    def list_options(self) -> list[Option]:
        self._is_a_guess = False
        sought = tasks.stems(self.sought.text)
        if not sought:
            return [self._task(each, doing.Named()) for each in tasks.all_tasks().values() if each.short]
        person, sought_of = self._person_in(sought)
        system, rest = self._system_in(sought_of)
        named = doing.Named(person, system, self.sought.text)
        index = _index(self._settings())
        only_a_name = self._only_a_name(index, sought_of, rest)
        meant = [stem for stem in sought_of if stem not in only_a_name]
        scores = index.scores(meant)
        for id in scores:
            scores[id] *= _SETTINGS_COUNT_FOR if id.startswith(_SETTING) else 1
        kinds: dict[tasks.About, object] = {"person": person, "system": system}
        tasks.favour_phrases(scores, self.sought.text, apart_from=only_a_name)
        tasks.favour_named(scores, [kind for kind, thing in kinds.items() if thing], only_named=not rest)
        if cost := self._usual_cost_in(sought):
            tasks.favour(scores, "regular" if cost.paid_as else "usual")
        if not scores:
            self._is_a_guess = True
            scores = index.nearest(sought)
        found = [self._found(id, named) for id in index.best_first(scores)[:_MOST_SHOWN]]
        if rest or self._actions["crew"].obstacle(self.desk):
            return found
        whole_menu = self._whole_menu(named)
        is_only_a_name = person or not index.scores(meant)
        return [whole_menu, *found] if is_only_a_name else [*found[:1], whole_menu, *found[1:]]

    @staticmethod
    def _only_a_name(index: Index, sought: list[str], rest: list[str]) -> list[str]:
        """The words that name a system and ask for nothing, as "backup" does in "backup hyperdrive".

        A name of one word may be a task's word too, as "fuel" is.
        """
        name = [stem for stem in sought if stem not in rest]
        if len(name) < 2 or (rest and not tasks.any_done_to(index.scores(rest), "system")):
            return []
        return name

    def _usual_cost_in(self, sought: list[str]) -> "Usual | None":
        """The ship's monthly cost that is named, if her edition has it."""
        if not (self.desk.view.ship and _MONTHLY_COST.intersection(sought)):
            return None
        from rules.quotes import accounts  # few words need it

        monthly = (each for each in accounts.usual(self.desk.view) if each.terms.every == "month")
        return next((each for each in monthly if set(tasks.stems(each.terms.reason)) <= set(sought)), None)

    def _settings(self) -> tuple[tuple[str, str, str], ...]:
        offered = house_rules.offered(self.desk.view.book)
        return tuple((name, house_rules.label(name), about) for name, about in offered.items())

    def _person_in(self, sought: list[str]) -> tuple[Person | None, list[str]]:
        """Whoever is named by any word of their name, and the other words."""
        people = self.desk.view.campaign.people
        typed = self.sought.text.casefold().replace("'s", "").split()
        for person in people:
            if set(person.name.casefold().split()) & set(typed):
                own = tasks.stems(person.name)
                return person, [stem for stem in sought if stem not in own]
        return None, sought

    def _system_in(self, sought: list[str]) -> tuple[str, list[str]]:
        """The id of the system that is named most fully, and the other words."""
        view = self.desk.view
        best: list[str] = []
        found = ""
        for system in view.ship.systems if view.ship else []:
            names = [
                system.name,
                *view.book.system_spellings.get(system.id, []),
                *tasks.also_called(system.id),
            ]
            for name in map(tasks.stems, names):
                if len(name) > len(best) and set(name) <= set(sought):
                    best = name
                    found = system.id
        return found, [stem for stem in sought if stem not in best]

    def _found(self, id: str, named: doing.Named) -> Option:
        if not id.startswith(_SETTING):
            return self._task(tasks.all_tasks()[id], named)
        name = id.removeprefix(_SETTING)
        label = f"House rule: {house_rules.label(name)}"
        why_not = self._actions["house"].obstacle(self.desk)
        return Option("", label, partial(self._open_setting, name), (SUBJECTS["gm"], ""), why_not)

    def _task(self, task: Task, named: doing.Named) -> Option:
        desk = self.desk
        label = task.label
        if task.about == "person" and named.person:
            label += f": {named.person.name}"
        if task.about == "system" and named.system:
            label += f": {desk.snapshot.the_ship().systems[named.system].name}"
        key = desk.keymap.key_for(task.id) if task.id in self._actions else ""
        start = partial(doing.start, desk, task, self._actions, named)
        return Option(
            "", label, start, (SUBJECTS[task.subject], key), doing.obstacle(desk, task, self._actions)
        )

    def _whole_menu(self, named: doing.Named) -> Option:
        desk = self.desk
        if named.person:
            menu = partial(lazy.person.menu, desk, named.person)
            return Option("", f"{named.person.name}…", menu, (SUBJECTS["crew"], ""))
        name = desk.snapshot.the_ship().systems[named.system].name
        return Option("", f"{name}…", partial(self._open_system, named.system), (SUBJECTS["ship"], ""))

    def _open_system(self, id: str) -> None:
        self.desk.close_all()
        self.desk.cursor.point_at_system(self.desk.snapshot, id)
        self.desk.control.run_action("act")

    def _open_setting(self, name: str) -> None:
        self.desk.close_all()
        self.desk.open(lazy.house_rules.HouseRules(self.desk, at=name))

    def paste(self, text: str) -> None:
        self.sought.paste(text)

    def other_key(self, key: str) -> None:
        self.sought.take(key)

    def clicked(self, x: int, row: int) -> None:
        if row == 0:
            self.sought.clicked(x)
        else:
            super().clicked(x, row)

    def _start_over(self) -> None:
        self.index = 0
        self.relist()
