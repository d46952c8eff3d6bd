"""Where a job's parts come from: sound named stock, then the spares cache, and scrap only by choice."""

from functools import lru_cache

from rules.base.dice import ways
from rules.base.money import divide, percent
from rules.events.parts import Restocked
from rules.events.work import ScrapFitted, Supplied
from rules.finance import purse
from rules.game import Game
from rules.model.job import Job
from rules.model.ship import STANDARD, Part, PartKind, Ship

PARTS_IN_A_RESTOCK = 10
"""One part costs a tenth of a restock."""


def cache_shortage(needed: int, used: int, cache_roll: int) -> int:
    """The cache rule: a roll under the number of parts used and not replaced means a shortage.

    The margin is how many are missing, up to the number needed.
    """
    return max(min(used - cache_roll, needed), 0)


@lru_cache(maxsize=256)
def shortage_odds(cache_dice: int, used: int) -> tuple[int, int]:
    """The exact chance that the cache's dice come up under the parts used and not replaced."""
    return sum(number for total, number in ways(cache_dice).items() if total < used), 6**cache_dice


def stock_chance(ship: Ship) -> float:
    """The chance that the cache has what the next job needs."""
    short, outcomes = shortage_odds(ship.cache_dice, ship.cache_used)
    return 1 - short / outcomes


def kind_for(ship: Ship, job: Job) -> PartKind:
    """Systems of the electronic trade take electronic parts, and all else mechanical."""
    system = ship.system(job.system)
    return system.part_kind if system else "mechanical"


def shortfall(ship: Ship, kind: PartKind, needed: int, cache_roll: int, instead_of: Job | None) -> int:
    """How many parts a job would lack if it opened now, in place of another."""
    stock = ship.parts
    used = ship.cache_used
    if instead_of:
        stock = stock + instead_of.held
        used -= instead_of.from_cache
        needed -= instead_of.from_cache  # those are in hand, whatever later jobs have taken
    if stock:
        needed -= sum(part.kind == kind and not part.substandard for part in stock)
    if instead_of:
        needed -= sum(part.substandard for part in instead_of.held)
    return cache_shortage(needed, used, cache_roll)


def draw(ship: Ship, job: Job) -> None:
    """Take what can be had of the parts that a job lacks."""
    if job.kind == "fault" and (ship.in_port() or not job.crew):
        return  # in port its parts are bought, and elsewhere a named one is spent only on purpose
    if ship.parts:
        take_named(ship, job)
    if job.cache_roll:
        needed = job.missing
        used_by_others = ship.cache_used - job.from_cache
        _from_cache(ship, job, needed - cache_shortage(needed, used_by_others, job.cache_roll))


def take_named(ship: Ship, job: Job) -> None:
    take(ship, job, sound_for(ship, job))


def sound_for(ship: Ship, job: Job) -> list[Part]:
    """The sound named parts aboard that would do. In port, a fault's parts are bought at their quote."""
    if job.kind == "fault" and ship.in_port():
        return []
    kind = kind_for(ship, job)
    return [part for part in ship.parts if part.kind == kind and not part.substandard]


def fit_sound(game: Game, ship: Ship, job: Job) -> None:
    take_named(ship, job)
    game.tell(Supplied(job=job.title), ship)


def take(ship: Ship, job: Job, offered: list[Part]) -> None:
    """Move as many of these as the job lacks from the shelf to the job. No part serves two jobs."""
    for part in offered[: max(job.missing, 0)]:
        ship.parts.remove(part)
        job.held.append(part)


def scrap_for(ship: Ship, job: Job) -> list[Part]:
    """The substandard parts aboard that would fit."""
    kind = kind_for(ship, job)
    return [part for part in ship.parts if part.kind == kind and part.substandard]


def fit_scrap(game: Game, ship: Ship, job: Job) -> None:
    scrap = scrap_for(ship, job)[: job.missing]
    take(ship, job, scrap)
    game.tell(ScrapFitted(job=job.title, count=len(scrap)), ship)


def supply(game: Game) -> None:
    for ship in game.campaign.ships:
        supply_aboard(game, ship)


def supply_aboard(game: Game, ship: Ship) -> None:
    """Offer what a ship has to each of its waiting jobs in turn."""
    for job in game.campaign.jobs:
        if job.ship == ship.id and job.parts > job.from_cache and job.missing:
            draw(ship, job)
            if not job.missing:
                game.tell(Supplied(job=job.title), ship)


def hand_over(ship: Ship, job: Job, count: int) -> None:
    """Let a job keep parts that the one it replaces had from the cache, once named stock is spent."""
    take_named(ship, job)
    _from_cache(ship, job, min(count, job.missing))


def give_back(ship: Ship, job: Job) -> None:
    """Return a job's parts to the shelf and the cache."""
    ship.parts += job.held
    ship.cache_used = max(ship.cache_used - job.from_cache, 0)
    job.held = []
    job.from_cache = 0


def deliver(game: Game, ship: Ship, parts: list[Part], for_job: int = 0) -> None:
    """New parts go to the job that waits for them, and any that are over to the shelf."""
    job = game.job_with(for_job)
    wanted = job.missing if job else 0
    if job and wanted:
        job.held += parts[:wanted]
        if not job.missing:
            game.tell(Supplied(job=job.title), ship)
    ship.parts += parts[wanted:]


def restock_price(game: Game, ship: Ship) -> int:
    """A share of the ship's new price, however many parts were used."""
    return percent(ship.price, game.settings.restock_percent)


def part_price(game: Game, ship: Ship) -> int:
    return divide(restock_price(game, ship), PARTS_IN_A_RESTOCK)


def none_for_sale(game: Game, ship: Ship) -> str:
    """Why no parts can be bought here, if none can."""
    if ship.in_port(STANDARD):
        return ""
    return f"Parts are sold at a {game.book.port_name(STANDARD)} port or better."


def short_jobs(game: Game, ship: Ship) -> list[Job]:
    """The jobs that a restock would supply."""
    return [job for job in game.jobs_of(ship) if job.cache_roll and job.missing]


def restock(game: Game, ship: Ship) -> None:
    """Refill the cache, which ends any shortage."""
    game.forbid(none_for_sale(game, ship))
    purse.spend(game, restock_price(game, ship), "Restock", ship, category="parts")
    game.tell(Restocked(used=ship.cache_used), ship)
    ship.cache_used = 0
    for job in short_jobs(game, ship):
        _from_cache(ship, job, job.missing)
        game.tell(Supplied(job=job.title), ship)


def _from_cache(ship: Ship, job: Job, count: int) -> None:
    if count > 0:
        job.from_cache += count
        ship.cache_used += count
