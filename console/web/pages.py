"""The three pages, drawn from a snapshot and the log. Each frames regions that can be sent alone."""

import secrets
from collections.abc import Collection, Iterable
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from jinja2 import Environment, PackageLoader, StrictUndefined

from console.present import board, lot, phrases, signs
from console.web import drawing, taps
from rules.base.chance import percentage
from rules.model import calendar
from rules.model.events import Entry
from rules.view import View
from saves.session import PlayerStep

Kind = Literal["pick", "station", "table"]

STATIC = Path(__file__).with_name("static")
LOG_LINES = 30
_FRESH_LINES = 5
"""A roll's result is shown until this many entries have followed it."""
_REGIONS = {
    "pick": ("strip", "seats"),
    "station": ("strip", "roll", "news", "undo", "jobs", "crew", "systems", "deck", "parts", "lot", "log"),
    "table": ("strip", "roll", "news", "jobs", "crew", "systems", "deck", "log"),
}
_AT_ONCE = ("strip", "news", "deck", "parts", "lot", "log")
"""These offer no taps, so they need not wait for each seat's odds."""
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
    view: View,
    log: Iterable[Entry],
    person: int | None = None,
    seated: Collection[int] = (),
    *,
    last: PlayerStep | None = None,
    shared: dict[str, str] | None = None,
    at_once: bool = False,
    in_time: bool = True,
) -> dict[str, str]:
    """The HTML inside each region, by its id. `log` is newest first.

    `shared` keeps what is the same for every seat, for other calls with this kind and this view.
    `at_once` leaves out the regions that are slow to draw. For `in_time`, see `taps.offered`.
    """
    facts = _facts(kind, view, person)
    entries = list(islice(log, LOG_LINES))
    facts |= {
        "entries": entries,
        "news": _news(entries),
        "seated": seated,
        "taps": taps.offered(view, facts["me"].id, last, in_time=in_time)
        if facts["me"] and not at_once
        else [],
    }
    shared = {} if shared is None else shared
    on_systems = [tap for tap in facts["taps"] if tap.place == "system"]
    roll = view.snapshot.roll
    keys = {id: id for id in _AT_ONCE} | {
        "systems": f"systems {on_systems}",
        "news": f"news {bool(roll and facts['me'] and roll.person == person)}",
    }
    wanted = [id for id in _REGIONS[kind] if id in _AT_ONCE or not at_once]
    drawn = {id: shared[keys[id]] if keys.get(id) in shared else _region(id, facts) for id in wanted}
    shared |= {key: drawn[id] for id, key in keys.items() if id in drawn}
    return drawn


def whole(
    kind: Kind,
    view: View,
    log: Iterable[Entry],
    person: int | None = None,
    seated: Collection[int] = (),
    notice: str = "",
    *,
    last: PlayerStep | None = None,
) -> str:
    drawn = regions(kind, view, log, person, seated, last=last)
    page = _templates.get_template(f"{kind}.html").render(
        _facts(kind, view, person), drawn=drawn, notice=notice
    )
    # One token will do for the page: without its script, a tap loads it afresh.
    return page.replace(_NO_TOKEN, f'name="once" value="{secrets.token_hex(12)}"')


def _region(id: str, facts: dict[str, Any]) -> str:
    return _templates.get_template(f"regions/{id}.html").render(facts)


def _news(entries: list[Entry]) -> list[Entry]:
    """A fresh result, if there is one, and the newest entry."""
    result = next((each for each in entries[:_FRESH_LINES] if each.roll), None)
    return [result, entries[0]] if result and result is not entries[0] else entries[:1]


def _facts(kind: Kind, view: View, person: int | None) -> dict[str, Any]:
    snapshot = view.snapshot
    me = snapshot.people.get(person) if kind == "station" and person is not None else None
    return {"kind": kind, "far": kind == "table", "snapshot": snapshot, "ship": snapshot.ship, "me": me}
