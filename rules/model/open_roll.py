"""What has been said or spent on the roll that is waiting, as it is saved."""

from rules.model.record import Record


class OpenRoll(Record):
    question: str
