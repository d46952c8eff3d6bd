"""What passing time costs in a usual campaign, and in one with ten times as much of something."""

import shutil
from statistics import median
from time import perf_counter

from rules.commands.time import Advance
from rules.predict import timeline
from saves.session import Session
from tests.benchmarks.campaigns import SYSTEMS, found, play

USUAL = {"ships": 1, "people": 5, "jobs": 5, "charges": 5, "history": 1000}


def _campaign(folder, ships, people, jobs, charges, history):
    """Each ship has the people, jobs and charges. Jobs beyond the damaged systems are upgrades."""
    shutil.rmtree(folder, ignore_errors=True)
    found(folder, *(f"ship add light-freighter --name Ship{n} --wear 3" for n in range(ships)))
    lines = ["earn 100,000,000 contract", *(f"note Entry {n}" for n in range(history))]
    for ship in range(ships):
        lines += [f"ship Ship{ship}"]
        lines += [f"crew add Hand{ship}x{n} {3 + n % 4}D --post Ship{ship}" for n in range(people)]
        lines += [f"regular pay {10 + n} Fee{ship}x{n} --every {1 + n % 14}d" for n in range(charges)]
        lines += [f"damage {system} light" for system in SYSTEMS[: min(jobs, 5)]]
        lines += [f"upgrade add Gadget{n} --hours 4" for n in range(jobs - 5)]
        lines += [f"assign all {ship * jobs + n + 1}" for n in range(jobs)]
    play(folder, lines)
    made = Session.open(folder).view().campaign
    counts = map(len, (made.people, [job for job in made.jobs if job.crew], made.accounts.regular))
    assert list(counts) == [ships * people, ships * jobs, ships * charges]


def _ms(action, afterwards=lambda: None):
    times = []
    for _ in range(5):
        began = perf_counter()
        action()
        times.append((perf_counter() - began) * 1000)
        afterwards()
    return median(times)


def measure(scratch):
    """By what is multiplied."""
    columns = {}
    for what in ("usual", *USUAL):
        sizes = {name: count * (10 if name == what else 1) for name, count in USUAL.items()}
        _campaign(folder := scratch / "scaled", **sizes)
        columns[what] = _costs(folder)
    return columns


def _costs(folder):
    session = Session.open(folder)
    return {
        "The timeline, ms": _ms(lambda: timeline.project(session.view().game)),
        "13 weeks of downtime, ms": _ms(lambda: session.do(Advance("13w", auto=True)), session.undo),
    }
