"""Freight and passengers. What they pay is told as any other earnings are."""

from rules.model.events import Event


class AboutLoad(Event):
    kind = "load"
    what: str
    to: str


class LoadTaken(AboutLoad):
    variant = "taken"
    size: str


class LoadTakenWithDate(LoadTaken):
    variant = "taken_due"
    due: int


class LoadDelivered(AboutLoad):
    variant = "delivered"
    size: str


class LoadDeliveredLate(LoadDelivered):
    variant = "delivered_late"
    percent: int


class LoadOverdue(AboutLoad):
    variant = "overdue"
    is_alarm = True
    percent: int
    loss: int


class LoadDropped(AboutLoad):
    variant = "dropped"
    size: str


class FreightLost(AboutLoad):
    variant = "lost"
    is_alarm = True
    tons: int
    left: int
