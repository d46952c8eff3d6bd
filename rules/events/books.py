"""Money, notes and house rules."""

from rules.events.traits import MoneyMoved
from rules.model.events import Event


class Noted(Event):
    kind = "note"
    text: str


class Earned(MoneyMoved):
    kind = "earn"


class EarnedEarlier(Earned):
    variant = "dated"


class Paid(MoneyMoved):
    kind = "pay"


class PaidInPort(Paid, kw_only=True):
    """The payments of one stay make one line of the ledger."""

    variant = "port"
    kept = ("stay",)
    stay: str


class PaidEarlier(Paid):
    variant = "dated"


class Amended(MoneyMoved, kw_only=True):
    """Its amount is the difference that it makes to the line."""

    kind = "amended"
    kept = ("key",)
    amends: int
    key: str
    was: str
    now: str


class RegularSumChanged(Event):
    kind = "regular"


class RegularIncomeStarted(RegularSumChanged):
    variant = "earn"
    reason: str
    sum: int
    often: str


class RegularCostStarted(RegularSumChanged):
    variant = "pay"
    reason: str
    sum: int
    often: str


class RegularSumReplaced(RegularSumChanged):
    variant = "replaced"
    reason: str
    sum: int
    often: str
    old_sum: int
    old_often: str


class UsualCostsFollowed(RegularSumChanged):
    variant = "following"


class PaymentsGathered(RegularSumChanged):
    variant = "gathered"


class SkipOrdered(RegularSumChanged):
    variant = "skip"
    reason: str
    count: int


class PaymentSkipped(RegularSumChanged):
    variant = "skipped"
    reason: str


class RegularSumEnded(RegularSumChanged):
    variant = "ended"
    reason: str


class RegularSumStopped(RegularSumChanged):
    variant = "stopped"
    reason: str


class Reminder(Event):
    kind = "reminder"


class PurseEmpty(Reminder):
    variant = "empty"
    debt: int


class OverhaulSoon(Reminder):
    variant = "soon"


class OverhaulDue(Reminder):
    variant = "overhaul"


class OverhaulOverdue(Reminder):
    variant = "overdue"
    months: int


class AboutArrears(Event):
    kind = "arrears"


class PaymentMissed(AboutArrears):
    variant = "missed"
    is_alarm = True
    sum: int
    owed: int


class ArrearsChanged(AboutArrears):
    variant = ""
    owed: int


class ArrearsCleared(AboutArrears):
    variant = "cleared"


class AboutMaintenance(Event):
    kind = "maintenance"
    months: int


class MaintenanceMissed(AboutMaintenance):
    variant = "missed"


class FailedUnserviced(AboutMaintenance):
    variant = "hit"
    is_alarm = True


class AboutLoan(Event):
    kind = "loan"
    lender: str


class LoanTaken(AboutLoan):
    variant = ""
    owed: int
    until: int


class InterestAdded(AboutLoan):
    variant = "interest"
    owed: int


class LoanDue(AboutLoan):
    variant = "due"
    is_alarm = True
    owed: int


class LoanEnded(AboutLoan):
    variant = "ended"


class NightMarked(Event):
    kind = "mark"
    kept = ("title",)
    title: str


class NightTitled(Event):
    kind = "titled"
    alters = "nothing"
    kept = ("title",)
    title: str


class Corrected(Event):
    kind = "correction"
    what: str
    by: str
    result: str
    why: str


class HouseRulesChanged(Event):
    kind = "house"


class SettingChanged(HouseRulesChanged):
    variant = ""
    setting: str
    value: str


class RulingTakenUp(HouseRulesChanged):
    variant = "updated"
    setting: str
    value: str
    todays: str
    about: str


class RulingLeft(RulingTakenUp):
    variant = "left"


class NoNewRulings(HouseRulesChanged):
    variant = "current"


class HouseFileAdopted(HouseRulesChanged):
    variant = "file"


class TodayMoved(HouseRulesChanged):
    variant = "today"
    days: int
    today: int


class Ruled(Event):
    kind = "ruling"
    what: str


class LogLost(Event):
    """No rule tells of it. It stands in for a part of the log that cannot be read."""

    kind = "gap"
