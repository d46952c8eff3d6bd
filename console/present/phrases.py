"""Phrases that the console and the command line share."""

from collections.abc import Sequence
from typing import Any

from msgspec import to_builtins
from msgspec.structs import asdict

from rules.base.chance import percentage
from rules.base.text import width
from rules.events.books import LoanDue
from rules.events.digest import DigestLine
from rules.events.prep import EventFailed, Foreboding
from rules.events.time import AboutCountdown
from rules.model import calendar
from rules.model.events import Entry
from rules.snapshot import Snapshot, Viewer
from rules.snapshot.rolls import HeldMiss, WaitingRoll
from rules.snapshot.standing import QuirkFacts
from saves.session import Taken

IT_WORKS = "It works, but…"
TAKE_QUIRK = "Take the quirk"


def now(view: Viewer) -> str:
    return str(view.snapshot.now)


def digest(entries: list[Entry]) -> list[Entry]:
    """What stands for the whole of a stretch of downtime, if these entries are one."""
    summary = [entry for entry in entries if entry.tells_of(DigestLine)]
    if not summary:
        return []
    end = entries.index(summary[-1]) + 1
    stops = [
        each for each in entries[:end] if each.tells_of(AboutCountdown, LoanDue, Foreboding, EventFailed)
    ]
    return summary + stops + entries[end:]


def last_result(news: list[Taken]) -> str:
    """How the last roll that other seats have just made came out, if there was one."""
    results = [each for step in news if not step.undone for each in step.entries if each.roll]
    return f"{results[-1].text} {results[-1].dice}".strip() if results else ""


def what_next(view: Viewer) -> list[str]:
    """What is on offer or holding up the clock, and the command that answers it."""
    offers = [
        f"`quirk {each.job}` ends {each.job_title} now, with a quirk: {each.name}."
        for each in view.snapshot.quirks_on_offer
    ]
    if (ship := view.snapshot.ship) and ship.astray:
        offers.append("Say where she has come out, with `port CLASS --at NAME`.")
    return offers + _waiting(view.snapshot)


def or_start_again(offer: QuirkFacts) -> str:
    return f"Take a quirk and the job is done. Or start again, with {calendar.hours(offer.retry)} of work."


def _waiting(snapshot: Snapshot) -> list[str]:
    if dice := snapshot.world_dice:
        return [f"Waiting: {dice.dice} for “{dice.what}”. Answer with `roll [TOTAL]`."]
    if roll := snapshot.roll:
        ease = ", or `reduce` the load" if roll.can_reduce_load else ""
        if not roll.skill:
            return [f"Waiting: {roll.prompt}, and no roll can stop it. Go on with `resume`{ease}."]
        if miss := roll.miss:
            return [
                f"Waiting: {roll.who} has {miss.total} against {roll.difficulty}: {roll.what}. "
                f"Spend a Character Point with `cp [DIE]` ({with_points(miss.chances)}), "
                "or let the miss stand with `roll`."
            ]
        terms = f"{roll.skill} against {roll.difficulty}, {percentage(roll.chance)}"
        if roll.terms:
            terms += f"; {roll_terms(roll)}"
        return [f"Waiting: {roll.prompt} ({terms}). Answer with `roll [TOTAL]`{ease}."]
    return [f"The skip is at {snapshot.skip}. `resume` goes on."] if snapshot.skip else []


def roll_terms(roll: WaitingRoll) -> str:
    return ", ".join(f"{term.name} {term.amount}" for term in roll.terms)


def no_roll(roll: WaitingRoll) -> str:
    return f"{roll.no_roll}, so there is no roll to stop it."


def missed_by(target: int, miss: HeldMiss) -> str:
    return f"Missed by {target - miss.total}."


def with_points(chances: Sequence[float]) -> str:
    counts = zip(chances, ("one", "two"), strict=False)
    return ", ".join(f"{percentage(chance)} with {count}" for chance, count in counts)


def waiting_data(view: Viewer) -> dict[str, Any] | None:
    if dice := view.snapshot.world_dice:
        return asdict(dice)
    if roll := view.snapshot.roll:
        keys = ("id", "what", "who", "skill", "target", "chance", "terms", "options", "miss")
        return {key: to_builtins(getattr(roll, key)) for key in keys}
    return None


def table(rows: list[list[str]]) -> str:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(text + " " * (room - width(text)) for text, room in zip(row, widths, strict=True)).rstrip()
        for row in rows
    )
