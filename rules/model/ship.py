"""A ship and its systems, as they are saved."""

from typing import Annotated, Literal

from msgspec import Meta

from rules.model.figure import Alteration, Figure
from rules.model.load import Load
from rules.model.record import Record
from rules.model.stores import FULL, Stores
from rules.model.voyage import Voyage

Level = Literal["none", "light", "heavy", "severe"]
Trade = Literal["drive", "mechanical", "electronic", "weapon"]
ShipClass = Literal["transport", "starfighter", "capital"]
Place = Literal["port", "ground", "space", "jump"]
Occasion = Literal["flight", "jump", "combat", "daily"]
PartKind = Literal["mechanical", "electronic"]
Source = Literal["new", "used", "wreck"]
Wear = Annotated[int, Meta(ge=0, le=10)]
Port = Annotated[int, Meta(ge=0, le=4)]
LEVELS: tuple[Level, ...] = ("none", "light", "heavy", "severe")
LANDING_FIELD, LIMITED, STANDARD, STELLAR, IMPERIAL = range(5)
FOOLPROOF = -1
"""The standing order for as much upkeep as brings effective wear to 0."""
STEADY = -2
"""The standing order for the least upkeep that holds effective wear at 1, as far as the crew has hours."""


class Estimate(Record):
    """The dice for one way of mending some damage. They outlive the job, so reopening it rolls nothing."""

    work: int
    left: int
    parts: int
    cache_roll: int
    tries: int = 0


class Replacement(Record):
    """A system that has been got for a destroyed one, and how far its fitting has gone."""

    source: Source
    work: int
    left: int
    tries: int = 0
    multiplier: float | None = None
    """That of a drive from the price list. With none, it is the like of the old one."""


class System(Record):
    id: str
    name: str
    trade: Trade
    weight: int
    share: int
    """Percent of the ship's price."""
    wear: Wear = 0
    room: bool = False
    damage: Level = "none"
    light_rig: bool = False
    heavy_rig: bool = False
    substandard: bool = False
    mishap: int = 0
    overdue_wear: bool = False
    """One point of its wear came from a late overhaul, and may yet be taken back."""
    stripped: int = 0
    gutted: bool = False
    """Its damage comes from stripping alone, so the parts that are left in it are sound."""
    needs_parts: bool | None = None
    """What a breakdown's dice said of its parts. Combat damage leaves it to the repair table."""
    reminders: list[str] = []
    extras_had: list[str] = []
    estimates: dict[str, Estimate] = {}
    """By row of the repair table."""
    replacement: Replacement | None = None
    strain: int = 0
    rebuilds: int = 0
    scares: int = 0
    hits: int = 0
    rigs: int = 0
    serves_as: str = ""
    """Its role, where that is not its id."""
    backup: bool = False
    """It is used only while the main systems of its role are out."""
    alterations: list[Alteration] = []
    struck: dict[str, int] = {}
    """How far each place of the hit tables has escalated since it was last mended."""
    works: bool | None = None
    """Whether it still works, where a hit has settled that otherwise than its level of damage would."""
    leak: float = 0.0
    """Tons of fuel that it loses in an hour, until it is mended."""
    by_the_point: bool = False
    """It has lost hull points, which are repaired one by one and cannot be rigged."""
    plating: int = 0
    """For how many of those points the plating is in hand."""
    patched_until: int | None = None
    """While a patch holds, its damage does nothing."""
    fails_at: int | None = None
    """When a hit will stop it, unless it is mended first."""
    wreck: str = ""
    """The name of the last wreck that gave it parts."""
    had_hired_hands: bool = False

    @property
    def role(self) -> str:
        """The row of the table of systems that the rules take it for."""
        return self.serves_as or self.id

    @property
    def is_wrecked(self) -> bool:
        """Damaged badly enough to stop it."""
        if self.patched_until is not None:
            return False
        if self.works is None:
            return self.damage in ("heavy", "severe")
        return not self.works

    @property
    def part_kind(self) -> PartKind:
        return "electronic" if self.trade == "electronic" else "mechanical"


class Part(Record):
    name: str
    kind: PartKind
    origin: str
    substandard: bool = False
    wreck: str = ""
    """The name of the wreck that it was salvaged from."""


class Quirk(Record):
    """How a fault came of a near miss, and how often the ship has spoken of it."""

    who: str
    person: int
    job: str
    at: int
    heard: int
    """When it last came up."""
    times: int = 0
    lines: list[str] = []


class Fault(Record):
    """A used ship's fault. It carries its own words, so it survives a change of house rules."""

    id: str
    code: str
    name: str
    system: str
    occasion: Occasion
    severity: Annotated[int, Meta(ge=1, le=10)]
    symptom: str
    effect: str
    quote: int
    step: int
    craft: str = ""
    stops_system: bool = False
    inspected: bool = False
    paid: bool = False
    quirk: Quirk | None = None

    @property
    def mark(self) -> str:
        """No ship has two faults with the same one."""
        return self.code or self.id

    @property
    def title(self) -> str:
        return f"{self.name} (quirk)" if self.quirk else f"{self.name} (severity {self.severity})"


def band(severity: int) -> int:
    """Which of a fault's three grades of words and penalties it has."""
    if severity <= 3:
        return 0
    return 1 if severity <= 7 else 2


class Trouble(Record):
    """A potential breakdown that is not yet settled."""

    system: str
    began: int
    due: int
    symptom: str = ""
    load_reduced: bool = False


class Nursing(Record):
    system: str
    owed: int


class Stay(Record):
    """Time in the yard."""

    kind: Literal["overhaul", "rebuild", "restoration"]
    began: int
    until: int
    by_crew: bool = False
    wears: dict[str, int] = {}
    """The wear that each system of a rebuild is to reach."""


class FittedUpgrade(Record):
    name: str
    hours: int
    rigged: bool = False
    alterations: list[Alteration] = []
    system: str = ""
    """The id of the system that it fitted."""
    modifies: str = ""
    """The id of the system, where this is a step from the list of usual modifications."""
    mishap: int = 0


class Mortgage(Record):
    principal: int
    monthly: int
    payments_left: int
    due: int
    arrears: int = 0
    """The payments that were missed. They are not among those left."""


class Ship(Record):
    id: int
    name: str
    model: str
    ship_class: ShipClass
    deck: str
    price: int
    rma: Annotated[int, Meta(ge=1)]
    """Routine maintenance amount, in person-hours a week."""
    systems: list[System]
    overhaul_due: int
    week: list[int]
    """Upkeep done on each of the last whole days, oldest first."""
    entered_play: int | None = None
    """When it did. The upkeep of the days before that is only assumed."""
    today: int = 0
    basics_today: int = 0
    """The part of today's upkeep that was done to keep the ship from neglect."""
    keepers: dict[int, int] = {}
    """The last day on which each person did upkeep."""
    order: int = 1
    legs: bool = True
    cache_dice: Annotated[int, Meta(ge=2, le=4)] = 3
    cache_used: int = 0
    parts: list[Part] = []
    place: Place = "space"
    port: Port = STANDARD
    calling: bool = False
    """In port on a call that the standing orders made, and will end."""
    occasions: int = 0
    laid_up: bool = False
    stay: Stay | None = None
    trouble: Trouble | None = None
    nursing: Nursing | None = None
    strain: int = 0
    new_until: int | None = None
    months_overdue: int = 0
    overdue_rise: int | None = None
    months_missed: int = 0
    """Months of maintenance that were skipped, and are not yet made up."""
    maintenance_paid: int = 0
    """Since the last overhaul, so it comes off the next."""
    port_calls: int = 0
    """It tells one stay in port from the next."""
    upgrades: list[FittedUpgrade] = []
    faults: list[Fault] = []
    """Known faults only. The rest are in Secrets."""
    mortgage: Mortgage | None = None
    figures: list[Figure] = []
    hits_taken: int = 0
    """It keys the dice of the hit tables."""
    passing: list[Alteration] = []
    """Results of a fight that pass, such as ionized controls."""
    voyage: Voyage | None = None
    air_until: int | None = None
    """When the air runs out, or ran out, while none is being made."""
    at: str = ""
    """The place that its last voyage reached, until it jumps again."""
    astray: bool = False
    """A misjump has left it at a place that the GM has yet to name."""
    stores: Stores = FULL
    loads: list[Load] = []
    last_owner: str = ""
    """Known only of a ship from the lot."""

    def system(self, id: str) -> System | None:
        for system in self.systems:
            if system.id == id:
                return system
        return None

    def with_role(self, role: str) -> list[System]:
        """The main systems come before the backups."""
        # This is asked so often that it does without the call to `System.role`.
        found = [each for each in self.systems if (each.serves_as or each.id) == role]
        return sorted(found, key=lambda each: each.backup) if len(found) > 1 else found

    def role_of(self, id: str) -> str:
        system = self.system(id)
        return system.role if system else id

    @property
    def passengers(self) -> int:
        """Those who are awake. The rest are `low_passengers`."""
        return sum(sum(load.passengers.values()) for load in self.loads) - self.low_passengers

    @property
    def low_passengers(self) -> int:
        return sum(load.passengers.get("low", 0) for load in self.loads)

    def loads_landed_by(self, clock: int) -> list[Load]:
        """Those that the jump under way will have delivered."""
        voyage = self.voyage
        if not voyage or voyage.routine or voyage.misjump or voyage.arrives is None or voyage.arrives > clock:
            return []
        return [load for load in self.loads if load.is_for(voyage.destination)]

    @property
    def in_service(self) -> bool:
        return not self.laid_up and self.stay is None

    @property
    def is_berthed(self) -> bool:
        """Down where the GM put it, so that downtime leaves it there."""
        return self.place in ("port", "ground") and not self.calling

    def in_port(self, at_least: int = LANDING_FIELD) -> bool:
        return self.place == "port" and self.port >= at_least
