"""What leaves the campaign as text. Each export sees only a view, and the log as that viewer has it."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from itertools import takewhile

from rules import calendar, condition, jobs, mortgage, parts, sheets, travel, upkeep
from rules.events import Entry
from rules.money import credits
from rules.state import Ship
from rules.text import counted
from rules.view import View

DISCORD_LIMIT = 2000
_RECAP_RANKS = (
    ("note", "correction", "bought", "sold", "fault", "restored", "overhauled", "deadline", "stripped"),
    ("digest", "earn", "pay", "damage", "strain", "wear", "fixed", "upgraded", "rebuilt", "found"),
    ("breakdown", "repaired", "rigged", "place", "restocked", "extra"),
)


def recap(view: View, log: Iterable[Entry]) -> str:
    """Since the last mark. When it will not all fit, the least notable and oldest lines go first."""
    since = list(takewhile(lambda entry: entry.kind != "mark", log))
    campaign = view.campaign
    today = calendar.date(campaign.clock, campaign.settings)
    head = [f"**Engine room recap, {since[-1].date if since else today} to {today}**"]
    tail = [_markdown(_state_in_brief(view, ship)) for ship in campaign.ships[:4]]
    tail = ["", *tail, f"Purse: {credits(campaign.credits)}"]
    notable = [entry for rank in _RECAP_RANKS for entry in since if entry.kind in rank]
    room, kept = DISCORD_LIMIT - _length("\n".join([*head, *tail])) - 60, {}
    for entry in notable:
        ship = f" ({entry.ship})" if entry.ship and len(campaign.ships) > 1 else ""
        line = f"- {entry.date}: {_markdown(_cut(entry.text, 300) + ship)}"
        if (room := room - _length(line) - 1) < 0:
            break
        kept[id(entry)] = line
    lines = [kept[id(entry)] for entry in reversed(since) if id(entry) in kept] or ["- Nothing to report."]
    if left_out := len(notable) - len(kept):
        lines.append(f"- …and {counted(left_out, 'lesser line')} in the log.")
    return "\n".join([*head, *lines, *tail]) + "\n"


def _state_in_brief(view: View, ship: Ship) -> str:
    ailing = [(system.name, condition.condition(ship, system)) for system in condition.by_urgency(ship)]
    words = ", ".join(f"{name} {state.word}" for name, state in ailing if state.grade != "sound")
    where = travel.whereabouts(view.game, ship)
    return _cut(f"Now {ship.name}: {where}, wear {upkeep.wear(ship)}; {words or 'all sound'}.", 140)


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _markdown(text: str) -> str:
    # Discord still pings an escaped @everyone, so a zero-width space breaks the word.
    return re.sub(r"([\\`*_~|\[\]()<>#&]|:(?=\S))", r"\\\1", text).replace("@", "@\u200b")


def ledger(view: View, log: Iterable[Entry]) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(["date", "time", "ship", "reason", "amount", "balance"])
    for entry in reversed([entry for entry in log if entry.amount is not None]):
        words = map(_cell, (entry.date, calendar.time_of_day(entry.clock), entry.ship, entry.reason))
        writer.writerow([*words, entry.amount, entry.balance])
    # Without a byte-order mark, Excel garbles anything beyond ASCII.
    return out.getvalue() if out.getvalue().isascii() else f"\ufeff{out.getvalue()}"


def _cell(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, and some split cells at semicolons too."""
    return re.sub(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])', r"\1'", text)


def log_line(entry: Entry, *, with_ship: bool = False) -> str:
    ship = f"{entry.ship}: " if with_ship and entry.ship else ""
    text = f"{'[GM] ' * entry.secret}{ship}{entry.text}{f'  [{entry.dice}]' if entry.dice else ''}"
    return f"{entry.date} {calendar.time_of_day(entry.clock)}  {text}"


def whole_log(view: View, log: Iterable[Entry]) -> str:
    fleet = len(view.campaign.ships) > 1
    return "".join(f"{log_line(entry, with_ship=fleet)}\n" for entry in reversed(list(log)))


def sheet(view: View, log: Iterable[Entry]) -> str:
    """A page of plain text, with a box to pencil in for each point of wear."""
    game, ship, campaign = view.game, view.game.ship, view.campaign
    today = calendar.date(campaign.clock, campaign.settings)
    width = max((len(system.name) for system in ship.systems), default=0)
    facts = [
        f"Ship: {ship.name}, {ship.model}; {travel.whereabouts(game, ship)}, {today}",
        f"New price {credits(ship.price)}. Purse {credits(campaign.credits)}.",
        f"Routine upkeep {ship.rma} h a week, order {upkeep.order_name(ship.order)}, "
        f"foolproof at {upkeep.foolproof_multiple(game, ship) * ship.rma:,} h.",
        f"Wear {upkeep.wear(ship)}, effective {upkeep.effective_wear(game, ship)}. Strain {ship.strain}. "
        f"Overhaul due {calendar.date(ship.overhaul_due, campaign.settings)}.",
        f"Spares cache {ship.cache_dice}D, {ship.cache_used} used. "
        f"Restock {credits(parts.restock_price(game, ship))}.",
    ]
    if loan := ship.mortgage:
        facts.append(
            f"Mortgage {credits(loan.monthly)} a month, {loan.payments_left} to go; "
            f"payoff {credits(mortgage.payoff(loan))}."
        )
    hidden = campaign.secrets.faults.get(ship.id, {})
    sections = {
        "Systems": [
            f"{each.name:{width}}  [{'#' * each.wear:.<10}] {each.wear:2}  "
            f"{condition.condition(ship, each).word}"
            + "".join(f", {amount:+} {why}" for amount, why in condition.wear_modifiers(game, ship, each))
            for each in ship.systems
        ],
        "Reminders": [f"{system.name}: {text}" for system, text in condition.reminders(ship)],
        "Hidden faults (GM)": [
            f"{each.name} {each.severity}: {each.effect}" for _, each in sorted(hidden.items())
        ],
        "Upgrades": [
            f"{each.name}, +{each.hours} h a week{', rigged' * each.rigged}" for each in ship.upgrades
        ],
        "Parts aboard": [f"{part.name} ({part.kind}, {part.origin})" for part in ship.parts],
        "Jobs": [
            f"{job.title}, {calendar.hours(job.left)} left. {jobs.held_up(game, job).capitalize()}"
            for job in view.jobs
        ],
        "Crew": [
            sheets.crew_line(campaign.ruleset, each.name, each.attributes, each.skills)
            for each in game.posted(ship)
        ],
    }
    blocks = [
        "\n".join([title, *(f"  - {line}".rstrip() for line in lines)])
        for title, lines in sections.items()
        if lines
    ]
    return "\n\n".join(["\n".join(facts), *blocks]) + "\n"


EXPORTS: dict[str, Callable[[View, Iterable[Entry]], str]] = {
    "recap": recap,
    "ledger": ledger,
    "sheet": sheet,
    "log": whole_log,
}
