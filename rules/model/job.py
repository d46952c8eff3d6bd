"""A job on the schedule, and a wreck to take parts from, as they are saved."""

from typing import Literal

from msgspec import Struct

from rules.model.job_details import Details, JobKind, PartsDetails, ShopDetails
from rules.model.record import Record
from rules.model.ship import Fault, Part

Pace = Literal["usual", "careful", "rushed"]


class HiredTerms(Record):
    """What port hands were paid, apart from the job's own parts."""

    fee: int
    minutes: int
    advance: int = 0
    """For a job that is to follow this one."""
    billed: int = 0
    """What their line of the ledger first came to, or 0 where that is not known."""
    paid: int = 0
    """What that line comes to with its amendments, which a refund is in proportion to."""
    paid_on: int | None = None
    """When that line is dated."""


class QuirkOffer(Record):
    """What a near miss could be taken as, in the minute that it was rolled."""

    fault: Fault
    hits: int
    """How often its system had been hit. Fresh damage ends the offer."""
    turn: int
    """Its place among the offers of that minute."""


class Job(Record, kw_only=True):
    # What it is.
    id: int = 0
    """It has none while it is only a draft."""
    ship: int
    details: Details
    title: str
    craft: str
    """The trade, or other group of skills, that the job calls for."""
    system: str = ""
    """The id of the system that is worked on."""

    # The present try, in person-minutes at its pace.
    work: int
    left: int

    # The roll that ends a try. Stripping a sound system, for one, has none.
    step: int = 0
    """Its rung on the ladder of difficulty, or 0 where there is no check."""
    target: int = 0
    """A target that the GM gave in place of a step."""

    # After a miss.
    time_dice: int = 0
    time_unit: int = 0
    """A retry takes time_dice × time_unit, or the same work again where there are no dice."""
    tries: int = 0
    redo_percent: int = 100
    """How much of a whole try the present one is. A near miss leaves less to do again."""
    quirk: QuirkOffer | None = None

    # Care or haste.
    pace: Pace = "usual"
    pace_minutes: int = 0
    """By how much `work` is longer than a whole try at the usual pace."""
    pace_chosen: bool = False
    """Its pace was picked by hand."""

    # Who does it, and when.
    crew: list[int] = []
    pinned: list[int] = []
    """Those of its crew who were put there by hand."""
    chosen: bool = False
    """Its method was picked by hand."""
    urgent: bool = False
    """It stands ahead of upkeep."""
    port_only: bool = False
    hired: bool = False
    """Port hands do it, with no roll."""
    terms: HiredTerms | None = None

    # The parts that it uses up.
    parts: int = 0
    cache_roll: int = 0
    from_cache: int = 0
    held: list[Part] = []
    unpaid: int = 0
    """The price of the hull plating that it waits for."""

    told_stuck: bool = False
    """A digest has said that it is stuck, so to leave it is now the crew's choice."""

    @property
    def kind(self) -> JobKind:
        return self.details.kind

    @property
    def makes(self) -> list[Part]:
        """The parts that it yields, if any."""
        return self.details.makes if isinstance(self.details, PartsDetails) else []

    @property
    def for_job(self) -> int:
        """The id of the job that waits for its parts, or 0."""
        return self.details.for_job if isinstance(self.details, PartsDetails) else 0

    @property
    def shop(self) -> str:
        """The id of the shop that it cannot go on without, if any."""
        return self.details.shop if isinstance(self.details, ShopDetails) else ""

    @property
    def missing(self) -> int:
        """How many of its parts it still lacks."""
        return self.parts - self.from_cache - len(self.held)

    @property
    def label(self) -> str:
        """Its title, with its pace where that is not the usual."""
        return self.title if self.pace == "usual" else f"{self.title} ({self.pace})"


class Wreck(Record):
    name: str
    ship: int
    undamaged: int
    damaged: int


class Posting(Struct, frozen=True):
    """One line of a plan."""

    job: int
    kind: str
    crew: tuple[int, ...]
    left_out: str = ""
    pace: Pace = "usual"
