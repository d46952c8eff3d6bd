"""The stations' server in a process of its own, so that no phone can slow the console's keys.

It serves until its input closes, which the system sees to even when the console is killed.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import json

from rules.base.refusal import Refusal

_LISTENING = b"listening\n"


@contextmanager
def hosted(folder: Path, lan: bool, port: int, url: str | None) -> Iterator[None]:
    # With -P and this path, it is our own code that runs, whatever the current folder holds.
    command = [sys.executable, "-P", "-m", __name__, json.encode([lan, port, url]).decode(), str(folder)]
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=env) as server:
        assert server.stdout
        if (answer := server.stdout.readline()) != _LISTENING:
            raise Refusal(answer.decode() or "The server did not start. `engineroom serve` will say why.")
        yield


def _answer(line: bytes) -> None:
    sys.stdout.buffer.write(line)
    sys.stdout.buffer.flush()


def _serve(address: str, folder: str) -> None:
    from console.web.stations import Stations

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        stations = Stations(Path(folder), *json.decode(address, type=tuple[bool, int, str | None]))
        stations.start()
    except Refusal as refusal:
        _answer(str(refusal).encode(errors="replace"))
        return
    try:
        _answer(_LISTENING)
        sys.stdin.buffer.read()
    finally:
        stations.stop()


if __name__ == "__main__":
    _serve(*sys.argv[1:])
