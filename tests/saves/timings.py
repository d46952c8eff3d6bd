"""How long opening and saving take as the log grows: `python -m tests.saves.timings`."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from rules import engine
from rules.commands.money import Earn
from saves.session import Session
from saves.storage.store import SEAL_ROWS, Store
from saves.undo.transaction import Transaction
from tests.saves.campaigns import start

STEP = Earn("1", "odd job")


def grow(folder, rows):
    store = Store.open(folder)
    while store.marks.last_row < rows:
        transaction = Transaction(store)
        for _ in range(SEAL_ROWS):
            outcome = engine.execute(transaction.campaign, STEP)
            transaction.record(STEP, outcome.campaign, outcome.entries)
        store = transaction.commit()


def milliseconds(action, *arguments):
    began = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - began) * 1000


def main(folder):
    start(folder)
    for rows in (0, 10_000, 100_000):
        grow(folder, rows)
        session = Session.open(folder)  # a whole volume's worth, from an empty log to a full one
        times = [
            (milliseconds(session.do, STEP), milliseconds(Session.read, folder)) for _ in range(SEAL_ROWS)
        ]
        saving, opening = map(median, zip(*times, strict=True))
        print(f"{rows:>7,} rows: a command and its save {saving:.1f} ms, opening {opening:.1f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
