"""The ways out of a shortage of parts."""

from console.present.quotes.choice import Choice, best_odds
from console.present.quotes.repairs import fixing
from rules import lookup
from rules.base.text import counted
from rules.commands import Command
from rules.commands.parts import BuyParts, Fabricate, FitScrap, Remanufacture, Restock, Salvage, Strip
from rules.finance import purse
from rules.mechanics import checks
from rules.view import View
from rules.work import parts, sourcing
from rules.work.sourcing import Need


def _range(least: int, unit: str) -> str:
    """From all ones to all sixes."""
    return f"{least}–{6 * least} {unit}"


def ways_out(view: View, need: Need, donor_turn: int = 0) -> list[Choice]:
    game, ship, count = view.game, need.ship, need.count
    job, kind = (str(need.job.id), None) if need.job else (None, need.kind)
    donors = sourcing.donors(game, need)
    donor = donors[donor_turn % len(donors)] if donors else None
    taken = min(count, sourcing.spare_in(game, ship, donor)) if donor else count
    wreck = sourcing.richest_wreck(game, ship)
    free = min(count, wreck.undamaged) if wreck else 0
    hard, price = game.target(checks.VERY_DIFFICULT), parts.part_price(game, ship) * count
    risky = donor and sourcing.is_damaged_section(donor)

    def making(key: str, label: str, command: Command, step: int, note: str) -> Choice:
        odds = best_odds(view, f"make-{need.kind}", game.target(step))
        return Choice(
            key,
            label,
            _range(sourcing.MAKE_DICE * count, "h"),
            odds,
            "",
            command,
            sourcing.no_shop(game, need),
            note,
        )

    found = [
        Choice(
            "s",
            f"Strip {donor.name if donor else 'a system'}",
            "0–5 h each" if risky else _range(sourcing.STRIP_UNIT * taken, "min"),
            best_odds(view, need.craft, hard, need.job) if risky else "sure",
            f"stops {donor.name}" if donor else "",
            Strip(donor.id if donor else "", job=job, kind=kind),
            "" if donor else f"No other system has {need.kind} parts to give.",
            f"It is damaged, so each of {counted(taken, 'part')} has one hard try. It stops either way."
            if risky
            else f"Gives {counted(taken, 'part')}, and leaves it heavily damaged.",
        ),
        Choice(
            "w",
            f"Salvage {wreck.name if wreck else 'a wreck'}",
            "at once" if free else "0–5 h each",
            f"sure of {free}" if free else best_odds(view, need.craft, hard, need.job),
            "",
            Salvage(job=job, kind=kind, count=free or None),
            "" if wreck and wreck.undamaged + wreck.damaged else "There is no wreck here with parts in it.",
            f"{wreck.undamaged} in undamaged sections are free; {wreck.damaged} more get one try each."
            if wreck
            else "",
        ),
        making(
            "f",
            "Fabricate",
            Fabricate(job=job, kind=kind),
            checks.DIFFICULT,
            "One roll a part. A miss wastes the time.",
        ),
        making(
            "r",
            "Remanufacture",
            Remanufacture(job=job, kind=kind),
            checks.MODERATE,
            "Easier, but the system gains wear.",
        ),
        Choice(
            "b",
            f"Buy {counted(count, 'part')}",
            "at once",
            "sure",
            game.book.money(price),
            BuyParts(job=job, kind=kind),
            parts.none_for_sale(game, ship) or purse.too_dear(game, price),
        ),
        restocking(view),
    ]
    if need.job and need.job.kind == "fault":  # the spares hold nothing for a fault
        found = fixing(view, need.job) if ship.in_port() else found[:-2]
    if need.job and (scrap := parts.scrap_for(ship, need.job)[:count]):
        label, wear = f"Fit {counted(len(scrap), 'substandard part')}", game.settings.substandard_wear
        note = "It is aboard already, but the system gains wear until an overhaul."
        found.append(Choice("u", label, "at once", "sure", f"+{wear} wear", FitScrap(job), note=note))
    return found


def ways_out_for(view: View, job: int) -> list[Choice]:
    return ways_out(view, sourcing.need_of(view.game, lookup.job(view.game, job)))


def restocking(view: View) -> Choice:
    game, ship = view.game, view.game.ship
    cost, full = parts.restock_price(game, ship), not (ship.cache_used or parts.short_jobs(game, ship))
    why_not = (
        parts.none_for_sale(game, ship)
        or "The spares are fully stocked." * full
        or purse.too_dear(game, cost)
    )
    price = game.book.money(cost)
    return Choice(
        "k", "Restock the spares", "at once", "sure", price, Restock(), why_not, "It ends any shortage."
    )
