"""Running a forecast on all cores, with figures as they come."""

import gc
import os
import sys
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from contextlib import redirect_stderr
from multiprocessing import get_context

from rules import forecast
from rules.calendar import DAY
from rules.forecast import Option, Result, Run
from rules.refusal import Refusal
from rules.view import View

_FIRST_DAYS = 420
"""Ship-days of each option to run here, for figures to show while the other processes start."""
_BATCH_DAYS = 2000
_WORTH_A_POOL = 8000


def results(view: View, span: int, runs: int = forecast.RUNS) -> Generator[list[Result], None, None]:
    """Ever better results, ending with all the runs. Closing the iterator calls off the rest."""
    options, days = forecast.options(view, span), max(span // DAY, 1)
    # Ships that set out alike share their runs.
    distinct = list({option.start: option for option in options}.values())
    done: dict[bytes, list[Run]] = {option.start: [] for option in distinct}
    so_far: dict[Option, Result] = {}

    def add(start: bytes, batch: list[Run]) -> None:
        done[start] += batch
        for option in options:
            if option.start == start:
                so_far[option] = forecast.summarise(option, done[start], view.campaign.settings.crew_hour)

    first = runs if runs * days * len(distinct) < _WORTH_A_POOL else min(max(_FIRST_DAYS // days, 1), runs)
    for option in distinct:
        add(option.start, forecast.simulate(option, span, range(first)))
    yield [so_far[option] for option in options]
    step = max(_BATCH_DAYS // days, 1)
    batches = [range(start, min(start + step, runs)) for start in range(first, runs, step)]
    try:
        for start, batch in _in_parallel(distinct, span, batches):
            add(start, batch)
            yield [so_far[option] for option in options]
    except (OSError, BrokenExecutor) as error:
        raise Refusal(f"The forecast could not run its other processes: {error}") from None


def _in_parallel(options: list[Option], span: int, batches: list[range]) -> Iterator[tuple[bytes, list[Run]]]:
    if not batches:
        return
    # Runs leave no cycles, so the workers need no collector.
    # Inside a running app stderr has no file descriptor, and starting a process needs one.
    with redirect_stderr(sys.__stderr__):
        pool = ProcessPoolExecutor(min(os.cpu_count() or 1, 8), get_context("spawn"), gc.disable)
        futures = {
            pool.submit(forecast.simulate, option, span, batch): option.start
            for batch in batches
            for option in options
        }
    try:
        for future in as_completed(futures):
            yield futures[future], future.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
