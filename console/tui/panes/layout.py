"""How the screen's rows and columns are shared among the panes."""

from textual.geometry import Region, Size

from console.present import board, deck
from console.tui.cursor import Cursor
from console.tui.panes.systems import BESIDE_GAUGE, BESIDE_STATE, longest_name
from rules.snapshot import Snapshot

_LEAST_FOR_ALL = Size(80, 24)
"""A smaller screen shows one pane, and the log."""
_SMALL_LOG = 4
_FRAME = 2
_HEADER_AND_HINTS = 3
_TALL = 34
_LEAST_PARTS = 20
_BESIDE_PARTS = 13
_ONE_MODIFIER = 11


def places(
    snapshot: Snapshot, cursor: Cursor, screen: Size, figures: int, reminders: int
) -> dict[str, Region]:
    """Where each part of the screen is, of those in sight.

    `figures` and `reminders` are the rows that those strips would like.
    """
    rows = _heights(snapshot, screen.height, figures, reminders)
    if not cursor.zoomed:
        figures = rows["figures"]
        reminders = rows["reminders"]
    found = {}
    found["header"], rest = screen.region.split_horizontal(2)
    found["figures"], rest = rest.split_horizontal(figures)
    found["reminders"], rest = rest.split_horizontal(reminders)
    rest, found["hints"] = rest.split_horizontal(-1)
    is_small = screen.width < _LEAST_FOR_ALL.width or screen.height < _LEAST_FOR_ALL.height
    if cursor.zoomed or (is_small and cursor.pane == "log"):
        found[cursor.pane] = rest
    elif is_small:
        found[cursor.pane], found["log"] = rest.split_horizontal(-_SMALL_LOG)
    else:
        top, rest = rest.split_horizontal(rows["top"])
        found["schedule"], found["log"] = rest.split_horizontal(rows["schedule"])
        systems, wear = _widths(snapshot, screen.width)
        found["systems"], top = top.split_vertical(systems)
        found["wear"], found["parts"] = top.split_vertical(wear)
    return found


def _heights(snapshot: Snapshot, height: int, figures: int, reminders: int) -> dict[str, int]:
    """The rows of each pane. Each gets its least, and then the claims are met in order while rows last."""
    jobs = len(snapshot.jobs)
    people = len(board.aboard(snapshot))
    systems = _FRAME + (len(snapshot.ship.systems) if snapshot.ship else 0)
    table = _FRAME + max(min(jobs, 3) + min(people, 4), 2)
    schedule = _FRAME + jobs + people + 3  # with the timeline's axis, upkeep and a note
    rows = {"top": 5, "schedule": table, "log": 3, "figures": min(figures, 1), "reminders": min(reminders, 1)}
    claims = [
        ("top", min(systems, height // 2 + 1) if height >= _TALL else 0),
        ("schedule", table + 1),
        ("top", 6),
        ("log", 4),
        ("top", 7),
        ("schedule", table + 2),
        ("reminders", reminders),
        ("figures", figures),
        ("schedule", table + 3),
        ("top", min(systems, height // 3)),
        ("schedule", min(schedule, height // 2)),
        ("top", max(systems, _FRAME + deck.HEIGHT) if snapshot.ship else 0),
        ("log", 6),
        ("schedule", schedule + 2 if jobs else schedule),  # with headings and a gap
        ("log", height),
    ]
    for name, wanted in claims:
        spare = height - _HEADER_AND_HINTS - sum(rows.values())
        rows[name] += max(min(wanted - rows[name], spare), 0)
    return rows


def _widths(snapshot: Snapshot, width: int) -> tuple[int, int]:
    """The widths of Systems and Wear: for whole names, the deck plan, then words. Parts has the rest."""
    fixed = BESIDE_STATE + BESIDE_GAUGE + 2 * _FRAME
    names = min(longest_name(snapshot.ship) if snapshot.ship else 12, (width - fixed - _LEAST_PARTS) // 2)
    systems = names + BESIDE_STATE + _FRAME
    wear = names + BESIDE_GAUGE + _FRAME
    spare = width - systems - wear - _LEAST_PARTS
    if spare >= deck.WIDTH:
        systems = systems + deck.WIDTH
        spare = spare - deck.WIDTH
    spare = max(spare + _LEAST_PARTS - names - _BESIDE_PARTS, 0)
    ample = max(spare - _ONE_MODIFIER, 0)
    return systems + ample // 5, wear + spare - ample // 2
