"""Which of a forecast's options get more runs. Clear losers are the dearest to play, and drop out first.

Every decision waits for a whole round, so the result does not depend on who makes the runs, or in what order.
"""

from collections.abc import Sequence
from itertools import permutations, takewhile
from math import ceil, inf, sqrt
from statistics import covariance

from msgspec import Struct

from rules.model import calendar
from rules.model.calendar import DAY
from rules.model.settings import Settings
from rules.predict import forecast
from rules.predict.forecast import Course, Prospect
from rules.predict.luck import Luck
from rules.predict.runs import Run

MOST_RUNS = 200
_LEAST_RUNS = 8
_LEAST_DAYS = 672
"""Ship-days for every option. A short span needs many runs to meet any trouble, and they are cheap."""
_GROWTH = 1.4
_STEADY_RUNS = 24
"""With fewer, an option may not yet have met its rare disasters."""
_CLEAR_ERRORS = 2.0
"""A gap of this many standard errors is not luck."""
_EARLY_GAP = 0.1
"""The share of its total by which an option must also trail, to drop out before its runs are steady."""
_TRIFLE = 0.003
"""A gap of less than this share of the total is too small to choose by."""
_SURER_BY = 3
"""An option whose mean has this many times less variance than its rival's needs no more runs."""
_PRESENT_RUNS = 30
_PRESENT_SHARE = 0.07
_PRESENT_BREAKDOWNS = 0.15
"""The present course's breakdowns are found to within that share, or this many, as a standard error."""


class Outlook(Struct, frozen=True):
    """A forecast as it stands."""

    span: int
    week: int
    """The campaign's week, in minutes."""
    prospects: list[Prospect]
    """The present course comes first."""
    awaited: list[str]
    """The labels of the options that come after those, and have yet to have a run."""
    choices: list[Prospect]
    """The best buy, and then any that cannot be told from it. Empty if all are out of reach."""
    better_out_of_reach: bool
    """An option that lacks the hours or the money would clearly be a better buy."""
    progress: float
    """It is 1 once no run is wanted."""


class Race:
    """Make the runs that are `wanted` and `record` them, until none is.

    If `runs` is given, every option gets that many, and none drops out.
    """

    def __init__(self, courses: list[Course], span: int, settings: Settings, runs: int | None = None) -> None:
        self.span = span
        self._week = calendar.week(settings)
        self.most_runs = runs or MOST_RUNS
        self._crew_hour = settings.crew_hour
        self._progress = 0.0
        self._runs: dict[bytes, list[Run]] = {course.start: [] for course in courses}
        self._entrants = [_Entrant(course, self._runs[course.start]) for course in courses]
        self._contenders = [each for each in self._entrants if not each.course.out_of_reach]
        first_round = runs or min(max(_LEAST_RUNS, _LEAST_DAYS * DAY // max(span, DAY)), MOST_RUNS)
        self.wanted = {start: range(first_round) for start in self._runs}
        """The numbers of the runs to make from each start. Options that set out alike share their runs."""

    def record(self, start: bytes, runs: list[Run]) -> None:
        """The first of the runs wanted from this start. The rest may follow later."""
        self._runs[start] += runs
        self.wanted[start] = self.wanted[start][len(runs) :]
        if not self.wanted[start]:
            del self.wanted[start]
        if not self.wanted:
            self._call_next_round()

    @property
    def has_figures(self) -> bool:
        """Whether the present course has had a run, which an outlook needs."""
        return bool(self._entrants[0].runs)

    @property
    def has_all_figures(self) -> bool:
        return all(self._runs.values())

    def outlook(self) -> Outlook:
        self._add_up()
        begun = list(takewhile(lambda each: each.runs, self._entrants))
        found = {each: forecast.summarise(each.course, each.runs, self._crew_hour) for each in begun}
        contenders = [each for each in self._contenders if each in found]
        ranked = sorted(contenders, key=lambda each: found[each].all_told)
        choices = [found[each] for each in ranked if _is_close(each, ranked[0])]
        self._progress = max(self._progress, self._share_made())  # an option may rejoin the race
        return Outlook(
            span=self.span,
            week=self._week,
            prospects=list(found.values()),
            awaited=[each.course.label for each in self._entrants if each not in found],
            choices=choices,
            better_out_of_reach=any(not _is_close(best, each) for best in ranked[:1] for each in begun),
            progress=self._progress,
        )

    def _share_made(self) -> float:
        """As if every option that is still running will need all its runs."""
        made = sum(map(len, self._runs.values()))
        to_come = sum(self.most_runs - numbers.start for numbers in self.wanted.values())
        return made / (made + to_come)

    def _add_up(self) -> None:
        for each in self._entrants:
            each.add_up(self._crew_hour)

    def _call_next_round(self) -> None:
        self._add_up()
        present = self._entrants[0]
        if not _holds(present.runs):
            self._ask_more(present, _PRESENT_RUNS)
        if not self._contenders:
            return
        leader = min(self._contenders, key=lambda each: each.mean)
        if len(leader.runs) < _STEADY_RUNS:
            self._ask_more(leader, _STEADY_RUNS)
        for rival in self._contenders:
            if rival.runs is not leader.runs and _may_overtake(rival, leader):
                self._settle_gap(rival, leader)

    def _settle_gap(self, rival: "_Entrant", leader: "_Entrant") -> None:
        """The one with fewer runs catches up first, since luck cancels only in the runs that both have."""
        behind, ahead = sorted((rival, leader), key=lambda each: len(each.runs))
        if len(behind.runs) < len(ahead.runs) and _is_vague(behind, ahead):
            self._ask_more(behind, most=len(ahead.runs))
            return
        for one, other in permutations((rival, leader)):
            if _is_vague(one, other):
                self._ask_more(one)

    def _ask_more(self, entrant: "_Entrant", least: int = 0, most: float = inf) -> None:
        count = len(entrant.runs)
        goal = least if count < least else ceil(count * _GROWTH)
        if count < self.most_runs:
            self.wanted.setdefault(entrant.course.start, range(count, int(min(goal, most, self.most_runs))))


class _Entrant:
    def __init__(self, course: Course, runs: list[Run]) -> None:
        self.course = course
        self.runs = runs
        self.totals: Sequence[float] = []
        """Each run's total cost, without its luck."""
        self.mean = 0.0
        self.doubt = 0.0
        """The variance of that mean."""

    def add_up(self, crew_hour: int) -> None:
        if len(self.totals) == len(self.runs):
            return
        luck = Luck(self.runs)
        totals = [self.course.total_cost(run, crew_hour) for run in self.runs]
        self.totals = luck.taken_from(totals)
        self.mean = luck.mean(totals)
        self.doubt = luck.doubt(totals)


def _holds(runs: list[Run]) -> bool:
    """Whether these are enough for the present course's own figures."""
    if len(runs) < _PRESENT_RUNS:
        return False
    counts = [run.breakdowns for run in runs]
    luck = Luck(runs)
    return sqrt(luck.doubt(counts)) <= max(_PRESENT_SHARE * luck.mean(counts), _PRESENT_BREAKDOWNS)


def _may_overtake(rival: _Entrant, leader: _Entrant) -> bool:
    """Whether more runs might yet show the rival to be cheaper by more than a trifle."""
    least_gap = rival.mean - leader.mean - _CLEAR_ERRORS * _error_of_gap(rival, leader)
    if min(len(rival.runs), len(leader.runs)) < _STEADY_RUNS:
        return least_gap < _EARLY_GAP * abs(leader.mean)
    return least_gap < -_TRIFLE * abs(leader.mean)


def _is_vague(one: _Entrant, other: _Entrant) -> bool:
    """Whether runs of the one would do much to settle the gap between them."""
    return len(one.runs) < _STEADY_RUNS or _SURER_BY * one.doubt >= other.doubt


def _is_close(rival: _Entrant, leader: _Entrant) -> bool:
    luck = _CLEAR_ERRORS * _error_of_gap(rival, leader)
    return rival.mean - leader.mean <= max(luck, _TRIFLE * abs(leader.mean))


def _error_of_gap(one: _Entrant, other: _Entrant) -> float:
    """Runs of the same number share their dice, so the luck that they have in common cancels."""
    fewer, more = sorted((len(one.totals), len(other.totals)))
    if fewer == 1:
        return inf
    shared = covariance(one.totals[:fewer], other.totals[:fewer]) / more
    return sqrt(max(one.doubt + other.doubt - 2 * shared, 0))
