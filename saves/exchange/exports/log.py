"""The log, as plain text."""

import csv
import io
import re
from rules.base.chance import percentage
from rules.snapshot import Snapshot, Viewer
from rules.snapshot.ship import ShipFacts, SystemFacts, Stores
from rules.snapshot.work import JobFacts, PersonFacts
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

from rules.base.money import credits
from rules.base.text import counted, width
from rules.model import calendar
from rules.model.events import Entry
from rules.model.ship import Ship

def log_line(entry: Entry, *, with_ship: bool = False) -> str:
    ship = f"{entry.ship}: " if with_ship and entry.ship and not entry.text.startswith(entry.ship) else ""
    text = f"{'[GM] ' * entry.secret}{ship}{entry.text}{f'  [{entry.dice}]' if entry.dice else ''}"
    return f"{entry.date} {calendar.time_of_day(entry.clock)}  {text}"


def whole_log(view: Viewer, log: Iterable[Entry]) -> str:
    fleet = len(view.snapshot.berths) > 1
    return "".join(f"{log_line(entry, with_ship=fleet)}\n" for entry in reversed(list(log)))


