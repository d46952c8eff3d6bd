"""The list of countdowns."""

from console.present import status
from console.verbs.seat import Report, Seat, Tool


class ListDeadlines(Tool):
    """List the countdowns, soonest first. The secret ones show only with --gm."""

    def perform(self, seat: Seat) -> Report:
        snapshot = seat.view.snapshot
        lines = status.countdown_lines(snapshot)
        return Report("\n".join(lines) or "No countdown is running.", status.countdown_data(snapshot))
