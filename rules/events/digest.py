"""The digest of downtime."""

from rules.model.events import Event


class DigestLine(Event):
    kind = "digest"


class DowntimeEnded(DigestLine):
    variant = ""
    kept = ("time", "began")
    time: int
    spent: int
    balance: int
    began: str


class DigestTrouble(DigestLine):
    variant = "ship"
    scares: int
    breakdowns: int
    repaired: int
    rigged: int


class DigestQuiet(DigestLine):
    variant = "quiet"


class DigestAdrift(DigestLine):
    variant = "adrift"
    days: int


class DigestGrounded(DigestLine):
    variant = "grounded"
    days: int


class DigestAirless(DigestLine):
    variant = "airless"
    days: int


class DigestTowed(DigestLine):
    variant = "towed"
    count: int
    cost: int


class DigestTowUnpaid(DigestLine):
    variant = "tow_unpaid"
    price: int


class DigestTowUnordered(DigestLine):
    variant = "tow_unordered"
    price: int


class DigestHeld(DigestLine):
    variant = "held"
    systems: str


class DigestSystemsOut(DigestLine):
    variant = "out"
    systems: str


class DigestRebuilds(DigestLine):
    variant = "rebuild"
    failed: int
    count: int


class DigestIdle(DigestLine):
    variant = "idle"


class DigestWear(DigestLine):
    variant = "wear"
    before: int
    wear: int


class DigestNeglected(DigestLine):
    variant = "neglected"


class DigestShortOfHours(DigestLine):
    variant = "short"
    times: int
    order: int


class DigestOverhaul(DigestLine):
    variant = "overhaul"


class DigestOverdue(DigestLine):
    variant = "overdue"
    what: str
    to: str
    loss: int


class DigestFault(DigestLine):
    variant = "fault"
    name: str
    grade: int
    effect: str


class DigestStuck(DigestLine):
    variant = "stuck"
    job: str
    why: str


class DigestRound(DigestLine):
    variant = "round"
    jumps: int
    calls: int


class DigestCalls(DigestLine):
    variant = "calls"
    calls: int
