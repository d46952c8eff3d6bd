"""A jump to a named place, the places that are remembered, and an edition's way of jumping."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.model.record import Record

_Grade = Annotated[int, Meta(ge=0, le=4)]
_Hours = Annotated[int, Meta(ge=1, le=10_000)]
_Harder = Annotated[int, Meta(ge=0, le=99)]
Mishap = Literal["drive", "hours", "cut-out", "astray", "pests", "system", "collision"]


class Voyage(Record):
    destination: str
    port: _Grade | None
    """None where there is only bare ground."""
    origin: str
    route: int
    """The whole way, in minutes on a ×1 drive."""
    left: int
    """The way that was left when the ship last dropped out, or set off."""
    arrives: int | None = None
    """None while the ship is out of jump."""
    began: int | None = None
    """When the ship last entered jump."""
    multiplier: float = 1.0
    drive: str = ""
    """The id of the drive in use. Empty if the GM let the ship jump without one."""
    awaits_check: bool = False
    """Its rolls are not all made."""
    awaits_plot: bool = False
    """The plot is the first of them."""
    plots: int = 0
    """How many have been tried."""
    plot_dm: int = 0
    """What the plot gives the engineer's check."""
    bad_plot: bool = False
    unrefined: bool = False
    """It burned unrefined fuel."""
    misjump: int = 0
    """Parsecs astray, or 1 for a wrong system where the edition counts none."""
    ends_hard: bool = False
    """The ship takes a hit as it comes out."""
    routine: bool = False
    """It is a leg of downtime's round."""
    parsecs: int = 1
    """How far it goes, where the edition counts that."""

    @property
    def bound_for(self) -> str:
        """Where the jump will end, which after a misjump is not its destination."""
        return "the wrong system" if self.misjump and self.arrives is not None else self.destination

    def way_left(self, clock: int) -> int:
        if self.arrives is None:
            return self.left
        return max(round((self.arrives - clock) / self.multiplier), 1)


class KnownPlace(Record):
    name: str
    port: _Grade | None
    routes: dict[str, int] = {}
    """Minutes on a ×1 drive, by the place at the other end. The latest is last."""
    parsecs: dict[str, int] = {}
    """By the place at the other end."""


class PlotHindrances(Struct, frozen=True, forbid_unknown_fields=True):
    """What each adds to the difficulty of a plot."""

    light: _Harder = 0
    heavy: _Harder = 0
    ionized: _Harder = 0
    no_computer: _Harder = 0


class JumpRules(Struct, frozen=True, forbid_unknown_fields=True):
    """An edition's `jumps` section."""

    hours: _Hours
    air_hours: _Hours
    unpowered_air_hours: _Hours
    round_days: Annotated[int, Meta(ge=1, le=99)]
    tow: Annotated[int, Meta(ge=0, le=10**9)]
    air_runs_out: bool = False
    hour_dice: Annotated[int, Meta(ge=0, le=20)] = 0
    by_route: bool = False
    unrated_backup: Annotated[int, Meta(ge=1, le=99)] = 12
    drops_out: bool = False
    check: Annotated[int, Meta(ge=0, le=99)] = 0
    accurate: int = 8
    bad_drive: int = 0
    known_fault: int = 0
    unrefined: int = 0
    missed_maintenance: int = 0
    by_effect: bool = False
    hours_off: _Hours = 6
    failure_hits: bool = False
    plot_step: Annotated[int, Meta(ge=0, le=6)] = 0
    """Its step on the ladder, or 0 for no plot."""
    plot_per_parsec: int = 0
    plot_harder: PlotHindrances = PlotHindrances()
    plot_minutes: Annotated[int, Meta(ge=1, le=10_000)] = 10
    most_plots: Annotated[int, Meta(ge=1, le=20)] = 10
    no_jump: Annotated[int, Meta(ge=1, le=20)] = 10
    mishaps: Annotated[tuple[Mishap, ...], Meta(min_length=11, max_length=11)] | None = None

    @property
    def least_round_days(self) -> int:
        """The shortest jump of downtime's round. Only where time goes by the route is there a shorter one."""
        return 0 if self.by_route else self.round_days
