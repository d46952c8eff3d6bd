"""Kill the real program as it saves. KILLS says how many times."""

import os
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from console.cli import main
from saves import verify
from saves.session import Session
from tests.saves.campaigns import saved, start, volumes

KILLS = int(os.environ.get("KILLS", "12"))
ROUND = [
    *[f"note {'The log fills up. ' * 100}"] * 4,
    "earn 1,000 cargo",
    "damage sensors light",
    "advance 2d --auto",
    "undo",
    "redo",
    "pay 70 fuel --gm",
]
SCRIPT = ROUND * 20
LAST_START = len(SCRIPT) // 2


def files_after_each_line(folder):
    """The dice are seeded, so these are the only campaign.json files that a run may ever leave."""
    files = [saved(folder)]
    for line in SCRIPT:
        assert main(["-c", str(folder), *line.split()]) == 0
        files.append(saved(folder))
    return files


def run_and_kill(folder, lines, chance):
    """Returns how many of the lines were acknowledged."""
    script = folder.with_name("script.txt")
    script.write_text("\n".join(lines))
    words = [sys.executable, "-m", "console", "--json", "-c", str(folder), "run", "-"]
    with (
        script.open() as feed,
        subprocess.Popen(words, stdin=feed, stdout=subprocess.PIPE, cwd=Path(__file__).parents[3]) as process,
    ):
        heard = b"".join(process.stdout.readline() for _ in range(chance.randint(1, 12)))
        time.sleep(chance.uniform(0, 0.015))
        assert process.poll() is None, "it ended before it could be killed"
        process.kill()
        return (heard + process.stdout.read()).count(b"\n")


def test_a_kill_loses_nothing_acknowledged_and_half_applies_nothing(tmp_path, folder):
    start(tmp_path / "unharmed")
    expected = files_after_each_line(tmp_path / "unharmed")
    chance, done, seen = random.Random(8), LAST_START, Counter()
    for _ in range(KILLS):
        if done >= LAST_START:
            shutil.rmtree(folder, ignore_errors=True)
            start(folder)
            done = 0
        sealed, litter = len(volumes(folder)), {*folder.rglob(".*.tmp")}
        done += run_and_kill(folder, SCRIPT[done:], chance)

        assert saved(folder) in expected[done : done + 2]
        assert verify.problems(folder) == []

        unacknowledged = saved(folder) != expected[done]
        done += unacknowledged
        seen["saved but not yet acknowledged"] += unacknowledged
        seen["cut off in the middle of a file"] += bool({*folder.rglob(".*.tmp")} - litter)
        seen["volumes sealed"] += len(volumes(folder)) - sealed
    print(f"\n{KILLS} kills: {dict(seen)}")
    assert seen["volumes sealed"] or KILLS < 12


def lines_of(writer):
    for number in range(2000):
        yield f"earn {number + 1} {writer}"
        yield "advance 1d --auto" if number % 3 else f"note {'The log fills up. ' * 100} --gm"


def writing(folder, writer):
    script, heard = folder.with_name(f"{writer}.txt"), folder.with_name(f"{writer}.out")
    script.write_text("\n".join(lines_of(writer)))
    words = [sys.executable, "-m", "console", "--json", "-c", str(folder), "run", str(script)]
    with heard.open("wb") as output:
        return subprocess.Popen(words, stdout=output, cwd=Path(__file__).parents[3])


def acknowledged(folder, writer):
    return folder.with_name(f"{writer}.out").read_bytes().count(b"\n")


def test_writers_that_are_killed_in_turn_lose_nothing_and_hold_nobody_up(tmp_path):
    chance = random.Random(8)
    for game in range(max(KILLS // 6, 1)):
        start(folder := tmp_path / str(game) / "campaign")
        running = {writer: writing(folder, writer) for writer in ("ann", "bob", "cyd")}
        writers = list(running)
        try:
            while running:
                wanted = {writer: acknowledged(folder, writer) + chance.randint(2, 8) for writer in running}
                while any(acknowledged(folder, writer) < count for writer, count in wanted.items()):
                    assert all(each.poll() is None for each in running.values()), "one ended by itself"
                    time.sleep(0.005)
                time.sleep(chance.uniform(0, 0.015))
                with running.pop(chance.choice(list(running))) as process:
                    process.kill()
        finally:
            for process in running.values():
                process.kill()
                process.wait()

        assert verify.problems(folder) == []
        log = list(Session.open(folder).log())[::-1]
        for writer in writers:
            sums = [entry.amount for entry in log if entry.reason == writer]
            heard = acknowledged(folder, writer)
            assert sums == list(range(1, len(sums) + 1))
            assert (heard + 1) // 2 <= len(sums) <= (heard + 2) // 2
