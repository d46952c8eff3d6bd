"""The forecast: downtime run many times over, on copies of what the viewer knows, with dice of its own."""

from statistics import fmean

from msgspec import Struct, msgpack

from rules import clock, parts, repairs, ships, upkeep, yard
from rules.calendar import HOUR
from rules.dice import Dice
from rules.game import Game
from rules.money import credits, percent
from rules.state import FOOLPROOF, IMPERIAL, Campaign, Ship, Skip, copy_of
from rules.view import View

RUNS = 200
_DEEP_PURSE = 10**16


class Option(Struct, frozen=True):
    label: str
    start: bytes
    """The campaign as it would set out."""
    outlay: int
    caveat: str
    short_handed: bool


class Run(Struct, frozen=True, gc=False):
    breakdowns: int
    wear: int
    parts: int
    credits: int
    hours: int
    arrears: int
    """What it would cost at the end to put right the wear, damage and spares that the trip has cost."""
    wear_by_day: bytes


class Spread(Struct, frozen=True):
    mean: float
    low: int
    high: int
    """Eight runs in ten fall from low to high."""

    def __str__(self) -> str:
        mean = f"{self.mean:.1f}" if self.mean < 10 and self.mean % 1 else f"{self.mean:,.0f}"
        return mean if self.low == self.high else f"{mean} ({self.low:,}–{self.high:,})"


class Result(Struct, frozen=True):
    label: str
    runs: int
    no_breakdown: float
    breakdowns: Spread
    wear: Spread
    parts: Spread
    credits: Spread
    hours: Spread
    all_told: int
    wear_by_day: list[float]
    caveat: str
    short_handed: bool

    @property
    def remark(self) -> str:
        return f"{'The crew has no hours for this order. ' * self.short_handed}{self.caveat}".strip()


def options(view: View) -> list[Option]:
    """The present course first."""
    game, ship = view.game, view.game.ship
    now, foolproof = upkeep.ordered_multiple(game, ship), upkeep.foolproof_multiple(game, ship)
    more, wear = now + 1, upkeep.wear(ship)
    found = [_option(view, f"Present course ({upkeep.order_name(ship.order)})", ship.order)]
    if more < foolproof:
        found.append(_option(view, f"Upkeep ×{more}", more))
    if ship.order != FOOLPROOF:
        found.append(_option(view, f"Foolproof (×{foolproof})", FOOLPROOF))
    found.append(_option(view, "Overhaul first", ship.order, overhaul=True))
    if wears := yard.rebuild_wears(ship.systems, max(wear - 3, 1) if wear > 2 else 1):
        goal = max(wears.get(system.id, system.wear) for system in ship.systems)
        found.append(_option(view, f"Rebuild to {goal}", ship.order, wears=wears))
        if ship.order != FOOLPROOF:
            found.append(_option(view, f"Rebuild to {goal}, upkeep ×{more}", more, wears=wears))
    return found


def _option(
    view: View, label: str, order: int, *, overhaul: bool = False, wears: dict[str, int] | None = None
) -> Option:
    game = Game(_alone(view), Dice("forecast"), forced=True)
    ship, caveat = game.ship, ""
    ship.order = order
    if overhaul or wears:
        quote = (
            yard.rebuild_quote(game, ship, wears, by_crew=False)
            if wears
            else yard.overhaul_quote(game, ship, by_crew=False)
        )
        caveat = f"{quote.weeks} week{'s' * (quote.weeks > 1)} in the yard first. {quote.obstacle}".strip()
        _visit_yard(game, ship, wears)
    short_handed = upkeep.ordered_multiple(game, ship) > upkeep.sustainable_multiple(game, ship)
    outlay, game.campaign.credits = _DEEP_PURSE - game.campaign.credits, _DEEP_PURSE
    return Option(label, msgpack.encode(game.campaign), outlay, caveat, short_handed)


def _alone(view: View) -> Campaign:
    """The one ship, with the hours that shared hands can spare it, and money no object."""
    campaign, ship = copy_of(view.campaign), view.game.ship
    shared = [person for person in campaign.people if person.ship is None and not person.away]
    week = campaign.settings.week_days
    own = week * sum(person.daily for person in campaign.people if person.ship == ship.id and not person.away)
    offered, spare = week * sum(person.daily for person in shared), upkeep.spare_week(view.game, ship) - own
    for person in shared:
        person.daily = max(person.daily * spare // offered, 1)
    campaign.people = [person for person in campaign.people if person.ship in (ship.id, None)]
    campaign.ships = [each for each in campaign.ships if each.id == ship.id]
    campaign.jobs = [job for job in campaign.jobs if job.ship == ship.id]
    campaign.ships[0].mortgage = campaign.skip = campaign.deadline = None
    campaign.lot, campaign.world_rolls, campaign.credits, campaign.secrets.seed = [], [], _DEEP_PURSE, 0
    for person in campaign.people:
        person.pushing = False
    return campaign


def _visit_yard(game: Game, ship: Ship, wears: dict[str, int] | None) -> None:
    place, port, ship.stay = ship.place, ship.port, None
    ship.place, ship.port = "port", IMPERIAL
    if wears:
        yard.begin_rebuild(game, ship, dict(wears), by_crew=False)
    else:
        yard.begin_overhaul(game, ship, by_crew=False)
    # Only the yard's own work is wanted of this visit, so its time passes without the clock.
    stay = game.ship.stay
    assert stay is not None
    stay.until = game.campaign.clock
    yard.time_is_up(game, ship)
    ship.place, ship.port = place, port


def simulate(option: Option, span: int, numbers: range) -> list[Run]:
    """Runs of the same number share their dice across options, so that luck does not rank them."""
    decoder, runs, skills = msgpack.Decoder(Campaign), [], None
    for number in numbers:
        game = Game(decoder.decode(option.start), Dice(f"forecast {number}"))
        game.skills = skills = skills or game.skills
        runs.append(_run(game, option, span))
    return runs


def _run(game: Game, option: Option, span: int) -> Run:
    campaign, ship = game.campaign, game.ship
    worn_before, owed_before = [system.wear for system in ship.systems], _arrears(game, ship)
    minutes, wear_by_day, told = -sum(person.worked for person in campaign.people), bytearray(), -1

    def at_dusk() -> None:
        nonlocal minutes, told
        minutes += sum([person.worked for person in campaign.people])
        wear_by_day.append(wear_by_day[-1] if told == (told := len(game.events)) else upkeep.wear(ship))

    game.at_dusk = at_dusk
    campaign.skip = Skip(campaign.clock, campaign.clock + span, auto=True)
    clock.Clock(game, campaign.skip).run()
    minutes += sum(person.worked for person in campaign.people)
    worn = sum(
        percent(ships.system_price(ship, system) * (system.wear - before), yard.YARD_REBUILD_PERCENT)
        for system, before in zip(ship.systems, worn_before, strict=True)
        if system.wear > before
    )
    return Run(
        sum(event.line.startswith("breakdown") for event in game.events),
        upkeep.wear(ship),
        sum(
            int(event.facts["parts"])
            for event in game.events
            if event.line.startswith(("repaired", "rigged"))
        ),
        option.outlay + _DEEP_PURSE - campaign.credits,
        minutes // HOUR,
        worn + _arrears(game, ship) - owed_before,
        bytes(wear_by_day),
    )


def _arrears(game: Game, ship: Ship) -> int:
    """The price of strain toward the next point of wear, of spares used, and of repairs still owed."""
    part = parts.part_price(game, ship)
    total = min(ship.cache_used, 10) * part + percent(
        ship.price * (ship.strain % 10), yard.YARD_REBUILD_PERCENT / 10
    )
    for system in ship.systems:
        if repairs.ways_to_mend(system):
            row = repairs.method(game, system, "repair")
            hours = row.time_dice * 3.5 * row.time_unit / HOUR
            total += round(
                hours * game.settings.hired_rate + max(row.parts_dice * 3.5 + row.parts_plus, 0) * part
            )
    return total


def summarise(option: Option, runs: list[Run], crew_hour: int) -> Result:
    def spread(field: str) -> Spread:
        values = sorted(getattr(run, field) for run in runs)
        return Spread(fmean(values), values[len(values) // 10], values[-1 - len(values) // 10])

    days = range(0, len(runs[0].wear_by_day), max(len(runs[0].wear_by_day) // 120, 1))
    return Result(
        option.label,
        len(runs),
        fmean(not run.breakdowns for run in runs),
        spread("breakdowns"),
        spread("wear"),
        spread("parts"),
        spread("credits"),
        spread("hours"),
        all_told=round(fmean(run.credits + run.arrears + run.hours * crew_hour for run in runs)),
        wear_by_day=[sum(run.wear_by_day[day] for run in runs) / len(runs) for day in days],
        caveat=option.caveat,
        short_handed=option.short_handed,
    )


def best_buy(results: list[Result]) -> Result:
    return min([each for each in results if not each.short_handed] or results, key=lambda each: each.all_told)


def verdict(results: list[Result], crew_hour: int) -> str:
    best, present = best_buy(results), results[0]
    price = f"with a crew hour at {credits(crew_hour)}"
    if best is present:
        return f"Best buy: the present course, about {credits(_rough(best.all_told))} all told, {price}."
    return (
        f"Best buy: {best.label}, about {credits(_rough(best.all_told))} all told against "
        f"{credits(_rough(present.all_told))} on the present course, {price}."
    )


def _rough(amount: int) -> int:
    return round(amount, min(3 - len(str(abs(amount))), 0))
