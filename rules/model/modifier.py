"""A modifier that stands on a person, a job or a ship, as it is saved."""

from rules.model.record import Record


class StandingModifier(Record):
    reason: str
    amount: int
