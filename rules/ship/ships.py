"""Building a ship from a preset, and asking after its systems."""

from rules.base import limits
from rules.base.money import parse_credits, percent
from rules.base.refusal import Refusal
from rules.base.text import find, slug
from rules.events.ships import Adopted, HangarCrewAdvised
from rules.events.time import MonthOld
from rules.game import Game
from rules.model import calendar
from rules.model.ship import Ship, System
from rules.model.tables.rows import Preset
from rules.ship import figures, manpower, upkeep, weak_spots


def preset_named(game: Game, word: str) -> str:
    presets = game.book.presets
    return find(f"{game.book.name} preset", word, presets, lambda id: [id, presets[id].name])


def parse_price(text: str) -> int:
    return limits.within("A ship's price", parse_credits(text), 1, limits.CREDITS)


def stock_system(game: Game, id: str, wear: int) -> System:
    row = game.book.systems[id]
    return System(
        id=id,
        name=row.name,
        trade=row.trade,
        weight=row.weight,
        share=row.share,
        wear=0 if row.room else wear,
        room=row.room,
    )


def add_system(game: Game, ship: Ship, name: str, role: str, backup: bool = False) -> System:
    """Fit a system in a role of the table, or with "" in none. A second or a backup is a small one."""
    limits.room_for("systems on a ship", len(ship.systems) + 1, limits.SYSTEMS)
    check_system_name(ship, name)
    id = _free_id(game, ship, name, role)
    wear = weak_spots.usual_wear(ship) if game.settings.uneven_wear else upkeep.wear(ship)
    system = (
        stock_system(game, role, wear)
        if role
        else System(id=id, name=name, trade="mechanical", weight=1, share=0, wear=wear)
    )
    system.id = id
    system.name = name
    system.backup = backup
    system.serves_as = "" if id == role else role
    if backup or ship.with_role(role):
        system.weight = min(system.weight, 1)
        system.share = min(system.share, max(system.share // 4, 1))
    ship.systems.append(system)
    return system


def _free_id(game: Game, ship: Ship, name: str, role: str) -> str:
    """An id for a new system. The id of a role is kept for a system that has that role."""
    taken = {system.id for system in ship.systems} | (game.book.systems.keys() - {role})
    row = game.book.systems.get(role)
    stem = role if row and row.name == name else slug(name) or "system"
    ids = [stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2))]
    return next(id for id in ids if id not in taken)


def fitted(game: Game, preset: Preset, without: tuple[str, ...] = ()) -> list[str]:
    lacking = (*preset.without, *without)
    ids = []
    for id, row in game.book.systems.items():
        must_be_listed = row.optional or (row.room and not row.structure)
        is_fitted = id in preset.rooms if must_be_listed else id not in lacking
        if is_fitted:
            ids.append(id)
    return ids


def next_id(game: Game) -> int:
    game.campaign.last_ship += 1
    return game.campaign.last_ship


def build(game: Game, id: int, preset: Preset, name: str, wear: int, without: tuple[str, ...] = ()) -> Ship:
    now = game.campaign.clock
    ship = Ship(
        id=id,
        name=name,
        model=preset.name,
        ship_class=preset.ship_class,
        deck=preset.deck,
        price=preset.price,
        rma=preset.rma,
        systems=[stock_system(game, system, wear) for system in fitted(game, preset, without)],
        overhaul_due=now + calendar.year(game.settings),
        week=[],
        legs=preset.legs,
        cache_dice=preset.cache_dice,
        new_until=now + calendar.month(game.settings) if wear == 0 else None,
    )
    for role in preset.backups:
        if mains := ship.with_role(role):
            add_system(game, ship, f"Backup {mains[0].name.lower()}"[: limits.NAME_LENGTH], role, backup=True)
    figures.fit(game, ship, preset.figures)
    return ship


def check_name(game: Game, name: str) -> None:
    if any(ship.name.casefold() == name.casefold() for ship in game.campaign.ships):
        raise Refusal(f"There is already a ship named {name}.")


def check_system_name(ship: Ship, name: str) -> None:
    if any(system.name.casefold() == name.casefold() for system in ship.systems):
        raise Refusal(f"{ship.name} already has {name}.")


def commission(game: Game, ship: Ship) -> None:
    """Bring a ship into play."""
    campaign = game.campaign
    limits.room_for("ships", len(campaign.ships) + 1, limits.SHIPS)
    check_name(game, ship.name)
    campaign.ships.append(ship)
    campaign.current = ship.id
    campaign.secrets.faults.setdefault(ship.id, {})
    ship.entered_play = campaign.clock
    upkeep.assume_kept(game, ship, upkeep.asked_multiple(game, ship))
    game.tell(Adopted(wear=upkeep.wear(ship), rma=ship.rma), ship)
    if needs_hangar_crew(game, ship):
        game.tell(HangarCrewAdvised(rma=ship.rma), ship)


def needs_hangar_crew(game: Game, ship: Ship) -> bool:
    alone = len(game.posted(ship)) <= 1
    return ship.ship_class == "starfighter" and (alone or not manpower.sustainable_multiple(game, ship))


def leave_the_factory(game: Game, ship: Ship) -> None:
    ship.new_until = None
    for system in ship.systems:
        if not system.room:
            system.wear = max(system.wear, 1)
    game.tell(MonthOld(), ship)


def is_stopped(ship: Ship, system: System) -> bool:
    if system.is_wrecked:
        return True
    return bool(ship.faults) and any(each.stops_system and each.system == system.id for each in ship.faults)


def stopped_systems(ship: Ship) -> list[System]:
    """The systems that have stopped. A forecast asks after every event, so the sound are ruled out first."""
    return [
        each for each in ship.systems if (each.damage != "none" or ship.faults) and is_stopped(ship, each)
    ]


def share(ship: Ship, system: System) -> int:
    """Percent of the ship's price. The hull has the rest."""
    others = sum(each.share for each in ship.systems if each.id != "hull")
    return max(100 - others, 0) if system.id == "hull" else system.share


def system_price(ship: Ship, system: System) -> int:
    return percent(ship.price, share(ship, system))


def price_when_new(ship: Ship, system: System) -> int:
    """What the system costs to buy. A room has no share of the ship's price, and counts as 1%."""
    return max(system_price(ship, system), percent(ship.price, 1))
