"""What saving, undoing and opening cost as a campaign grows: `python -m tests.saves.timings`."""

import time
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from console.verbs import parser, words
from rules import engine
from rules.commands.books.money import Pay
from saves.session import Session
from saves.storage.store import SEAL_ROWS, Store
from saves.undo.transaction import Transaction

USUAL = {"rows": 1_000, "charges": 4, "people": 5, "jobs": 4, "ships": 1}
CAMPAIGNS = {
    "Usual": USUAL,
    **{f"10× {what}": USUAL | {what: 10 * count} for what, count in USUAL.items()},
    "10× everything": {what: 10 * count for what, count in USUAL.items()},
    "100× rows": USUAL | {"rows": 100 * USUAL["rows"]},
}
STEP = Pay("5", "fees")


def lines(rows, charges, people, jobs, ships):
    yield "earn 900,000,000"
    for n in range(ships):
        yield from (f"ship add light-freighter --name Ship{n}", f"ship Ship{n}", "mortgage --paid 10")
    for n in range(charges):
        yield f"regular pay 100 cost{n} --every {7 + n}d"
        yield f"loan take 1,000 --from Lender{n} --due 9y --interest 1 --monthly"
    yield from (f"crew add Hand{n} 4D" for n in range(people))
    yield from (f"upgrade add Gadget{n} --difficulty 15 --hours 200 --cost 10" for n in range(jobs))
    yield from ["earn 5 odd job"] * rows


def build(folder, sizes):
    transaction = Transaction(Store.blank(folder, engine.new_campaign("d6", 1)))
    folder.mkdir()
    commands = cache(lambda line: parser.parse(words.split(line))[0])
    for count, command in enumerate(map(commands, lines(**sizes)), 1):
        outcome = engine.execute(transaction.campaign, command)
        transaction.record(command, outcome.campaign, outcome.entries)
        if count % SEAL_ROWS == 0:
            transaction = Transaction(transaction.commit())
    transaction.commit()


def milliseconds(action, *arguments):
    """Of CPU time, so without the wait for the disk."""
    began = time.process_time()
    action(*arguments)
    return (time.process_time() - began) * 1000


def row_for(folder):
    megabytes = (
        sum(path.stat().st_size for path in (folder / "campaign.json", *folder.glob("history/*"))) / 1e6
    )
    session = Session.open(folder)
    times = [  # a whole volume's worth of rows, from an empty log to a full one
        (milliseconds(session.do, STEP), milliseconds(session.undo), milliseconds(Session.read, folder))
        for _ in range(SEAL_ROWS // 2)
    ]
    return [*(f"{median(each):.1f}" for each in zip(*times, strict=True)), f"{megabytes:.2f}"]


def main(scratch):
    print("| Campaign | A command and its save, ms | Undo, ms | Opening, ms | Files, MB |")
    print("|---|--:|--:|--:|--:|")
    for place, (name, sizes) in enumerate(CAMPAIGNS.items()):
        build(folder := scratch / str(place), sizes)
        print("|", " | ".join([name, *row_for(folder)]), "|", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
