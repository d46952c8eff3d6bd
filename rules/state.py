"""Everything that a campaign remembers. Times are clock minutes, and work is in person-minutes.

Saves leave out fields that hold their default, so changing a default changes the save format.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field, msgpack

from rules.settings import Ruleset, Settings

Level = Literal["none", "light", "heavy", "severe"]
Trade = Literal["drive", "mechanical", "electronic", "weapon"]
ShipClass = Literal["transport", "starfighter", "capital"]
Place = Literal["port", "ground", "space", "jump"]
Occasion = Literal["flight", "jump", "combat", "daily"]
PartKind = Literal["mechanical", "electronic"]
JobKind = Literal[
    "rig", "repair", "strip", "salvage", "adapt", "fabricate", "remanufacture", "fault", "upgrade"
]
Wear = Annotated[int, Meta(ge=0, le=10)]
Port = Annotated[int, Meta(ge=0, le=4)]

LEVELS: tuple[Level, ...] = ("none", "light", "heavy", "severe")
LANDING_FIELD, LIMITED, STANDARD, STELLAR, IMPERIAL = range(5)
FOOLPROOF = -1
"""The standing order for as much upkeep as brings effective wear to 0."""
STEADY = -2
"""The standing order for the least upkeep that holds effective wear at 1, as far as the crew has hours."""


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A piece of saved state."""


class Estimate(Record):
    """The dice for one way of mending some damage. They outlive the job, so reopening it rolls nothing."""

    work: int
    left: int
    parts: int
    cache_roll: int
    tries: int = 0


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
    strain: int = 0
    rebuilds: int = 0
    scares: int = 0
    hits: int = 0
    rigs: int = 0

    @property
    def is_wrecked(self) -> bool:
        """Damaged badly enough to stop it."""
        return self.damage in ("heavy", "severe")

    @property
    def part_kind(self) -> PartKind:
        return "electronic" if self.trade == "electronic" else "mechanical"


class Part(Record):
    name: str
    kind: PartKind
    origin: str
    substandard: bool = False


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


class Upgrade(Record):
    name: str
    hours: int
    rigged: bool = False


class Mortgage(Record):
    principal: int
    monthly: int
    payments_left: int
    due: int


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
    upgrades: list[Upgrade] = []
    faults: list[Fault] = []
    """Known faults only. The rest are in Secrets."""
    mortgage: Mortgage | None = None

    def system(self, id: str) -> System | None:
        for system in self.systems:
            if system.id == id:
                return system
        return None

    @property
    def in_service(self) -> bool:
        return not self.laid_up and self.stay is None

    def in_port(self, at_least: int = LANDING_FIELD) -> bool:
        return self.place == "port" and self.port >= at_least


class Stint(Record, array_like=True):
    """An unbroken stretch of one person's work."""

    start: int
    end: int
    job: int
    """The job's id, or 0 for upkeep."""
    leads: bool


class Person(Record):
    id: int
    """Also their lasting digit on the keyboard."""
    name: str
    attributes: dict[str, int] = {}
    """Pips in d6, and scores in Traveller."""
    skills: dict[str, int] = {}
    """Total pips in d6, and levels in Traveller."""
    ship: int | None = None
    """Where they are posted. None is every ship, as for a hangar crew."""
    daily: int = 8 * 60
    worked: int = 0
    away: bool = False
    pushing: bool = False
    auto_roll: bool = False
    stints: list[Stint] = []
    """Today's work, for the timeline. Downtime keeps none."""

    @property
    def minutes_left(self) -> int:
        return max(self.daily - self.worked, 0)


class Job(Record):
    id: int
    ship: int
    kind: JobKind
    title: str
    craft: str
    """The trade, or other group of skills, that the job calls for."""
    work: int
    left: int
    step: int = 0
    """Its rung on the ladder of difficulty, or 0 where there is no check."""
    target: int = 0
    """A target that the GM gave in place of a step."""
    time_dice: int = 0
    time_unit: int = 0
    """A retry takes time_dice × time_unit, or the same work again where there are no dice."""
    tries: int = 0
    system: str = ""
    crew: list[int] = []
    pinned: list[int] = []
    """Those of its crew who were put there by hand."""
    chosen: bool = False
    """Its method was picked by hand."""
    urgent: bool = False
    """It stands ahead of upkeep."""
    port_only: bool = False
    hired: bool = False
    parts: int = 0
    cache_roll: int = 0
    from_cache: int = 0
    held: list[Part] = []
    makes: list[Part] = []
    for_job: int = 0
    subject: str = ""
    """The fault, wreck or upgrade that it concerns."""
    rigged: bool = False

    @property
    def missing(self) -> int:
        return self.parts - self.from_cache - len(self.held)


class Wreck(Record):
    name: str
    ship: int
    undamaged: int
    damaged: int


class Offer(Record):
    """A ship on the lot. It keeps its id when it is bought, and so its hidden faults."""

    id: int
    name: str
    preset: str
    model: str
    origin: str
    reason: str
    book_price: int
    discount: int
    price: int
    wear: Wear
    port: Port
    armed: bool
    auction: bool = False
    inspection: Literal["none", "walk-through", "thorough"] = "none"
    faults: list[Fault] = []


class Skip(Record):
    """Time that was asked for and has not yet passed."""

    began: int
    until: int
    auto: bool = False
    brief: bool = False
    """It was only a run to the next event, so nothing is left of it once it stops."""
    spent: int = 0


class Deadline(Record):
    label: str
    at: int


class Orders(Record):
    """What the crew does unasked in downtime."""

    budget: int | None = None
    port_every: int = 0
    port_days: int = 2
    port: Port = STANDARD


class WorldRoll(Record):
    """Dice that the GM is to type, and the command that waits for them."""

    key: tuple[str | int, ...]
    label: str
    count: int
    sides: int
    command: dict[str, Any] = {}
    ship: int | None = None
    forced: bool = False
    typed: dict[str, int] = {}
    rerolls: int = 0
    """How often its step was rerolled, so that the command goes on with the same fresh dice."""


class Secrets(Struct, forbid_unknown_fields=True):
    """All that players may not know. Their view is the campaign with this left blank."""

    seed: int = 0
    faults: dict[int, dict[str, Fault]] = {}


class Campaign(Record):
    ruleset: Ruleset
    settings: Settings
    secrets: Secrets
    house: dict[str, Any] = {}
    """The tables of the house-rules file."""
    clock: int = 0
    credits: int = 0
    ships: list[Ship] = []
    current: int | None = None
    people: list[Person] = []
    jobs: list[Job] = []
    """In priority order, the urgent ones first."""
    wrecks: list[Wreck] = []
    lot: list[Offer] = []
    skip: Skip | None = None
    deadline: Deadline | None = None
    orders: Orders = field(default_factory=Orders)
    world_rolls: list[WorldRoll] = []
    last_ship: int = 0
    last_job: int = 0


def copy_of(campaign: Campaign) -> Campaign:
    return msgpack.decode(msgpack.encode(campaign), type=Campaign)
