"""What leaves the campaign as text. Each export sees only a view, and the log as that viewer has it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

from rules.base.money import credits
from rules.base.text import counted, width
from rules.finance import mortgage
from rules.mechanics import stat_lines
from rules.model import calendar
from rules.model.events import Entry
from rules.model.ship import Ship
from rules.port import travel
from rules.ship import condition, upkeep
from rules.view import View
from rules.work import jobs, parts

DISCORD_LIMIT = 2000
_LASTING = {
    "correction",
    "bought",
    "sold",
    "fault",
    "fixed",
    "restored",
    "overhauled",
    "upgraded",
    "stripped",
}
_LESSER = {"adopted", "joined", "removed", "fitted", "mortgage", "house", "ruling"}
_WEARING = {"strain", "wear"}
_TALLIED = {
    "damage": "hit",
    "breakdown": "breakdown",
    "repaired": "repair",
    "rigged": "jury-rig",
    "rebuilt": "system rebuild",
}
_CLIPS = (1200, 600, 300, 150)
"""Ever shorter lengths for a line, tried in turn before any line is left out."""
_FOOTNOTE_ROOM = 50


class _Rank(IntEnum):
    """When not all of a recap will fit, the later ranks are left out."""

    ALWAYS = 0
    NOTE = 1
    LASTING = 2
    MONEY = 3
    OTHER_SHIP = 4
    LESSER = 5


class _Line(NamedTuple):
    rank: _Rank
    text: str
    lead: str = "- "
    """Our own Markdown. Only the text is escaped."""


def recap(view: View, log: Iterable[Entry]) -> str:
    """Since the last mark: the story, the money and the ships, with routine trouble summed up."""
    since = _from_last_mark(log)
    campaign = view.campaign
    today = calendar.date(campaign.clock, campaign.settings)
    period = " to ".join(dict.fromkeys([since[0].date if since else today, today]))
    change = sum(entry.amount or 0 for entry in since)
    purse = credits(campaign.credits) + (f" ({_signed(change)})" if change else "")
    return _fitted(
        [
            _Line(_Rank.ALWAYS, "", f"**Engine room recap, {period}**"),
            *_story(view, since),
            _Line(_Rank.ALWAYS, "", f"\n**Purse: {purse}**"),
            *_money(since),
            *(line for ship in campaign.ships for line in _ship_now(view, ship, since)),
        ]
    )


def _from_last_mark(log: Iterable[Entry]) -> list[Entry]:
    """Oldest first, beginning with the mark itself."""
    since = []
    for entry in log:
        since.append(entry)
        if entry.kind == "mark":
            break
    return since[::-1]


def _story(view: View, since: list[Entry]) -> Iterator[_Line]:
    fleet, by_system = len(view.campaign.ships) > 1, view.campaign.settings.strain_per_system
    # Each rise in wear gives the new figure, so the last says it all.
    rises = (each for each in since if each.kind in _WEARING)
    last_rises = {(each.ship_id or each.ship, by_system and each.system): each for each in rises}.values()
    for entry in since:
        if entry.kind == "note":
            rank = _Rank.NOTE
        elif entry.kind in _LASTING or entry in last_rises or (entry.kind == "deadline" and entry.alarm):
            rank = _Rank.LASTING
        elif entry.kind in _LESSER or (entry.kind == "digest" and not entry.ship):
            rank = _Rank.LESSER
        else:
            continue
        ship = f"{entry.ship}: " if fleet and entry.ship not in entry.text else ""
        yield _Line(rank, f"{'(GM) ' * entry.secret}{ship}{entry.text}", f"- {entry.date}: ")


def _money(since: list[Entry]) -> Iterator[_Line]:
    """One line for each reason, the largest sums first."""
    amounts: dict[tuple[str, bool], list[int]] = {}
    for entry in since:
        if entry.amount:
            reason = re.sub(r"^Mortgage \d+ of \d+$", "Mortgage", entry.reason)
            amounts.setdefault((reason, entry.amount > 0), []).append(entry.amount)
    for (reason, _), each in sorted(amounts.items(), key=lambda item: -abs(sum(item[1]))):
        yield _Line(
            _Rank.MONEY, reason + (f" ×{len(each)}" if len(each) > 1 else ""), f"- {_signed(sum(each))} cr: "
        )


def _ship_now(view: View, ship: Ship, since: list[Entry]) -> Iterator[_Line]:
    rank = _Rank.ALWAYS if ship is view.ship else _Rank.OTHER_SHIP
    states = [(system.name, condition.condition(ship, system)) for system in condition.by_urgency(ship)]
    ailing = ", ".join(f"{name} ({state.word})" for name, state in states if state.grade != "sound")
    own = [entry for entry in since if entry.ship_id == ship.id]
    counts = Counter(entry.kind for entry in own)
    failed = [each.system for each in own if (each.kind, each.variant) == ("failed", "rebuild")]
    unchanged = ", ".join(system.name for system in ship.systems if system.id in failed)
    tally = ", ".join(counted(counts[kind], noun) for kind, noun in _TALLIED.items() if counts[kind])
    overdue = "was " if ship.overhaul_due < view.campaign.clock else ""
    facts = [
        f"Needs attention: {ailing}." if ailing else "All systems sound.",
        tally and f"This time: {tally}.",
        unchanged and f"{counted(len(failed), 'rebuild')} failed: {unchanged}.",
        "Known faults: " + ", ".join(each.name for each in ship.faults) + "." if ship.faults else "",
        f"Upkeep {upkeep.order_name(ship.order)}{', and neglected' * upkeep.is_neglected(ship)}. "
        f"Overhaul {overdue}due {calendar.date(ship.overhaul_due, view.campaign.settings)}.",
    ]
    where = f"{travel.whereabouts(view.game, ship)}, wear {upkeep.wear(ship)}"
    yield _Line(rank, where, f"\n**{_markdown(ship.name)}**: ")
    yield from (_Line(rank, fact) for fact in facts if fact)


def _fitted(lines: list[_Line]) -> str:
    for clip in _CLIPS:
        shown = [line.lead + _markdown(_cut(line.text, clip)) + "\n" for line in lines]
        if _length("".join(shown)) < DISCORD_LIMIT:
            return "".join(shown)

    def worth(place: int) -> tuple[int, int]:
        """Of the story keep the latest, and of the rest what stands first."""
        rank = lines[place].rank
        return rank, -place if rank in (_Rank.NOTE, _Rank.LASTING, _Rank.LESSER) else place

    order = sorted(range(len(lines)), key=worth)
    used = accumulate(_length(shown[place]) for place in order)
    kept = [place for place, total in zip(order, used, strict=True) if total < DISCORD_LIMIT - _FOOTNOTE_ROOM]
    footnote = f"\n…and {counted(len(lines) - len(kept), 'more line')} in the log.\n"
    return "".join(shown[place] for place in sorted(kept)) + footnote


def _signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−")  # a hyphen after a bullet looks like a second bullet


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _markdown(text: str) -> str:
    # Discord still pings an escaped @everyone, so a zero-width space breaks the word.
    return re.sub(r"([\\`*_~|\[\]<>#&]|(?<=])\(|(?<!\d):(?=\S)|:(?=[^\s\d]))", r"\\\1", text).replace(
        "@", "@\u200b"
    )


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
    ship = f"{entry.ship}: " if with_ship and entry.ship and not entry.text.startswith(entry.ship) else ""
    text = f"{'[GM] ' * entry.secret}{ship}{entry.text}{f'  [{entry.dice}]' if entry.dice else ''}"
    return f"{entry.date} {calendar.time_of_day(entry.clock)}  {text}"


def whole_log(view: View, log: Iterable[Entry]) -> str:
    fleet = len(view.campaign.ships) > 1
    return "".join(f"{log_line(entry, with_ship=fleet)}\n" for entry in reversed(list(log)))


def sheet(view: View, log: Iterable[Entry]) -> str:
    """A page of plain text, with a box to pencil in for each point of wear."""
    game, ship, campaign = view.game, view.game.ship, view.campaign
    today = calendar.date(campaign.clock, campaign.settings)
    widest = max((width(system.name) for system in ship.systems), default=0)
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
            f"{each.name}{' ' * (widest - width(each.name))}  [{'#' * each.wear:.<10}] {each.wear:2}  "
            f"{condition.condition(ship, each).word}"
            + "".join(f", {amount:+} {why}" for amount, why in condition.wear_modifiers(game, ship, each))
            for each in ship.systems
        ],
        "Reminders": [f"{name}: {text}" for name, text in condition.reminders(ship)],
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
            stat_lines.crew_line(campaign.ruleset, each.name, each.attributes, each.skills)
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
