"""A ship's figures as they are now, after upgrades, damage and known faults."""

import math
from collections.abc import Iterable, Mapping

from msgspec import Struct

from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import find, slug
from rules.game import Game
from rules.mechanics.d6.dice import PIPS
from rules.model.figure import Alteration, Figure, FigureKind, FigureRules, FigureUnit
from rules.model.ship import Ship, System, band
from rules.ship import figure_text

MOST = 300


class Reading(Struct, frozen=True):
    id: str
    name: str
    system: str
    unit: FigureUnit
    stock: float
    normal: float
    """The undamaged value, with its upgrades."""
    now: float | None
    """The value today. A multiplier or modifier that is out has None, since 0 would not say so."""
    causes: list[str]

    @property
    def changed(self) -> bool:
        return self.now != self.normal

    @property
    def value(self) -> str:
        normal = figure_text.spell(self.normal, self.unit)
        if self.changed:
            now = "unusable" if self.now is None else figure_text.spell(self.now, self.unit)
            return f"{now} (was {normal})"
        upgraded = self.stock != self.normal
        return f"{normal} (stock {figure_text.spell(self.stock, self.unit)})" if upgraded else normal

    @property
    def text(self) -> str:
        return f"{self.name} {self.value}"


def rules_of(game: Game) -> FigureRules:
    return game.book.section("figures", FigureRules)


def add(game: Game, ship: Ship, id: str, value: float | str, system: System | None = None) -> Figure:
    """Give the ship a figure, in place of any that it had. An unknown id is taken as a name."""
    kind = rules_of(game).kinds.get(id)
    unit = kind.unit if kind else figure_text.unit_of(str(value))
    amount = figure_text.parse(value, unit) if isinstance(value, str) else value

    if kind and kind.role and not system:
        system = next(iter(ship.with_role(kind.role)), None)
    new = Figure(
        id=id if kind else slug(id) or id,
        name=kind.name if kind else id,
        system=system.id if system else "",
        unit=unit,
        normal=float(amount),
    )
    for place, old in enumerate(ship.figures):
        if old.id == new.id and (old.system == new.system or (kind and not kind.each)):
            ship.figures[place] = new
            return new
    limits.room_for("figures on a ship", len(ship.figures) + 1, MOST)
    ship.figures.append(new)
    return new


def id_for(game: Game, name: str) -> str:
    """The edition's id for a figure of this name, or else the name."""
    kinds = rules_of(game).kinds
    return next((id for id, kind in kinds.items() if slug(name) in (id, slug(kind.name))), name)


def fit(game: Game, ship: Ship, values: Mapping[str, float | str]) -> None:
    """Give the ship a preset's figures, less those of systems it lacks. A backup's are under backup-ID."""
    kinds = rules_of(game).kinds
    for key, value in values.items():
        id = key.removeprefix("backup-")
        if id in kinds and kinds[id].role:
            of_backup = id != key
            systems = [each for each in ship.with_role(kinds[id].role) if each.backup == of_backup]
            if not kinds[id].each:
                systems = systems[:1]
            for system in systems:
                add(game, ship, id, value, system)
        else:
            add(game, ship, key, value)


def remove(ship: Ship, figure: Figure) -> None:
    ship.figures.remove(figure)
    _drop_upgrades(ship, figure)


def renew(ship: Ship, figure: Figure, value: float) -> None:
    """Give it a new stock value, on which no earlier upgrade bears."""
    figure.normal = value
    _drop_upgrades(ship, figure)


def _drop_upgrades(ship: Ship, figure: Figure) -> None:
    for upgrade in ship.upgrades:
        upgrade.alterations = [each for each in upgrade.alterations if not _bears_on(each, figure)]


def forget(ship: Ship, system_id: str) -> None:
    """The figures of a system go with it."""
    for figure in [each for each in ship.figures if each.system == system_id]:
        remove(ship, figure)
    for upgrade in ship.upgrades:
        if upgrade.system == system_id:
            upgrade.system = ""
        if upgrade.modifies == system_id:
            upgrade.modifies = ""


def get(ship: Ship, id: str, system_id: str = "") -> Figure | None:
    for figure in ship.figures:
        if figure.id == id and system_id in ("", figure.system):
            return figure
    return None


def named(game: Game, ship: Ship, word: str, system: System | None = None) -> Figure:
    among = [each for each in ship.figures if not system or each.system == system.id]
    if not among:
        raise Refusal(f"{(system or ship).name} has no figures. Add one with `figure add`.")
    exact = [each for each in among if slug(label(game, ship, each)) == slug(word)]
    if len(exact) == 1:
        return exact[0]
    return find("figure", word, among, lambda each: [label(game, ship, each), each.name, each.id])


def label(game: Game, ship: Ship, figure: Figure) -> str:
    """A figure's name, with its system's where several might have such a figure."""
    system = ship.system(figure.system)
    kind = rules_of(game).kinds.get(figure.id)
    if not system:
        return figure.name
    if kind and kind.each and figure.id == kind.role:
        return system.name
    shared = (kind and kind.each) or sum(each.id == figure.id for each in ship.figures) > 1
    return f"{system.name} {figure.name.lower()}" if shared else figure.name


def normal(ship: Ship, id: str, system_id: str = "") -> float | None:
    figure = get(ship, id, system_id)
    return _altered(figure, figure.normal, _from_upgrades(ship, figure)) if figure else None


def now(game: Game, ship: Ship, id: str, system_id: str = "") -> float | None:
    """A figure's value today, or None if the ship has no such figure or it is out."""
    figure = get(ship, id, system_id)
    if not figure:
        return None
    usual = _altered(figure, figure.normal, _from_upgrades(ship, figure))
    value, _ = _today(game, ship, figure, usual)
    return value


def readings(game: Game, ship: Ship) -> list[Reading]:
    return [reading(game, ship, figure) for figure in ship.figures]


def reading(game: Game, ship: Ship, figure: Figure) -> Reading:
    upgrades = _from_upgrades(ship, figure)
    usual = _altered(figure, figure.normal, upgrades)
    value, causes = _today(game, ship, figure, usual)
    return Reading(
        id=figure.id,
        name=label(game, ship, figure),
        system=figure.system,
        unit=figure.unit,
        stock=figure.normal,
        normal=usual,
        now=value,
        causes=_worded(figure, upgrades) + causes,
    )


def _today(game: Game, ship: Ship, figure: Figure, usual: float) -> tuple[float | None, list[str]]:
    """What damage, faults and passing troubles leave of the usual value, and why."""
    kind = rules_of(game).kinds.get(figure.id) or FigureKind(figure.name, stops=True)
    if cause := _stopped_by(ship, figure, kind):
        return (None if figure.unit in ("multiplier", "modifier") else 0.0), [cause]
    lasting = [*_from_damage(ship, figure, kind, usual), *_from_faults(game, ship, figure)]
    passing = [each for each in ship.passing if _bears_on(each, figure)]
    if not (lasting or passing):
        return usual, []
    value = _altered(figure, usual, lasting)
    if kind.vital:
        least = PIPS if figure.unit == "dice" else 1
        value = max(value, min(usual, least))
    return _altered(figure, value, passing), _worded(figure, lasting + passing)


def is_spent(game: Game, ship: Ship, system: System) -> bool:
    """Whether hits have left nothing of a figure that the system cannot work without."""
    kinds = rules_of(game).kinds
    for figure in ship.figures:
        if figure.system == system.id and figure.id in kinds and kinds[figure.id].vital:
            usual = _altered(figure, figure.normal, _from_upgrades(ship, figure))
            if usual and not _altered(figure, usual, _from_hits(ship, figure)):
                return True
    return False


def _worded(figure: Figure, alterations: list[Alteration]) -> list[str]:
    return [
        f"{each.cause or 'a hit'} {figure_text.spell_change(each, figure.unit)}"
        for each in alterations
        if each.amount or each.operation != "add"
    ]


def _bears_on(alteration: Alteration, figure: Figure) -> bool:
    return alteration.figure == figure.id and alteration.system in ("", figure.system)


def _altered(figure: Figure, value: float, alterations: Iterable[Alteration]) -> float:
    """A value after these alterations. Whole figures stay whole, rounded down.

    Only a modifier goes below 0.
    """
    for each in alterations:
        if each.operation == "multiply":
            whole = figure.unit != "multiplier" and value == int(value)
            value = math.floor(round(value * each.amount, 6)) if whole else value * each.amount
        elif each.operation == "add":
            value += each.amount
        else:
            value = each.amount
    return float(round(value if figure.unit == "modifier" else max(value, 0), 2))


def _from_upgrades(ship: Ship, figure: Figure) -> list[Alteration]:
    return [each for upgrade in ship.upgrades for each in upgrade.alterations if _bears_on(each, figure)]


def _from_hits(ship: Ship, figure: Figure) -> list[Alteration]:
    return [
        each
        for system in ship.systems
        if system.alterations and system.patched_until is None
        for each in system.alterations
        if _bears_on(each, figure)
        and (each.system or system.id == figure.system or not get(ship, figure.id, system.id))
    ]


def _stopped_by(ship: Ship, figure: Figure, kind: FigureKind) -> str:
    system = ship.system(figure.system)
    if not (system and kind.stops):
        return ""
    if system.is_wrecked:
        return f"{system.damage} damage stops it"
    stopping = (each for each in ship.faults if each.stops_system and each.system == system.id)
    return next((f"{each.name} fault stops it" for each in stopping), "")


def _from_damage(ship: Ship, figure: Figure, kind: FigureKind, usual: float) -> list[Alteration]:
    """The worse of what hits did and what the level of damage does, so that nothing counts twice."""
    hits = _from_hits(ship, figure)
    system = ship.system(figure.system)
    if not system or system.damage == "none" or system.patched_until is not None:
        return hits
    if system.works or (system.struck and system.damage == "light"):
        return hits
    by_level = figure_text.change(figure.id, getattr(kind, system.damage), f"{system.damage} damage")
    own = [each for each in hits if any(each is other for other in system.alterations)]
    others = [each for each in hits if not any(each is other for other in own)]
    worse = max if figure.unit == "multiplier" else min
    return worse(own, [by_level], key=lambda each: _altered(figure, usual, each)) + others


def _from_faults(game: Game, ship: Ship, figure: Figure) -> list[Alteration]:
    """A fault harms its own system's figure, where several have one."""
    table = rules_of(game).faults
    return [
        figure_text.change(figure.id, changes[band(fault.severity)], f"{fault.name} fault")
        for fault in ship.faults
        if (changes := table.get(fault.id, {}).get(figure.id))
        and (fault.system == figure.system or not get(ship, figure.id, fault.system))
    ]
