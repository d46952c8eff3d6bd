"""Who works on what, minute by minute. The clock, the planner and every look ahead pass time through here."""

from rules.work.labour.duties import Duty, Gang, add_stint
from rules.work.labour.shift import Shift

__all__ = ["Duty", "Gang", "Shift", "add_stint"]
