"""What has been said or spent on the roll that is waiting, as it is saved."""

from rules.model.record import Record


class OpenRoll(Record):
    question: str
    """The `subject` of its question."""
    force_point: bool = False
    boon: bool = False
    bane: bool = False
    dm: int = 0
    helper: str = ""
    help: int = 0
    """The DM that the helper's roll gave."""
    total: int | None = None
    """What the dice came to, once they are thrown. It is saved only while a miss is held open."""
    shown: str = ""
    """The dice in words."""
    wild_one: bool = False
    points: list[int] = []
    """What each Character Point's die added."""

    @property
    def reached(self) -> int:
        """The total with the points' dice."""
        return (self.total or 0) + sum(self.points)
