"""Running a forecast on all cores, with figures as they come."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import closing
from time import monotonic

from console.present import prospects
from rules.base.refusal import Refusal
from rules.model.calendar import DAY
from rules.quotes import forecast
from rules.quotes.forecast import Outlook, Race, Run, simulate
from rules.view import View

_LOT_DAYS = 170
"""Ship-days to run at a time."""
_LONGEST_HERE = 260
"""A run of more days is never made in this process, where it could not be stopped."""
_LOTS_IN_HAND = 2
"""For each worker, so that it need not wait for its next."""
_MOST_CORES = 8
_WORTH_A_POOL = 12_000
_LISTEN_SECONDS = 0.03
_REPORT_SECONDS = 0.25

Lot = tuple[bytes, range]
"""A start, and the numbers of some runs to make from it."""
Steps = Generator[None, None, None]
"""Work on a race, with a pause wherever it can be reported or stopped."""
_Promise = Future[list[list[Run]]]
_Begun = deque[tuple[bytes, _Promise]]
"""Lots that are not yet recorded, each with its start."""


def results(
    view: View, span: int, runs: int | None = None, called_off: Callable[[], bool] = lambda: False
) -> Generator[Outlook, None, None]:
    """Ever better results, ending with the finished forecast, unless it is called off or closed first."""
    race = forecast.race(view, span, runs)
    next_report = 0.0
    had_all_figures = False
    with closing(_steps(race)) as steps:
        while race.wanted and not called_off():
            next(steps)
            is_news = not race.wanted or race.has_all_figures != had_all_figures
            if race.has_figures and (is_news or monotonic() >= next_report):
                yield race.outlook()
                had_all_figures = race.has_all_figures
                next_report = monotonic() + _REPORT_SECONDS


def report(view: View, span: int, runs: int | None) -> tuple[str, dict[str, object]]:
    """The finished forecast, as text and as data."""
    *_, outlook = results(view, span, runs)
    return prospects.text(outlook, view.snapshot), prospects.data(outlook, view.snapshot.words)


def _steps(race: Race) -> Steps:
    days = max(race.span // DAY, 1)
    can_run_here = days <= _LONGEST_HERE
    if can_run_here and race.most_runs * days * len(race.wanted) < _WORTH_A_POOL:
        while race.wanted:
            yield from _run_lot(race, next(_lots(race)))
        return
    workers = min(os.cpu_count() or 1, _MOST_CORES)
    present, *others = race.wanted
    if can_run_here:
        workers = max(workers - 1, 1)
        yield from _run_lot(race, (present, range(1)))
    from console.workers import worker_pool  # slow to import, and the first figures do without it

    try:
        with worker_pool(workers) as pool:
            if can_run_here:
                _send(race, pool, (present, range(0)))  # so that a worker is ready the sooner
                for start in others:  # a run of each, for figures to show at once
                    yield from _run_lot(race, (start, range(1)))
            while race.wanted:
                yield from _share_round(race, pool, workers) if can_run_here else _send_round(race, pool)
    except (OSError, BrokenExecutor) as error:
        raise Refusal(f"The forecast could not run its other processes: {error}") from None


def _lots(race: Race) -> Iterator[Lot]:
    """What is left of this round. The options take turns, so that all soon have figures to show."""
    size = max(_LOT_DAYS * DAY // max(race.span, DAY), 1)
    for first in range(0, max(map(len, race.wanted.values())), size):
        for start, numbers in race.wanted.items():
            if lot := numbers[first : first + size]:
                yield start, lot


def _run_lot(race: Race, lot: Lot) -> Steps:
    start, numbers = lot
    [runs] = simulate([start], race.span, numbers)
    race.record(start, runs)
    yield


def _share_round(race: Race, pool: Executor, workers: int) -> Steps:
    """The workers are kept supplied, and this process makes the other lots between times."""
    waiting = deque(_lots(race))
    begun: _Begun = deque()
    while waiting:
        start, numbers = waiting.popleft()
        in_hand = sum(not future.done() for _, future in begun)
        if in_hand < min(_LOTS_IN_HAND * workers, len(waiting)):
            begun.append((start, _send(race, pool, (start, numbers))))
            continue
        made: _Promise = Future()
        made.set_result(simulate([start], race.span, numbers))
        begun.append((start, made))
        _record_done(race, begun)
        yield
    yield from _collect(race, begun)


def _send_round(race: Race, pool: Executor) -> Steps:
    begun = deque((start, _send(race, pool, (start, numbers))) for start, numbers in _lots(race))
    yield from _collect(race, begun)


def _send(race: Race, pool: Executor, lot: Lot) -> _Promise:
    from console.workers import real_stderr

    start, numbers = lot
    with real_stderr():  # a worker may be started for it
        return pool.submit(simulate, [start], race.span, numbers)


def _collect(race: Race, begun: _Begun) -> Steps:
    while begun:
        _, first = begun[0]
        wait([first], _LISTEN_SECONDS)
        _record_done(race, begun)
        yield


def _record_done(race: Race, begun: _Begun) -> None:
    """In the order that they were begun, whoever finished first."""
    while begun and begun[0][1].done():
        start, future = begun.popleft()
        [runs] = future.result()
        race.record(start, runs)
