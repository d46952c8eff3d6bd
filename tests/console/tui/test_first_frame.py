"""What the console does without until a key asks for it."""

import subprocess
import sys

OPEN = """
import sys
from pathlib import Path

import console.cli.screens
from console.tui.app import EngineRoom

async def leave(pilot):
    await pilot.pause()
    assert pilot.app.desk.snapshot.ship
    pilot.app.exit(list(sys.modules))

print(*EngineRoom(Path(sys.argv[1])).run(headless=True, auto_pilot=leave))
"""
LATER = (
    "click",
    "filelock",
    "aiohttp",
    "console.verbs.table",
    "console.tui.kit.menu",
    "rules.predict.planner",
)


def test_the_first_frame_loads_no_parser_lock_server_dialog_or_planner(freighter):
    done = subprocess.run([sys.executable, "-c", OPEN, freighter], capture_output=True, text=True, check=True)
    assert [name for name in LATER if name in done.stdout.split()] == []
