"""What a night leaves hanging, on which its recap ends."""

from collections.abc import Iterator

from rules.base.text import capital, counted
from rules.model import calendar
from rules.snapshot import Snapshot
from rules.snapshot.ship import ShipFacts
from saves.exchange.exports.lines import Line, Rank

_FOREMOST = 7
"""How many of these lines come before the story, when room is short."""
_STATES = {
    "light": "Lightly damaged",
    "heavy": "Badly damaged",
    "severe": "Destroyed",
    "stripped": "Stripped for parts",
    "failing": "About to fail",
    "eased": "About to fail",
    "patched": "Held by a patch",
    "rigged": "Held together by a rig",
}
_LOST = {"air": "make air", "fly": "fly", "jump": "jump"}


def unresolved(snapshot: Snapshot) -> list[Line]:
    in_view = snapshot.ship.id if snapshot.ship else None
    own = [text for ship in snapshot.fleet if ship.id == in_view for text in _aboard(snapshot, ship)]
    others = [text for ship in snapshot.fleet if ship.id != in_view for text in _aboard(snapshot, ship)]
    texts = list(dict.fromkeys([*_countdowns(snapshot), *own, *_debts(snapshot), *others]))
    if not texts:
        return [Line(Rank.ALWAYS, "Nothing is hanging over us.", "")]
    lines = [
        Line(Rank.UNRESOLVED if place < _FOREMOST else Rank.LASTING, text) for place, text in enumerate(texts)
    ]
    return [Line(Rank.ALWAYS, "", "\n**Still hanging over us**"), *lines]


def _countdowns(snapshot: Snapshot) -> Iterator[str]:
    now = snapshot.now.clock
    for each in snapshot.countdowns:
        left = calendar.span(each.at - now)
        if each.earliest and each.earliest > now:
            left = f"{calendar.span(each.earliest - now)} to {left}"
        elif each.earliest:
            left = f"at most {left}"
        private = "(GM) " if each.secret else ""
        yield f"{private}{capital(each.title)}: {left} to go."


def _debts(snapshot: Snapshot) -> Iterator[str]:
    for debt in snapshot.debts:
        owed = f"We owe {debt.lender} {snapshot.money(debt.owed)}"
        due = snapshot.now.date(debt.due)
        yield f"{owed}, and it was due {due}." if debt.due <= snapshot.now.clock else f"{owed}, due {due}."
    if snapshot.credits < 0:
        yield f"We are {snapshot.money(-snapshot.credits)} overdrawn."


def _aboard(snapshot: Snapshot, ship: ShipFacts) -> Iterator[str]:
    whose = f"{ship.name}: " if len(snapshot.fleet) > 1 else ""
    for text in (*_damage(ship), *_voyage(snapshot, ship), *_stores(ship), *_neglect(snapshot, ship)):
        yield whose + text


def _damage(ship: ShipFacts) -> Iterator[str]:
    if lost := [words for ability, words in _LOST.items() if ship.readiness.get(ability) == "out"]:
        yield f"We cannot {' or '.join(lost)}."
    alike: dict[str, list[str]] = {}
    for system in ship.ailing:
        if system.state in _STATES:
            alike.setdefault(_STATES[system.state], []).append(system.name)
    if alike:
        yield " ".join(f"{state}: {', '.join(names)}." for state, names in alike.items())
    if faults := [fault.name for fault in ship.faults if fault.known]:
        yield f"Faults still to fix: {', '.join(faults)}."


def _voyage(snapshot: Snapshot, ship: ShipFacts) -> Iterator[str]:
    voyage = ship.voyage
    if voyage and not voyage.routine:
        left = calendar.span(voyage.left)
        if voyage.arrives is None:
            yield f"Stopped {left} short of {voyage.destination}."
        else:
            limping = ", on the backup drive" if voyage.on_backup else ""
            yield f"Still {left} out from {voyage.destination}{limping}."
    for load in ship.hold.loads:
        at_least = "at least " if load.may_pay_more else ""
        pay = f", for {at_least}{snapshot.money(load.pays)}" if load.pays else ""
        if load.late:
            yield f"Late for {load.to}: {load.what}{pay}."
        else:
            due = "" if load.due is None else f", by {snapshot.now.date(load.due)}"
            yield f"To deliver to {load.to}{due}: {load.what}{pay}."


def _stores(ship: ShipFacts) -> Iterator[str]:
    for gauge in ship.gauges:
        if gauge.is_worrying:
            yield f"{'Overloaded' if gauge.store == 'hold' else 'Running low'}: {gauge.text.lower()}."
    if not ship.stores.in_stock:
        yield "The spares are gone."


def _neglect(snapshot: Snapshot, ship: ShipFacts) -> Iterator[str]:
    if ship.loan and ship.loan.arrears:
        yield f"The mortgage is {snapshot.money(ship.loan.arrears)} in arrears."
    if ship.months_missed:
        yield f"{counted(ship.months_missed, 'month')} of maintenance missed."
    if ship.overhaul_due < snapshot.now.clock:
        yield f"The overhaul was due {snapshot.now.date(ship.overhaul_due)}."
    if ship.upkeep.neglected:
        yield "Upkeep has been neglected."
