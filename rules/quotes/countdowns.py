"""What the GM is offered about countdowns: a tension to start one with, and an escape to end it."""

from typing import TYPE_CHECKING

from rules.events.ships import InJump
from rules.model.events import Entry
from rules.port import escape
from rules.ship import condition
from rules.view import View

if TYPE_CHECKING:
    from rules.commands.tension import Pick


def range_for(view: View, tension: str) -> "Pick":
    """It is refused where the ship can leave already, or cannot be mended."""
    from rules.commands.tension import pick  # it loads the planner

    return pick(view.game, tension)


def is_held_back(view: View) -> bool:
    """Whether the ship must be mended before it can get away, so that a tension can be asked for."""
    ship = view.ship
    return bool(ship and ship.place != "jump" and view.jobs and not condition.can_get_away(ship))


def escape_from(view: View, told: list[Entry]) -> str:
    """The countdown that the ship has jumped away from in the step that told these, if any."""
    ship = view.ship
    if not (ship and ship.place == "jump") or view.waiting_id:
        return ""
    has_jumped = any(entry.tells_of(InJump) and entry.ship_id == ship.id for entry in told)
    if has_jumped and not ship.voyage:  # a jump with no end set has no rolls, and no moment on record
        pursuit = escape.pursuit(view.game)
        return pursuit.label if pursuit else ""
    return view.snapshot.jumped_from if has_jumped or any(entry.roll for entry in told) else ""
