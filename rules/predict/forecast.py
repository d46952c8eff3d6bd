"""The forecast: downtime run many times over, on copies of what the viewer knows, with dice of its own."""

from collections.abc import Sequence
from functools import partial
from statistics import median_low

from msgspec import Struct, msgpack
from msgspec.structs import replace

from rules.base.dice import Dice
from rules.base.text import counted
from rules.finance import loans, outlook
from rules.finance.purse import too_dear
from rules.game import Game
from rules.model import calendar
from rules.model.campaign import copy_of
from rules.model.ship import FOOLPROOF, STEADY, Ship
from rules.predict.costs import Costs, mean_costs
from rules.predict.dry_run import DEEP_PURSE, alone, finish_stay
from rules.predict.luck import Luck
from rules.predict.runs import Run, arrears
from rules.ship import manpower, upkeep, weak_spots
from rules.stores import prospects
from rules.work import yard

_DAILY_POINTS = 120
_REBUILD_BY = 3
"""The points of wear that the rebuild on offer takes off a ship that has no weak spots."""


class Course(Struct, frozen=True):
    label: str
    name: str
    """For a sentence, where the label is for a table."""
    start: bytes
    """The campaign as it would set out."""
    outlay: int
    arrears: Costs
    """What is added to each run's: the way gone to the next overhaul, less all that is owed already."""
    caveat: str
    short_handed: bool
    purse: int = 0
    """At the end, before the outlay and whatever a run spends."""
    too_dear: bool = False
    bound_for: str = ""

    @property
    def out_of_reach(self) -> bool:
        return self.short_handed or self.too_dear

    def total_cost(self, run: Run, crew_hour: int) -> int:
        return self.outlay + self.arrears.total + run.credits + run.hours * crew_hour + run.arrears.total


class Arrival(Struct, frozen=True):
    destination: str
    chance: float
    """Of getting there within the forecast."""
    usual: int
    late: int
    """Of the runs that arrive, half take no more minutes than `usual`, and nine in ten than `late`."""


class Spread(Struct, frozen=True):
    mean: float
    low: int
    high: int
    """Eight runs in ten fall from low to high."""


class Prospect(Struct, frozen=True):
    label: str
    name: str
    runs: int
    no_breakdown: float
    breakdowns: Spread
    days_out: Spread
    wear: Spread
    parts: Spread
    credits: Spread
    hours: Spread
    all_told: int
    """The total cost."""
    costs: Costs
    wear_by_day: list[float]
    breakdowns_by_day: list[float]
    caveat: str
    short_handed: bool
    purse: int
    """The mean at the end, with regular sums, loans and mortgages counted."""
    too_dear: bool
    """The purse cannot pay the yard today."""
    arrival: Arrival | None

    @property
    def out_of_reach(self) -> bool:
        return self.short_handed or self.too_dear

    @property
    def remark(self) -> str:
        remarks = []
        if self.short_handed:
            remarks.append("The crew has no hours for this order.")
        if self.too_dear:
            remarks.append("The purse cannot pay for it.")
        return " ".join([*remarks, self.caveat]).strip()


def options(known: Game, span: int) -> list[Course]:
    """From the game as its viewer knows it. The present course comes first.

    What falls due whatever the crew does is left out of the runs, and counts only towards the purse.
    """
    campaign = known.campaign
    called_in = (debt for debt in campaign.accounts.loans if debt.due <= campaign.clock + span)
    purse = campaign.credits + outlook.expected_change(known, span, prospects.movements(known, span))
    purse -= sum(loans.owed_when_due(known, debt) for debt in called_in)
    return [
        replace(
            each, purse=purse, too_dear=bool(too_dear(known, each.outlay)), bound_for=_bound_for(known.ship)
        )
        for each in _courses(known, span)
    ]


def _bound_for(ship: Ship) -> str:
    return ship.voyage.bound_for if ship.voyage and not ship.voyage.routine else ""


def _courses(known: Game, span: int) -> list[Course]:
    game = Game(alone(known, known.ship), Dice("forecast"), forced=True)
    ship = game.ship
    option = partial(_option, game, span, _put_in_service(game, ship))
    now = manpower.ordered_multiple(game, ship)
    foolproof = upkeep.foolproof_multiple(game, ship)
    most = manpower.sustainable_multiple(game, ship)
    steady = manpower.ordered_multiple(game, ship, STEADY)
    more = most if now < most < foolproof else now + 1  # where foolproof is out of reach, all that is in it
    found = [option(f"Present course ({upkeep.order_name(ship.order)})", ship.order, "The present course")]
    offers_steady = ship.order != STEADY and game.is_crewed(ship)
    if more < foolproof and not (offers_steady and more == steady):
        found.append(option(f"Upkeep ×{more}", more))
    if offers_steady:
        found.append(option(f"Steady (×{steady})", STEADY, "Steady upkeep"))
    if ship.order != FOOLPROOF:
        found.append(option(f"Foolproof (×{foolproof})", FOOLPROOF, "Foolproof upkeep"))
    if _bound_for(ship):
        return found  # there is no yard on the way
    found.append(option("Overhaul first", ship.order, "An overhaul", overhaul=True))
    if wears := yard.rebuild_wears(ship.systems, weak_spots.rebuild_goal(ship, _REBUILD_BY)):
        goal = max(wears.get(system.id, system.wear) for system in ship.systems if not system.room)
        target = f" of {weak_spots.named(ship, wears)}" if weak_spots.of(ship) else ""
        rebuild = f"A rebuild{target} to wear {goal}"
        found.append(
            option("Rebuild weak spots" if target else f"Rebuild to {goal}", ship.order, rebuild, wears=wears)
        )
        more = min(more, max(goal, 2))
        if 0 <= ship.order < more:  # a named order follows the new wear by itself
            label = f"Rebuild to {goal}, upkeep ×{more}"
            found.append(option(label, more, f"{rebuild} with upkeep ×{more}", wears=wears))
    return found


def _put_in_service(game: Game, ship: Ship) -> str:
    """An idle ship has nothing to forecast. Returns what has been assumed."""
    caveats = []
    if ship.stay:
        caveats.append(f"From the end of its {ship.stay.kind}.")
        finish_stay(game, ship)
    if ship.laid_up:
        caveats.append("Once it is back in service.")
        ship.laid_up = False
    if not game.aboard(ship):
        caveats.append("Nobody is aboard to make repairs.")
    return " ".join(caveats)


def _option(
    start: Game,
    span: int,
    caveat: str,
    label: str,
    order: int,
    name: str = "",
    *,
    overhaul: bool = False,
    wears: dict[str, int] | None = None,
) -> Course:
    game = Game(copy_of(start.campaign), start.dice, forced=True)
    ship = game.ship
    owed = arrears(game, ship) + Costs(overhaul=_overhaul_accrued(game, ship, 0))
    ship.order = order
    if overhaul or wears:
        quote = _visit_yard(game, ship, wears)
        caveat = f"{counted(quote.weeks, 'week')} in the yard first. {quote.obstacle} {caveat}"
    short_handed = manpower.ordered_multiple(game, ship) > manpower.sustainable_multiple(game, ship)
    outlay = DEEP_PURSE - game.campaign.credits
    game.campaign.credits = DEEP_PURSE
    added = Costs(overhaul=_overhaul_accrued(game, ship, span)) - owed
    end = game.campaign.clock + span
    if yard.next_overdue_roll(game, ship) > end:
        # Its date cannot matter on this trip, so an overhaul that mends nothing sets out as the same ship.
        ship.overhaul_due = end + calendar.year(game.settings)
        ship.months_overdue = 0
    return Course(
        label=label,
        name=name or label,
        start=msgpack.encode(game.campaign),
        outlay=outlay,
        arrears=added,
        caveat=" ".join(caveat.split()),
        short_handed=short_handed,
    )


def _visit_yard(game: Game, ship: Ship, wears: dict[str, int] | None) -> yard.Quote:
    """A rebuild to these wears, or else an overhaul. It takes no time, so that all options sail as far."""
    if wears:
        quote = yard.rebuild_quote(game, ship, wears, by_crew=False)
        yard.begin_rebuild(game, ship, dict(wears), by_crew=False)
    else:
        quote = yard.overhaul_quote(game, ship, by_crew=False)
        yard.begin_overhaul(game, ship, by_crew=False)
    finish_stay(game, ship)
    return quote


def _overhaul_accrued(game: Game, ship: Ship, after: int) -> int:
    year = calendar.year(game.settings)
    gone = year - min(max(ship.overhaul_due - game.campaign.clock - after, 0), year)
    return yard.overhaul_quote(game, ship, by_crew=False).cost * gone // year


def summarise(option: Course, runs: list[Run], crew_hour: int) -> Prospect:
    luck = Luck(runs)

    def spread(field: str, plus: int = 0) -> Spread:
        values = [getattr(run, field) + plus for run in runs]
        ranked = sorted(values)
        tenth = len(values) // 10
        return Spread(luck.mean(values), low=ranked[tenth], high=ranked[-1 - tenth])

    # A ship that has run out of spares stops breaking down, and would otherwise look merely cheap.
    stopped = median_low(run.stopped for run in runs)
    outcome = f"Likely to end with {counted(stopped, 'system')} out of action." if stopped else ""
    credits = spread("credits", option.outlay)
    hours = spread("hours")
    spent = Costs(paid=round(credits.mean), crew_time=round(hours.mean) * crew_hour)
    costs = spent + option.arrears + mean_costs([run.arrears for run in runs], luck.mean)
    return Prospect(
        label=option.label,
        name=option.name,
        runs=len(runs),
        no_breakdown=sum(not run.breakdowns for run in runs) / len(runs),
        breakdowns=spread("breakdowns"),
        days_out=spread("days_out"),
        wear=spread("wear"),
        parts=spread("parts"),
        credits=credits,
        hours=hours,
        all_told=costs.total,
        costs=costs,
        wear_by_day=_daily_means([run.wear_by_day for run in runs], luck),
        breakdowns_by_day=_daily_means([run.breakdowns_by_day for run in runs], luck),
        caveat=f"{option.caveat} {outcome}".strip(),
        short_handed=option.short_handed,
        purse=option.purse - costs.paid,
        too_dear=option.too_dear,
        arrival=_arrival(option.bound_for, runs) if option.bound_for else None,
    )


def _daily_means(series: list[Sequence[int]], luck: Luck) -> list[float]:
    """The mean of these daily figures, on evenly spaced days and on the last."""
    step = max((len(series[0]) - 1) // _DAILY_POINTS, 1)
    days = zip(*((*each[:-1:step], each[-1]) for each in series), strict=True)
    return [luck.mean(day) for day in days]


def _arrival(destination: str, runs: list[Run]) -> Arrival:
    times = sorted(run.arrives_in for run in runs if run.arrives_in is not None)
    if not times:
        return Arrival(destination, chance=0.0, usual=0, late=0)
    late = times[-1 - len(times) // 10]
    return Arrival(destination, chance=len(times) / len(runs), usual=median_low(times), late=late)
