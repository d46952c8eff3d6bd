"""The three pages, drawn from a snapshot and the log. Each frames regions that can be sent alone."""

import secrets
from collections.abc import Collection, Iterable
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from jinja2 import Environment, PackageLoader, StrictUndefined

from console.present import board, lot, phrases, signs
from console.web import drawing, taps
from console.web.taps import Tap
from rules.base.chance import percentage
from rules.model import calendar
from rules.model.events import Entry
from rules.snapshot import Viewer

Kind = Literal["pick", "station", "table"]

STATIC = Path(__file__).with_name("static")
LOG_LINES = 30
_FRESH_LINES = 5
"""A roll's result is shown until this many entries have followed it."""
_REGIONS = {
    "pick": ("strip", "seats"),
    "station": ("strip", "roll", "news", "jobs", "crew", "systems", "deck", "parts", "lot", "log"),
    "table": ("strip", "roll", "news", "jobs", "crew", "systems", "deck", "log"),
}
_NO_TOKEN = 'name="once" value=""'

_templates = Environment(
    loader=PackageLoader("console.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(
    board=board, calendar=calendar, drawing=drawing, lot=lot, phrases=phrases, signs=signs
)
_templates.filters["percent"] = percentage


def regions(
    kind: Kind,
    view: Viewer,
    log: Iterable[Entry],
    person: int | None = None,
    seated: Collection[int] = (),
    *,
    undo: Tap | None = None,
) -> dict[str, str]:
    """The HTML inside each region, by its id. `log` is newest first."""
    facts = _facts(kind, view, person)
    entries = list(islice(log, LOG_LINES))
    offered = taps.offered(view.snapshot, facts["me"].id) if facts["me"] else []
    facts |= {
        "entries": entries,
        "news": next((each for each in entries[:_FRESH_LINES] if each.roll), entries[0] if entries else None),
        "seated": seated,
        "taps": [*offered, undo] if undo else offered,
    }
    return {id: _templates.get_template(f"regions/{id}.html").render(facts) for id in _REGIONS[kind]}


def whole(
    kind: Kind,
    view: Viewer,
    log: Iterable[Entry],
    person: int | None = None,
    seated: Collection[int] = (),
    notice: str = "",
    *,
    undo: Tap | None = None,
) -> str:
    drawn = regions(kind, view, log, person, seated, undo=undo)
    page = _templates.get_template(f"{kind}.html").render(
        _facts(kind, view, person), drawn=drawn, notice=notice
    )
    # One token will do for the page: without its script, a tap loads it afresh.
    return page.replace(_NO_TOKEN, f'name="once" value="{secrets.token_hex(12)}"')


def _facts(kind: Kind, view: Viewer, person: int | None) -> dict[str, Any]:
    snapshot = view.snapshot
    me = snapshot.people.get(person) if kind == "station" and person is not None else None
    return {"kind": kind, "far": kind == "table", "snapshot": snapshot, "ship": snapshot.ship, "me": me}
