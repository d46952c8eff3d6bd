"""A ship, summed up. Whatever shows one takes its figures from here."""

from msgspec import Struct

from rules.base.text import counted
from rules.game import Game
from rules.hazards import breakdowns, next_trouble
from rules.model.job import Wreck
from rules.model.ship import FittedUpgrade, Level, Part, Place, Ship, System
from rules.port import travel
from rules.ship import condition, figures, manpower, upkeep
from rules.ship.condition import GRADES, Grade
from rules.ship.figures import Reading as Reading
from rules.snapshot.books import Loan, loan, neglected_bills
from rules.snapshot.gauges import AirLeft, Gauge, air_left, gauges
from rules.snapshot.hold import HoldFacts, hold_facts
from rules.snapshot.lot import FaultFacts, fault_facts
from rules.snapshot.voyage import JumpFacts, VoyageFacts, jump_facts, voyage_facts
from rules.stores import filling
from rules.work import parts, repairs, sourcing


class Strain(Struct, frozen=True):
    """Breakdowns towards the next point of wear."""

    count: int
    system: str = ""
    """Where each system counts its own, a ship's strain is that of the one nearest its limit, named here."""
    limit: int = breakdowns.STRAIN_LIMIT

    @property
    def brief(self) -> str:
        return f"{self.count}/{self.limit}"

    @property
    def in_words(self) -> str:
        whose = f" ({self.system})" if self.system else ""
        return f"Wear rises after {counted(self.limit - self.count, 'more breakdown')}{whose}"

    def __str__(self) -> str:
        return f"{self.brief} ({self.system})" if self.system else self.brief


class SystemFacts(Struct, frozen=True):
    id: str
    name: str
    role: str
    backup: bool
    room: bool
    damage: Level
    grade: Grade
    state: str
    wear: int
    burden: int
    """Wear with its modifiers, before upkeep."""
    effective_wear: int
    next_in_trouble: float
    """The chance that the ship's next trouble, whenever it comes, is in this system."""
    modifiers: list[tuple[int, str]]
    strain: Strain | None
    """Its own breakdowns towards more wear, where each system counts its own."""
    mending: int | None
    """The job that is mending it."""
    mendable: bool
    """Mending could begin here and now."""

    @property
    def soundness(self) -> int:
        """Its grade as a rank, of which 0 is the worst."""
        return GRADES.index(self.grade)


class UpkeepFacts(Struct, frozen=True):
    order: int
    order_name: str
    routine_hours: int
    foolproof_hours: int
    minutes_this_week: int
    minutes_owed_today: int
    neglected: bool
    by_crew: bool
    """Whether the crew does the upkeep, and not hired hands."""
    fragile: str
    """The id of the system that needs extra upkeep, if one does."""
    extra_minutes: int


class Stores(Struct, frozen=True):
    cache_dice: int
    cache_used: int
    in_stock: float
    restock_price: int
    for_sale_here: bool
    parts: list[Part]
    wrecks: list[Wreck]

    @property
    def level(self) -> str:
        """How well stocked the spares are, in a word."""
        if not self.cache_used:
            return "full"
        if self.in_stock >= 0.75:
            return "good"
        return "low" if self.in_stock >= 0.25 else "bare"


class ShipFacts(Struct, frozen=True):
    id: int
    name: str
    model: str
    deck: str
    price: int
    place: Place
    where: str
    in_service: bool
    wear: int
    effective_wear: int
    next_check: float
    strain_check: float | None
    strain: Strain
    breakdowns: int
    overhaul_due: int
    months_missed: int
    systems: dict[str, SystemFacts]
    readiness: dict[str, Grade]
    reminders: list[tuple[str, str]]
    faults: list[FaultFacts]
    upgrades: list[FittedUpgrade]
    upkeep: UpkeepFacts
    stores: Stores
    loan: Loan | None
    figures: list[Reading]
    voyage: VoyageFacts | None
    at: str
    astray: bool
    jumps: JumpFacts
    hold: HoldFacts
    gauges: list[Gauge]
    air: AirLeft | None

    @property
    def distinct_model(self) -> str:
        """The model, unless the name says it already, as that of an imported ship often does."""
        return "" if self.model.casefold() == self.name.casefold() else self.model

    @property
    def changed_figures(self) -> list[Reading]:
        return [figure for figure in self.figures if figure.changed]

    @property
    def by_urgency(self) -> list[SystemFacts]:
        return sorted(self.systems.values(), key=lambda system: system.soundness)

    @property
    def next_in_trouble(self) -> list[SystemFacts]:
        """The systems that trouble could strike, the likeliest first."""
        at_risk = (system for system in self.systems.values() if system.next_in_trouble)
        return sorted(at_risk, key=lambda system: -system.next_in_trouble)

    @property
    def ailing(self) -> list[SystemFacts]:
        return [system for system in self.by_urgency if system.grade != "sound"]


class Berth(Struct, frozen=True):
    """The little that is shown of a ship that is not in view."""

    id: int
    name: str
    ailing: bool


def berth(ship: Ship) -> Berth:
    damaged = any(system.damage != "none" for system in ship.systems)
    return Berth(ship.id, ship.name, damaged or ship.trouble is not None)


def ship_facts(game: Game, ship: Ship) -> ShipFacts:
    odds = next_trouble.chances(game, ship)
    return ShipFacts(
        id=ship.id,
        name=ship.name,
        model=ship.model,
        deck=ship.deck,
        price=ship.price,
        place=ship.place,
        where=travel.whereabouts(game, ship),
        in_service=ship.in_service,
        wear=upkeep.wear(ship),
        effective_wear=upkeep.effective_wear(game, ship),
        next_check=breakdowns.next_check_chance(game, ship),
        strain_check=breakdowns.strain_chance(game, ship),
        jumps=jump_facts(game, ship),
        hold=hold_facts(game, ship),
        gauges=gauges(game, ship),
        air=air_left(game, ship),
        strain=_strain(game, ship),
        breakdowns=ship.strain,
        months_missed=ship.months_missed,
        overhaul_due=ship.overhaul_due,
        systems={each.id: _system_facts(game, ship, each, odds.get(each.id, 0.0)) for each in ship.systems},
        readiness=_readiness(game, ship),
        reminders=neglected_bills(game, ship) + condition.reminders(ship),
        figures=figures.readings(game, ship),
        faults=fault_facts(game, ship),
        voyage=voyage_facts(game, ship),
        at=ship.at,
        astray=ship.astray,
        upgrades=ship.upgrades,
        upkeep=_upkeep_facts(game, ship),
        stores=_stores(game, ship),
        loan=loan(ship.mortgage) if ship.mortgage else None,
    )


def _readiness(game: Game, ship: Ship) -> dict[str, Grade]:
    able = condition.readiness(ship)
    if "jump" in able and ship.place != "jump" and filling.lacks_jump_fuel(game, ship):
        able["jump"] = "out"
    return able


def _strain(game: Game, ship: Ship) -> Strain:
    if not game.settings.strain_per_system:
        return Strain(ship.strain % breakdowns.STRAIN_LIMIT)
    own = (Strain(each.strain % breakdowns.STRAIN_LIMIT, each.name) for each in ship.systems)
    return max([Strain(0), *own], key=lambda strain: strain.count)


def _system_facts(game: Game, ship: Ship, system: System, next_in_trouble: float) -> SystemFacts:
    state = condition.condition(ship, system)
    job = repairs.job_on(game, ship, system)
    return SystemFacts(
        id=system.id,
        name=system.name,
        role=system.role,
        backup=system.backup,
        room=system.room,
        damage=system.damage,
        grade=state.grade,
        state=state.word,
        wear=system.wear,
        burden=upkeep.burden(game, system),
        effective_wear=upkeep.effective_wear(game, ship, system),
        next_in_trouble=next_in_trouble,
        modifiers=condition.wear_modifiers(game, ship, system),
        strain=Strain(system.strain % breakdowns.STRAIN_LIMIT) if game.settings.strain_per_system else None,
        mending=job.id if job else None,
        mendable=not job and (system.damage in ("light", "heavy") or (system.heavy_rig and ship.in_port())),
    )


def _upkeep_facts(game: Game, ship: Ship) -> UpkeepFacts:
    return UpkeepFacts(
        order=ship.order,
        order_name=upkeep.order_name(ship.order),
        routine_hours=ship.rma,
        foolproof_hours=upkeep.foolproof_multiple(game, ship) * ship.rma,
        minutes_this_week=upkeep.week_done(ship),
        minutes_owed_today=sum(upkeep.owed_today(ship, manpower.ordered_multiple(game, ship))),
        neglected=upkeep.is_neglected(ship),
        by_crew=game.is_crewed(ship),
        fragile=ship.nursing.system if ship.nursing else "",
        extra_minutes=ship.nursing.owed if ship.nursing else 0,
    )


def _stores(game: Game, ship: Ship) -> Stores:
    return Stores(
        cache_dice=ship.cache_dice,
        cache_used=ship.cache_used,
        in_stock=parts.stock_chance(ship),
        restock_price=parts.restock_price(game, ship),
        for_sale_here=not parts.none_for_sale(game, ship),
        parts=ship.parts,
        wrecks=sourcing.wrecks_near(game, ship),
    )
