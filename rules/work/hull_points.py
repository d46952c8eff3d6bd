"""Keeping a hull's repair in step with the points that it has lost, and buying its plating."""

from rules.finance import purse
from rules.game import Game
from rules.model.job import Job
from rules.model.ship import Ship, System
from rules.work import repairs


def note_loss(game: Game, ship: Ship, hull: System, points: int) -> None:
    """Points have just been lost, so the repair grows by them. Work already done on it is kept."""
    was_by_the_point = hull.by_the_point
    hull.by_the_point = True
    old = repairs.job_on(game, ship, hull)
    if old:
        repairs.shelve(game, ship, old)
    earlier = hull.estimates.get(f"{hull.damage}-repair") if was_by_the_point else None
    hull.estimates = {}
    if hull.damage not in ("light", "heavy"):
        return
    estimate = repairs.estimate(game, ship, hull, "repair")
    if earlier:
        more = points * repairs.method(game, hull, "repair").time_unit
        estimate.left = min(earlier.left + more, estimate.work)
        estimate.tries = earlier.tries
    job = repairs.begin(game, ship, hull, "repair")
    if old:
        repairs.take_over(game, job, old)


def buy_plating(game: Game, ship: Ship, hull: System, job: Job) -> None:
    if job.unpaid:
        purse.spend(game, job.unpaid, "Hull plating", ship, category="parts")
        repairs.supply_plating(hull, job)


def take_stock_of(game: Game, ship: Ship) -> None:
    """Keep the price up to date, since it goes by the settings and by whether a purse is kept."""
    for job in game.campaign.jobs:
        hull = ship.system(job.system) if job.kind == "repair" and job.ship == ship.id else None
        if hull and (hull.by_the_point or job.unpaid):
            job.unpaid = 0 if job.hired else repairs.plating_to_buy(game, hull)
