"""Building a ship from a preset, and asking after its systems."""

from rules.base import limits
from rules.base.money import percent
from rules.base.refusal import Refusal
from rules.base.text import find
from rules.game import Game
from rules.model import calendar
from rules.model.rulebook import Preset
from rules.model.ship import Ship, System
from rules.ship import upkeep


def preset_named(game: Game, word: str) -> str:
    presets = game.book.presets
    return find(f"{game.book.name} preset", word, presets, lambda id: [id, presets[id].name])


def stock_system(game: Game, id: str, wear: int) -> System:
    row = game.book.systems[id]
    return System(id, row.name, row.trade, row.weight, row.share, 0 if row.room else wear, row.room)


def fitted(game: Game, preset: Preset, without: tuple[str, ...] = ()) -> list[str]:
    return [
        id
        for id, row in game.book.systems.items()
        if (id in preset.rooms if row.room else id not in (*preset.without, *without))
    ]


def next_id(game: Game) -> int:
    game.campaign.last_ship += 1
    return game.campaign.last_ship


def build(game: Game, id: int, preset: Preset, name: str, wear: int, without: tuple[str, ...] = ()) -> Ship:
    now = game.campaign.clock
    return Ship(
        id,
        name,
        preset.name,
        preset.ship_class,
        preset.deck,
        preset.price,
        preset.rma,
        [stock_system(game, system, wear) for system in fitted(game, preset, without)],
        overhaul_due=now + calendar.year(game.settings),
        week=[],
        legs=preset.legs,
        cache_dice=preset.cache_dice,
        new_until=now + calendar.month(game.settings) if wear == 0 else None,
    )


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
    upkeep.assume_kept(game, ship, upkeep.asked_multiple(game, ship))
    game.tell("adopted", ship, wear=upkeep.wear(ship), rma=ship.rma)
    if needs_hangar_crew(game, ship):
        game.tell("advice.hangar", ship, rma=ship.rma)


def needs_hangar_crew(game: Game, ship: Ship) -> bool:
    alone = len(game.posted(ship)) <= 1
    return ship.ship_class == "starfighter" and (alone or not upkeep.sustainable_multiple(game, ship))


def leave_the_factory(game: Game, ship: Ship) -> None:
    ship.new_until = None
    for system in ship.systems:
        if not system.room:
            system.wear = max(system.wear, 1)
    game.tell("wear.month_old", ship)


def is_stopped(ship: Ship, system: System) -> bool:
    if system.is_wrecked:
        return True
    return bool(ship.faults) and any(each.stops_system and each.system == system.id for each in ship.faults)


def share(ship: Ship, system: System) -> int:
    """Percent of the ship's price. The hull has the rest."""
    others = sum(each.share for each in ship.systems if each.id != "hull")
    return max(100 - others, 0) if system.id == "hull" else system.share


def system_price(ship: Ship, system: System) -> int:
    return percent(ship.price, share(ship, system))
