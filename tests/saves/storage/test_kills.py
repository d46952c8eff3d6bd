"""Kill the real program as it saves. KILLS says how many times."""

import os
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from console.cli.shell import Shell
from console.verbs import parser
from saves.storage import verify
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
    with Shell(parser.Flags(folder)) as shell:
        for line in SCRIPT:
            request, shell.flags = parser.parse(parser.split(line), parser.Flags(folder))
            shell.obey(request)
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
    start(tmp_path / "unharmed").close()
    expected = files_after_each_line(tmp_path / "unharmed")
    chance, done, seen = random.Random(8), LAST_START, Counter()
    for _ in range(KILLS):
        if done >= LAST_START:
            shutil.rmtree(folder, ignore_errors=True)
            start(folder).close()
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
