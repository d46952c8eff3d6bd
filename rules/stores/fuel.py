"""The fuel in a ship's tanks: what a jump, the plant and leaks take of it, and what a processor refines.

Nothing is done as time passes. The tank is written down afresh only when a rate changes.
"""

from math import floor
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.base.text import counted
from rules.events.fuel import FuelLeaking, FuelLost, FuelLow, PlantRelit, Refuelled, TanksDry
from rules.game import Game
from rules.model.calendar import DAY, HOUR
from rules.model.ship import Ship, System
from rules.model.stores import Tank
from rules.ship import condition, figures
from rules.ship.figure_text import spell

WARNING = 2 * DAY
"""How long before the tanks run dry the clock stops to say so."""
_PLACES = 6

_Percent = Annotated[float, Meta(ge=0, le=100)]
_Count = Annotated[int, Meta(ge=1, le=999)]
_Price = Annotated[int, Meta(ge=0, le=10**6)]
_ByPort = tuple[_Price, _Price, _Price, _Price, _Price]


class FuelRules(Struct, frozen=True, forbid_unknown_fields=True):
    """An edition's `fuel` section. Where a jump burns none, none is counted."""

    jump_percent: _Percent
    plant_parts: _Count = 1
    plant_days: _Count = 7
    plant_percent: _Percent = 0
    refined: _ByPort = (0, 0, 0, 0, 0)
    unrefined: _ByPort = (0, 0, 0, 0, 0)
    refines: _Count = 20
    skim_tons: Annotated[int, Meta(ge=0, le=10**6)] = 0
    skim_step: Annotated[int, Meta(ge=0, le=6)] = 0


def rules_of(game: Game) -> FuelRules:
    return game.book.section("fuel", FuelRules)


def goes_by_parsecs(game: Game) -> bool:
    return rules_of(game).jump_percent > 0


def is_counted(game: Game, ship: Ship) -> bool:
    return game.settings.stores and goes_by_parsecs(game) and not _missing_figure(ship)


def uncounted(game: Game, ship: Ship) -> str:
    """Why the ship's fuel is not counted, if it is not."""
    if not goes_by_parsecs(game):
        return f"{game.book.name} counts no fuel. It is among the consumables, which `resupply` renews."
    if not game.settings.stores:
        return "Fuel is not counted in this campaign. `rules set stores on` takes it up."
    if id := _missing_figure(ship):
        return f"{ship.name} has no figure for its {id}. Give it one, as in `figure add {id} 100`."
    return ""


def _missing_figure(ship: Ship) -> str:
    return next((id for id in ("tons", "fuel") if not figures.get(ship, id)), "")


def in_words(tons: float) -> str:
    return f"{spell(round(tons, 1), 'number')} t"


def capacity(game: Game, ship: Ship) -> float:
    """What the tanks can hold today."""
    return figures.now(game, ship, "fuel") or 0.0


def level(game: Game, ship: Ship) -> float:
    tank = ship.stores.tank
    return tank.tons_at(game.campaign.clock) if tank else capacity(game, ship)


def reading(game: Game, ship: Ship) -> float:
    """The level as a gauge gives it, which never shows enough for a jump that there is not enough for."""
    return floor(round(level(game, ship) * 10, _PLACES)) / 10


def room(game: Game, ship: Ship) -> float:
    """What would fill the tanks, to the tenth of a ton by which fuel is sold."""
    return max(round(capacity(game, ship) - level(game, ship), 1), 0.0)


def unrefined(game: Game, ship: Ship) -> float:
    tank = ship.stores.tank
    return tank.unrefined_at(game.campaign.clock) if tank else 0.0


def for_jump(game: Game, ship: Ship, parsecs: int) -> float:
    tons = figures.normal(ship, "tons") or 0
    return tons * rules_of(game).jump_percent * parsecs / 100


def for_plant(game: Game, ship: Ship, time: int) -> float:
    rules = rules_of(game)
    size = figures.normal(ship, "plant") or (figures.normal(ship, "tons") or 0) * rules.plant_percent / 100
    return max(size // rules.plant_parts, 1) * time / (rules.plant_days * DAY)


def leak(ship: Ship) -> float:
    """Tons an hour. A patch holds a leak for as long as it lasts."""
    return sum(system.leak for system in ship.systems if system.leak and system.patched_until is None)


def is_holed(game: Game, ship: Ship) -> bool:
    """Whether fuel that was put in the tanks would not stay there."""
    return bool(leak(ship)) or not capacity(game, ship)


def runs_dry(ship: Ship) -> int | None:
    tank = ship.stores.tank
    return tank.empty_at if tank and tank.tons else None


def shortage(game: Game, ship: Ship, parsecs: int, aboard: float) -> str:
    """Why this much fuel will not do for a jump, if it will not."""
    needed = for_jump(game, ship, parsecs)
    if round(aboard - needed, _PLACES) >= 0:
        return ""
    burns = f"A jump of {counted(parsecs, 'parsec')} burns {in_words(needed)} of fuel"
    if (most := capacity(game, ship)) < needed:
        return f"{burns}, and the tanks can hold {in_words(most)}."
    return f"{burns}, and {in_words(floor(aboard * 10) / 10)} is aboard. `refuel` buys or skims more."


def burn_for_jump(game: Game, ship: Ship) -> None:
    """Burn the fuel of the ship's voyage, or of one parsec if it has set no end."""
    if not is_counted(game, ship):
        return
    voyage = ship.voyage
    parsecs = voyage.parsecs if voyage else 1
    game.forbid(shortage(game, ship, parsecs, level(game, ship)))
    if voyage:
        voyage.unrefined = unrefined(game, ship) > 0
    _draw(game, ship, for_jump(game, ship, parsecs))
    dry_at = runs_dry(ship)
    if voyage and voyage.arrives and dry_at and dry_at < voyage.arrives:
        game.tell(FuelLow(time=dry_at - game.campaign.clock), ship)


def take_aboard(game: Game, ship: Ship, tons: float, *, is_refined: bool) -> None:
    """Whoever calls this sees to the price."""
    is_filled = tons >= room(game, ship)
    total = capacity(game, ship) if is_filled else level(game, ship) + tons
    raw = unrefined(game, ship) + (0 if is_refined else tons)
    game.tell(Refuelled(tons=in_words(tons), grade="refined" if is_refined else "unrefined"), ship)
    _write_down(game, ship, total, raw)


def set_level(game: Game, ship: Ship, tons: float) -> None:
    _write_down(game, ship, tons, unrefined(game, ship))


def lose(game: Game, ship: Ship, percent: int) -> None:
    if not is_counted(game, ship):
        return
    aboard = level(game, ship)
    if lost := aboard * percent / 100:
        game.tell(FuelLost(tons=in_words(lost), left=in_words(aboard - lost)), ship)
        set_level(game, ship, aboard - lost)


def start_leak(game: Game, ship: Ship, system: System, tons_an_hour: float) -> None:
    """It takes the place of any lesser leak in that system."""
    if not is_counted(game, ship):
        return
    system.leak = float(max(system.leak, tons_an_hour))
    take_stock_of(game, ship)
    if dry_at := runs_dry(ship):
        game.tell(FuelLeaking(time=dry_at - game.campaign.clock), ship)


def warn(game: Game, ship: Ship) -> None:
    if dry_at := runs_dry(ship):
        game.tell(FuelLow(time=dry_at - game.campaign.clock), ship)
        game.stop("the fuel is low")


def warn_if_late(game: Game, ship: Ship) -> None:
    """For a ship that finds itself in open space after the time for a warning has passed."""
    if (dry_at := runs_dry(ship)) and dry_at - WARNING <= game.campaign.clock:
        warn(game, ship)


def take_stock(game: Game) -> None:
    for ship in game.campaign.ships:
        take_stock_of(game, ship)


def take_stock_of(game: Game, ship: Ship) -> None:
    """Follow any change in what drains the tanks, or in what they can hold."""
    tank = ship.stores.tank
    if not is_counted(game, ship):
        if tank:
            ship.stores = replace(ship.stores, tank=None, skim_ends=None)
        return
    most = capacity(game, ship)
    if not tank and not leak(ship) and most == figures.normal(ship, "fuel"):
        return  # a ship that has never jumped has full tanks
    tons = level(game, ship)
    fresh = _tank(game, ship, min(tons, most), unrefined(game, ship))
    if not tank or tons > most or _course(fresh) != _course(tank):
        _keep(game, ship, fresh)


def _course(tank: Tank) -> tuple[float, float, float, bool, bool]:
    return tank.burn, tank.leak, tank.refining, tank.is_dry, tank.tons > 0


def _draw(game: Game, ship: Ship, tons: float) -> None:
    """The unrefined fuel goes first."""
    _write_down(game, ship, level(game, ship) - tons, unrefined(game, ship) - tons)


def _write_down(game: Game, ship: Ship, tons: float, raw: float) -> None:
    _keep(game, ship, _tank(game, ship, min(tons, capacity(game, ship)), raw))


def _tank(game: Game, ship: Ship, tons: float, raw: float) -> Tank:
    """The tank from now on. The plant idles while the ship is down."""
    tons = round(max(tons, 0.0), _PLACES)
    is_under_way = ship.place in ("space", "jump") and ship.in_service
    has_power = not condition.is_unpowered(ship)
    processors = figures.now(game, ship, "processors") or 0.0
    return Tank(
        since=game.campaign.clock,
        tons=tons,
        unrefined=round(max(min(raw, tons), 0.0), _PLACES),
        burn=for_plant(game, ship, DAY) if is_under_way and has_power else 0.0,
        leak=leak(ship) * DAY / HOUR,
        refining=processors * rules_of(game).refines if has_power else 0.0,
        is_dry=is_under_way and not tons,
    )


def _keep(game: Game, ship: Ship, tank: Tank) -> None:
    was_dry = ship.stores.is_dry
    ship.stores = replace(ship.stores, tank=tank)
    if tank.is_dry and not was_dry:
        game.tell(TanksDry(), ship)
        game.stop("the tanks are dry")
    elif was_dry and tank.tons:
        game.tell(PlantRelit(), ship)
