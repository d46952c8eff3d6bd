"""All that a yard could do here."""

from console.present.quotes.choice import Choice
from console.present.quotes.repairs import yard_bill
from console.present.quotes.shortages import restocking
from rules.base.chance import percentage
from rules.base.text import counted
from rules.commands import Command
from rules.commands.market import PayOff
from rules.commands.ships import LayUp
from rules.commands.yard import Overhaul, Rebuild, Restore
from rules.finance import mortgage, purse
from rules.model import calendar
from rules.model.ship import System
from rules.port import travel
from rules.view import View
from rules.work import skills, yard


def yard_work(view: View, goal: int, system: System | None = None) -> list[Choice]:
    """`goal` is the wear that rebuilds are quoted to, for the one system or else the whole ship."""
    game, ship = view.game, view.game.ship
    busy = f"The {ship.stay.kind} is done on {view.snapshot.now.when(ship.stay.until)}." if ship.stay else ""

    def quoted(
        key: str,
        label: str,
        quote: yard.Quote,
        command: Command,
        note: str,
        odds: str = "sure",
        why: str = "",
    ) -> Choice:
        time = counted(quote.weeks, "week") if quote.weeks else "2–12 weeks"
        why_not = busy or why or quote.obstacle or purse.too_dear(game, quote.cost)
        return Choice(key, label, time, odds, game.book.money(quote.cost), command, why_not, note)

    due = (
        f"Due {calendar.date(ship.overhaul_due, game.settings)}. It ends the need for extra upkeep, "
        f"and clears light jury-rigs and reworked parts."
    )
    wears = yard.rebuild_wears([system] if system else ship.systems, goal)
    only, low = (
        (system.id,) if system else (),
        "" if wears else f"No rebuild would bring that below wear {goal + 1}.",
    )
    scope = (
        f"{system.name if system else counted(len(wears), 'system')} down to wear "
        f"{max(wears.values(), default=goal)}."
    )
    odds, prospect = _rebuild_prospect(view, wears)
    worth = yard.likely_worth(ship)
    found = [
        *yard_bill(view),
        quoted("o", "Yard overhaul", yard.overhaul_quote(game, ship, by_crew=False), Overhaul(), due),
        quoted(
            "c",
            "Crew overhaul",
            yard.overhaul_quote(game, ship, by_crew=True),
            Overhaul(crew=True),
            due,
        ),
        quoted(
            "r",
            f"Yard rebuild to {goal}",
            yard.rebuild_quote(game, ship, wears, by_crew=False),
            Rebuild(goal, only),
            scope,
            why=low,
        ),
        quoted(
            "e",
            f"Crew rebuild to {goal}",
            yard.rebuild_quote(game, ship, wears, by_crew=True),
            Rebuild(goal, only, crew=True),
            f"{scope} {prospect}",
            odds,
            low,
        ),
        quoted(
            "s",
            "Restore the ship",
            yard.restore_quote(game, ship, worth),
            Restore(str(worth)),
            f"{yard.RESTORE_PERCENT}% of what it was worth, taken here as {game.book.money(worth)}.",
            why=yard.no_call_to_restore(ship),
        ),
        restocking(view),
        Choice(
            "l",
            "Return to service" if ship.laid_up else "Lay up",
            "at once",
            "",
            "",
            LayUp(ship.laid_up),
            "" if ship.laid_up else travel.cannot_lay_up(ship),
            "Laid up, it needs no upkeep and makes no wear checks.",
        ),
    ]
    if loan := ship.mortgage:
        left = f"{counted(loan.payments_left, 'payment')} of {game.book.money(loan.monthly)} to go."
        cost = mortgage.payoff(loan)
        why_not = purse.too_dear(game, cost)
        found.append(
            Choice("m", "Pay off the mortgage", "at once", "", game.book.money(cost), PayOff(), why_not, left)
        )
    return found


def _rebuild_prospect(view: View, wears: dict[str, int]) -> tuple[str, str]:
    """The odds of the crew's one roll, and what will probably come of it."""
    game, ship = view.game, view.game.ship
    person, targets = yard.rebuilder(game, ship), yard.rebuild_targets(ship, wears).values()
    if not (person and targets):
        return "", ""
    every, some = (
        game.chance(skills.check_for(game, person, "rebuild", ship, target))
        for target in (max(targets), min(targets))
    )
    partly = f", {percentage(some - every)} that only some do" if some > every else ""
    return (
        f"{percentage(every)} {person.name}",
        f"One roll serves all: {percentage(every)} that all come right{partly}, "
        f"and {percentage(1 - some)} that the time and money are lost.",
    )


def usual_goal(view: View) -> int:
    return max(view.snapshot.the_ship().wear - 2, 1)
