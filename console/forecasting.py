"""Running a forecast on all cores, with figures as they come."""

import gc
import os
import sys
from collections.abc import Generator, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import redirect_stderr
from multiprocessing import get_context

from rules import forecast
from rules.calendar import DAY
from rules.forecast import Option, Result, Run
from rules.view import View

_FIRST_DAYS = 250
"""Ship-days of each option to run here, for figures to show while the other processes start."""
_BATCH_DAYS = 2000
_WORTH_A_POOL = 8000


def results(view: View, span: int, runs: int = forecast.RUNS) -> Generator[list[Result], None, None]:
    """Ever better results, ending with all the runs. Closing the iterator calls off the rest."""
    options, days = forecast.options(view), max(span // DAY, 1)
    done: list[list[Run]] = [[] for _ in options]

    def so_far() -> list[Result]:
        hour = view.campaign.settings.crew_hour
        return [forecast.summarise(option, each, hour) for option, each in zip(options, done, strict=True)]

    first = runs if runs * days * len(options) < _WORTH_A_POOL else min(max(_FIRST_DAYS // days, 1), runs)
    for option, each in zip(options, done, strict=True):
        each += forecast.simulate(option, span, range(first))
    yield so_far()
    step = max(_BATCH_DAYS // days, 1)
    batches = [range(start, min(start + step, runs)) for start in range(first, runs, step)]
    for index, batch in _in_parallel(options, span, batches):
        done[index] += batch
        yield so_far()


def _in_parallel(options: list[Option], span: int, batches: list[range]) -> Iterator[tuple[int, list[Run]]]:
    if not batches:
        return
    # Runs leave no cycles, so the workers need no collector.
    # Inside a running app stderr has no file descriptor, and starting a process needs one.
    with redirect_stderr(sys.__stderr__):
        pool = ProcessPoolExecutor(min(os.cpu_count() or 1, 8), get_context("spawn"), gc.disable)
        futures = {
            pool.submit(forecast.simulate, option, span, batch): index
            for batch in batches
            for index, option in enumerate(options)
        }
    try:
        for future in as_completed(futures):
            yield futures[future], future.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
