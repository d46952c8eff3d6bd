"""Running a forecast on all cores, with figures as they come."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing, redirect_stderr, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from queue import Empty, SimpleQueue
from threading import Thread

from rules.base.refusal import Refusal
from rules.model.calendar import DAY
from rules.predict import forecast
from rules.predict.forecast import Course, Prospect, Run
from rules.view import View

_FIRST_DAYS = 420
"""Ship-days of each option to run here, for figures to show while the other processes start."""
_BATCH_DAYS = 2000
_WORTH_A_POOL = 8000
_LISTEN_SECONDS = 0.03

Batches = Generator[tuple[bytes, list[Run]], None, None]
"""Runs as they come, each lot with the start that it set out from."""


def results(
    view: View, span: int, runs: int = forecast.RUNS, called_off: Callable[[], bool] = lambda: False
) -> Generator[list[Prospect], None, None]:
    """Ever better results, ending with all the runs, unless it is called off or closed first."""
    options = forecast.options(view.game, span)
    # Ships that set out alike share their runs.
    distinct = list({option.start: option for option in options}.values())
    done: dict[bytes, list[Run]] = {option.start: [] for option in distinct}
    so_far: dict[Course, Prospect] = {}
    with closing(_batches(distinct, span, runs, called_off)) as batches:
        for start, batch in batches:
            done[start] += batch
            for option in options:
                if option.start == start:
                    so_far[option] = forecast.summarise(option, done[start], view.campaign.settings.crew_hour)
            if all(done.values()):
                yield [so_far[option] for option in options]


def _batches(options: list[Course], span: int, runs: int, called_off: Callable[[], bool]) -> Batches:
    days = max(span // DAY, 1)
    here = min(_FIRST_DAYS // days, runs)  # none of a long span, since a run here cannot be stopped
    if here and runs * days * len(options) < _WORTH_A_POOL:
        here = runs
    for option in options if here else ():
        batch: list[Run] = []
        for number in range(here):
            if called_off():
                return
            batch += forecast.simulate(option, span, range(number, number + 1))
        yield option.start, batch
    step = max(_BATCH_DAYS // days, 1)
    rest = [range(start, min(start + step, runs)) for start in range(here, runs, step)]
    try:
        if rest and not called_off():
            yield from _in_parallel(options, span, rest, called_off)
    except (OSError, BrokenExecutor) as error:
        raise Refusal(f"The forecast could not run its other processes: {error}") from None


def _in_parallel(
    options: list[Course], span: int, batches: list[range], called_off: Callable[[], bool]
) -> Batches:
    context = get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    finished: SimpleQueue[Future[list[Run]]] = SimpleQueue()
    starts: dict[Future[list[Run]], bytes] = {}
    # Inside a running app stderr has no file descriptor, and starting a process needs one.
    with redirect_stderr(sys.__stderr__):
        pool = ProcessPoolExecutor(min(os.cpu_count() or 1, 8), context, _start_worker, (lifeline,))
    with lifeline, pool, our_end:  # closing our end ends the workers, so the pool has nothing to wait for
        with redirect_stderr(sys.__stderr__):
            for batch in batches:
                for option in options:
                    future = pool.submit(forecast.simulate, option, span, batch)
                    starts[future] = option.start
                    future.add_done_callback(finished.put)
        while starts and not called_off():
            with suppress(Empty):
                future = finished.get(timeout=_LISTEN_SECONDS)
                yield starts.pop(future), future.result()


def _start_worker(lifeline: Connection) -> None:
    """A worker lives only while the other end of this pipe is open, which a killed parent's is not."""

    def end_with_the_lifeline() -> None:
        wait([lifeline])
        os._exit(0)

    gc.disable()  # runs leave no cycles
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer
    Thread(target=end_with_the_lifeline, daemon=True).start()
