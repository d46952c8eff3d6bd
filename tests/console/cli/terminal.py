"""The command line as a user meets it: words go in, and text and an exit status come out."""

import io
import json
import os
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from console.cli import main

ROOT = Path(__file__).parents[3]
FIXTURES = ROOT / "tests" / "fixtures"
INPUTS = FIXTURES / "inputs"
PROGRAM = [sys.executable, "-m", "console"]
CREW = {"d6": "Vessa 5D+2", "traveller": "Vessa 786A9A Engineering-2, Electronics-1"}


def attempt(line):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = main(shlex.split(line) if isinstance(line, str) else line)
    return status, out.getvalue(), err.getvalue()


def run(*lines):
    """Each line must succeed. Returns what the last one printed."""
    for line in lines:
        status, out, err = attempt(line)
        assert status == 0, f"{line}: {err}"
    return out


def data(line):
    return json.loads(run(f"{line} --json"))


def refused(line):
    """The one message, once it is clear that nothing else was printed and no campaign changed."""
    before = saved()
    status, out, err = attempt(line)
    assert (status, out, err.count("\n")) == (1, "", 1), f"{line}: {out}{err}"
    assert saved() == before
    return err


def saved():
    folders = (Path(os.environ["ENGINEROOM_HOME"]), Path.cwd())
    return {path: path.read_bytes() for folder in folders for path in folder.rglob("campaign.json")}


def start(rules="d6", options="--wear 3"):
    run(f"new --rules {rules} --name 'Bad Penny' --seed 4 {options}", ["crew", "add", CREW[rules]])


def environment():
    """For a child process, in which `engineroom` is the one beside this Python."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return os.environ | {"PATH": path, "PYTHONPATH": str(ROOT)}


def spawn(command, **options):
    return subprocess.run(command, env=environment(), capture_output=True, check=False, **options)
