"""The one list of what falls due on a known date. The clock and every look ahead go by it."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from rules.combat import spills
from rules.events.books import OverhaulDue, OverhaulSoon
from rules.events.breakdowns import EasingOver
from rules.finance import loans, mortgage, regular
from rules.game import Game
from rules.model import calendar
from rules.model.ship import Ship
from rules.port import maintenance, voyages
from rules.ship import ships
from rules.stores import consumables, fuel, hold, refuelling
from rules.work import countdowns, modifiers, patches, yard

NEVER = 2**62


class Due(Struct, gc=False):
    """Something that will happen at a known minute."""

    at: int
    happen: Callable[[], None]
    alters_work: bool = False
    """It may change who works on what, so a dry run keeps it as the clock does."""
    awaited: bool = False
    """It is an event that "run to the next event" aims for."""
    ends_downtime: bool = False
    again: Callable[[], int | None] | None = None
    """When a regular cost next falls due. Paying one gives nobody anything to do, so it is no news."""


def ahead(game: Game) -> list[Due]:
    """All that is to come. Whatever a correction has left in the past falls due at once."""
    campaign = game.campaign
    found: list[Due] = []
    for ship in campaign.ships:
        found += _of_ship(game, ship)
    if campaign.deadline or campaign.secrets.countdowns:
        found += _of_countdowns(game)
    if campaign.accounts.regular or campaign.accounts.loans:
        found += _of_accounts(game)
    for modifier in campaign.modifiers:
        if modifier.until is not None:
            found.append(Due(modifier.until, partial(modifiers.end, game, modifier), alters_work=True))
    for due in found:
        if due.at <= campaign.clock:
            due.at = campaign.clock + 1
    return found


def altering_work(game: Game) -> list[Due]:
    return [due for due in ahead(game) if due.alters_work]


def first(dates: list[Due]) -> int:
    return min([due.at for due in dates], default=NEVER)


def renew(game: Game, paid: list[Due]) -> None:
    """Move regular costs on to their next dates."""
    for due in paid:
        next_date = due.again() if due.again else None
        due.at = max(next_date or NEVER, game.campaign.clock + 1)


def _of_countdowns(game: Game) -> Iterator[Due]:
    for each in game.campaign.countdowns:
        run_out = partial(countdowns.run_out, game, each)
        yield Due(each.at, run_out, alters_work=True, awaited=True, ends_downtime=True)
        # No look ahead may aim for a range's true moment or a secret countdown, or go by them.
        if (moment := countdowns.true_moment(game, each)) < each.at:
            yield Due(moment, partial(countdowns.run_out_after_rolls, game, each, moment), ends_downtime=True)
    for each in countdowns.secret(game):
        run_out = partial(countdowns.run_out_in_secret, game, each)
        yield Due(countdowns.true_moment(game, each), run_out, ends_downtime=True)


def _of_accounts(game: Game) -> Iterator[Due]:
    for at, each in regular.dates(game):
        if ship := maintenance.ship_served_by(game, each):
            yield Due(at, partial(maintenance.fall_due, game, ship, each))
            continue
        again = partial(regular.next_due, game, each) if each.amount < 0 else None  # income may buy spares
        yield Due(at, partial(regular.fall_due, game, each), again=again)
    for at, happen, stops in loans.dates(game):
        yield Due(at, happen, awaited=stops, ends_downtime=stops)


def _of_ship(game: Game, ship: Ship) -> Iterator[Due]:
    now = game.campaign.clock
    if ship.trouble and ship.trouble.due > now:
        yield Due(ship.trouble.due, partial(_rest_is_over, game, ship), awaited=True)
    if ship.stay and not (ship.stay.by_crew and yard.awaits_check(game, ship)):
        yield Due(ship.stay.until, partial(yard.time_is_up, game, ship), alters_work=True, awaited=True)
    for system in ship.systems:
        if system.patched_until is not None:
            wear_off = partial(patches.wear_off, game, ship, system)
            yield Due(system.patched_until, wear_off, alters_work=True, awaited=True)
        if system.fails_at is not None:
            give_out = partial(spills.give_out, game, ship, system)
            # A dry run does not keep it, or a plan could be rid of the job by letting the system fail.
            yield Due(system.fails_at, give_out, awaited=True)
    if ship.new_until is not None:
        yield Due(ship.new_until, partial(ships.leave_the_factory, game, ship), alters_work=True)
    for at, fall_late in hold.dates(game, ship):
        yield Due(at, fall_late)
    if ship.voyage and ship.voyage.arrives is not None:
        yield Due(ship.voyage.arrives, partial(voyages.arrive, game, ship), alters_work=True, awaited=True)
    if ship.stores.tank:
        yield from _of_fuel(game, ship)
    if gone := consumables.runs_out(game, ship):  # after any arrival on the same minute
        yield Due(gone, partial(consumables.take_stock_of, game, ship), alters_work=True)
    if ship.mortgage and ship.mortgage.payments_left:
        yield Due(ship.mortgage.due, partial(mortgage.pay_instalment, game, ship))
    if ship.stay and ship.stay.kind == "overhaul":
        return
    warning = ship.overhaul_due - calendar.month(game.settings)
    if warning > now:
        yield Due(warning, lambda: game.tell(OverhaulSoon(), ship))
    elif ship.overhaul_due > now:
        yield Due(ship.overhaul_due, lambda: game.tell(OverhaulDue(), ship))
    else:
        yield Due(yard.next_overdue_roll(game, ship), partial(yard.roll_overdue, game, ship))


def _of_fuel(game: Game, ship: Ship) -> Iterator[Due]:
    if dry_at := fuel.runs_dry(ship):
        yield Due(dry_at, partial(fuel.take_stock_of, game, ship), alters_work=True)
        arrives = ship.voyage.arrives if ship.voyage else None
        if game.campaign.clock < dry_at - fuel.WARNING and dry_at < (arrives or NEVER):
            yield Due(dry_at - fuel.WARNING, partial(fuel.warn, game, ship))
    if ship.stores.skim_ends is not None:
        yield Due(
            ship.stores.skim_ends, partial(refuelling.end_skim, game, ship), alters_work=True, awaited=True
        )


def _rest_is_over(game: Game, ship: Ship) -> None:
    if ship.trouble:
        game.tell(EasingOver(), ship, ship.system(ship.trouble.system))
