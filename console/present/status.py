"""The ship, the fleet and the crew at a glance, as text and as data."""

from typing import Any, get_args

from console.present import board, loads, phrases
from rules.base.chance import percentage
from rules.base.text import capital, counted
from rules.model import calendar
from rules.model.time_range import TimeRange
from rules.snapshot import Snapshot, Viewer
from rules.snapshot.gauges import Store
from rules.snapshot.ship import Reading, ShipFacts, SystemFacts
from rules.snapshot.standing import CountdownFacts
from rules.snapshot.wording import about_part, foolproof, spares_left
from rules.snapshot.work import JobFacts, PersonFacts

_LIKELIEST = 4
"""How many of the systems that could be next in trouble are named."""


def text(view: Viewer) -> str:
    snapshot = view.snapshot
    now = snapshot.now
    ship = snapshot.ship
    lines = _ship_lines(ship, snapshot) if ship else [f"No ship yet; {now}."]
    crew = ", ".join(map(_with_wounds, snapshot.people.values()))
    lines.append(f"Purse {snapshot.money(snapshot.credits)}. Crew: {crew or 'none'}.")
    lines += [voyage_line(snapshot), *countdown_lines(snapshot)]
    if snapshot.jobs:
        lines += ["Jobs:", phrases.table([_job_row(snapshot, job) for job in snapshot.jobs])]
    if snapshot.requests:
        lines += ["Requests:", *(f"  {each.job}  {each}" for each in snapshot.requests)]
    return "\n".join(filter(None, [*lines, snapshot.upkeep_notice[0], *phrases.what_next(view)]))


def _with_wounds(person: PersonFacts) -> str:
    return f"{person.name} ({board.modifiers_on(person)})" if person.modifiers else person.name


def parts_lines(snapshot: Snapshot) -> list[str]:
    """The parts that the ship has. `explain parts` says how a job comes by them."""
    ship = snapshot.the_ship()
    stores = ship.stores
    where = "" if stores.for_sale_here else ", in a port that sells parts"
    return [
        f"{spares_left(ship)}.",
        f"A restock costs {snapshot.money(stores.restock_price)}{where}.",
        *(f"Aboard: {part.name}, {about_part(part)}." for part in stores.parts),
        *(f"Wreck: {wreck.name}, with {board.to_take(wreck)}." for wreck in stores.wrecks),
    ]


def voyage_line(snapshot: Snapshot) -> str:
    if not (snapshot.ship and (voyage := snapshot.ship.voyage)):
        return ""
    left = calendar.span(max(voyage.left, 1))
    if voyage.arrives:
        line = f"{capital(voyage.destination)} in {left}."
    else:
        line = f"{voyage.destination} is {left} away, once we jump again."
    if not snapshot.deadline or (chance := snapshot.arrives_in_time) is None:
        return line
    return f"{line} There before “{snapshot.deadline.label}”: {percentage(chance)}."


def countdown_lines(snapshot: Snapshot) -> list[str]:
    now = snapshot.now
    lines = []
    for each in snapshot.countdowns:
        secret = " (secret)" if each.secret else ""
        line = f"{capital(each.title)} {_how_soon(each, now.clock)}{secret}."
        if each.moment:
            line += f" GM: it will be {calendar.moment(each.moment, now.clock, now.settings)}."
        lines.append(line)
    return lines


def _how_soon(countdown: CountdownFacts, now: int) -> str:
    left = max(countdown.at - now, 1)
    if countdown.earliest is None:
        return f"in {calendar.span(left)}"
    if countdown.earliest <= now:
        return f"at any moment in the next {calendar.span(left)}"
    return f"in {TimeRange(countdown.earliest - now, left)}"


def countdown_data(snapshot: Snapshot) -> list[dict[str, Any]]:
    keys = ("label", "at", "secret", "ship")
    of_a_range = ("earliest", "moment")
    return [
        {key: getattr(each, key) for key in keys + (of_a_range if each.earliest else ())}
        for each in snapshot.countdowns
    ]


def data(view: Viewer) -> dict[str, Any]:
    snapshot = view.snapshot
    return {
        "clock": snapshot.now.clock,
        "date": str(snapshot.now),
        "rules": snapshot.rules,
        "credits": snapshot.credits,
        "ship": ship_data(snapshot.ship) if snapshot.ship else None,
        "jobs": [_job_data(snapshot, job) for job in snapshot.jobs],
        "requests": [{"job": each.job, "donor": each.donor, "who": each.who} for each in snapshot.requests],
        "crew": list(map(person_data, snapshot.people.values())),
        "deadline": snapshot.deadline and {"label": snapshot.deadline.label, "at": snapshot.deadline.at},
        "countdowns": countdown_data(snapshot),
        "arrives_in_time": snapshot.arrives_in_time,
        "waiting": phrases.waiting_data(view),
    }


def fleet_text(snapshot: Snapshot) -> str:
    current = snapshot.ship and snapshot.ship.id
    rows = [
        ["*" if ship.id == current else "", ship.name, ship.model, f"wear {ship.wear}", ship.where]
        for ship in snapshot.fleet
    ]
    return phrases.table(rows) or "No ships yet."


def crew_text(snapshot: Snapshot) -> str:
    rows = [
        [
            str(each.digit),
            snapshot.berths[each.ship].name if each.ship else "all ships",
            _hours(each),
            snapshot.stat_lines[each.id],
            board.modifiers_on(each),
        ]
        for each in snapshot.people.values()
    ]
    return phrases.table(rows) or "No crew yet."


def _hours(person: PersonFacts) -> str:
    if person.away:
        return "away"
    usual = f"{calendar.hours(person.minutes_a_day)} a day"
    return f"{usual}, pushing on" if person.pushing else usual


def _system_data(system: SystemFacts) -> dict[str, Any]:
    keys = ("id", "name", "wear", "damage", "effective_wear", "next_in_trouble", "state", "role", "backup")
    state = "nursing" if system.state == "fragile" else system.state  # scripts know it by that name
    return {key: getattr(system, key) for key in keys} | {"state": state}


def ship_data(ship: ShipFacts) -> dict[str, Any]:
    upkeep = ship.upkeep
    loan = ship.loan
    loan_keys = ("principal", "monthly", "payments_left", "due", "arrears")
    return {
        "name": ship.name,
        "model": ship.model,
        "price": ship.price,
        "wear": ship.wear,
        "effective_wear": ship.effective_wear,
        "next_check": ship.next_check,
        **({} if ship.strain_check is None else {"strain_check": ship.strain_check}),
        "where": ship.where,
        "voyage": ship.voyage,
        **({"loads": ship.hold.loads} if ship.hold.loads else {}),
        "rma": upkeep.routine_hours,
        "upkeep": upkeep.order_name if upkeep.order < 0 else upkeep.order,
        "neglected": upkeep.neglected,
        "foolproof_hours": upkeep.foolproof_hours,
        "strain": ship.strain.count,
        "maintenance_missed": ship.months_missed,
        "breakdowns": ship.breakdowns,
        "cache_used": ship.stores.cache_used,
        "stores": _stores_data(ship),
        "systems": list(map(_system_data, ship.systems.values())),
        "figures": list(map(figure_data, ship.figures)),
        "reminders": [words for _, words in ship.reminders],
        "mortgage": {key: getattr(loan, key) for key in loan_keys} if loan else None,
    }


def _stores_data(ship: ShipFacts) -> dict[str, Any]:
    levels = {each.store: {"now": each.now, "full": each.full} for each in ship.gauges}
    return {store: levels.get(store) for store in get_args(Store)}


def figure_data(figure: Reading) -> dict[str, Any]:
    keys = ("id", "name", "unit", "stock", "normal", "now", "changed", "text", "causes")
    return {key: getattr(figure, key) for key in keys} | {"system": figure.system or None}


def figures_text(ship: ShipFacts) -> str:
    rows = [[each.name, each.value, ", ".join(each.causes)] for each in ship.figures]
    return phrases.table(rows) or f"{ship.name} has no figures. Add one with `figure add`."


def person_data(person: PersonFacts) -> dict[str, Any]:
    return {
        "id": person.digit,
        "name": person.name,
        "skills": person.skills,
        "minutes_a_day": person.minutes_a_day,
        "away": person.away,
        "pushing": person.pushing,
    }


def _job_data(snapshot: Snapshot, job: JobFacts) -> dict[str, Any]:
    return {
        "id": job.id,
        "title": job.title,
        "system": job.system or None,
        "minutes_left": job.minutes_left,
        "parts_missing": job.parts_missing,
        "crew": [snapshot.people[id].name for id in job.crew],
        "chance": job.chance,
        "ready": snapshot.outlook.ready.get(job.id),
        "by_deadline": snapshot.in_time.get(job.id),
        **({"pace": job.pace} if job.pace != "usual" else {}),
    }


def _job_row(snapshot: Snapshot, job: JobFacts) -> list[str]:
    return [
        f"  {job.id}",
        job.label,
        calendar.hours(job.minutes_left),
        ", ".join(snapshot.people[id].name for id in job.crew),
        board.to_pass(job),
        snapshot.outlook.due[job.id],
        f"{percentage(snapshot.in_time[job.id])} in time" if snapshot.deadline else "",
    ]


def _next_in_trouble(ship: ShipFacts) -> str:
    likeliest = ship.next_in_trouble[:_LIKELIEST]
    odds = [f"{each.name} {percentage(each.next_in_trouble)}" for each in likeliest]
    if rest := sum(each.next_in_trouble for each in ship.next_in_trouble[_LIKELIEST:]):
        odds.append(f"others {percentage(rest)}")
    return f"Next to fail: {', '.join(odds)}." if odds else ""


def _ailment(system: SystemFacts) -> str:
    damage = " damage" if system.state == system.damage else ""
    return f"{system.name} {system.state}{damage}"


def _ship_lines(ship: ShipFacts, snapshot: Snapshot) -> list[str]:
    upkeep = ship.upkeep
    stores = ship.stores
    loan = ship.loan
    now = snapshot.now
    model = f", {ship.distinct_model}" if ship.distinct_model else ""
    neglected = ", NEGLECTED" if upkeep.neglected else ""
    named = f"; also {counted(len(stores.parts), 'named part')}" if stores.parts else ""
    return [
        f"{ship.name}{model}: {ship.where}, {now}",
        f"{board.wear(ship)}. {board.chance_of_trouble(snapshot, ship)[0]}.",
        _next_in_trouble(ship),
        f"{ship.strain.in_words}. Overhaul due {now.date(ship.overhaul_due)}.",
        f"Upkeep {upkeep.order_name}: {upkeep.minutes_this_week // 60:,} h this week{neglected}. "
        f"Routine is {upkeep.routine_hours} h; {foolproof(snapshot, ship)}.",
        f"{spares_left(ship)}{named}.",
        " ".join(f"{each.text}." for each in ship.gauges),
        f"Mortgage {snapshot.money(loan.monthly)} a month, next {now.when(loan.due)}."
        if loan and loan.payments_left
        else "",
        ", ".join(map(_ailment, ship.ailing)) or "All systems sound.",
        ", ".join(each.text for each in ship.changed_figures),
        ", ".join(each.text for each in ship.figures if not each.changed),
        *(f"{name}: {words}" for name, words in ship.reminders),
        *(f"Carrying {loads.in_a_line(snapshot, load)}." for load in ship.hold.loads),
    ]
