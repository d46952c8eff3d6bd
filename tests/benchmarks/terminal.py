"""A program in a real pty, timed from outside (Linux). The terminal's own drawing is not counted."""

import fcntl
import os
import re
import select
import struct
import subprocess
import termios
from pathlib import Path
from time import perf_counter

KEYS = {"up": "\x1b[A", "down": "\x1b[B", "tab": "\t", "enter": "\r", "escape": "\x1b", "space": " "}
_ESCAPES = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")


def megabytes(process):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1024


class Terminal:
    def __init__(self, command, size=(120, 36), env=None):
        self._master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        self._since = perf_counter()
        self._child = subprocess.Popen(
            list(map(str, command)),
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | (env or {}),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(slave)
        self._drawn = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._child.kill()
        self._child.wait()
        os.close(self._master)

    def _read(self, timeout):
        ready = select.select([self._master], [], [], timeout)[0]
        self._drawn += os.read(self._master, 1 << 16) if ready else b""
        return bool(ready)

    def send(self, key):
        self._drawn, self._since = b"", perf_counter()
        os.write(self._master, KEYS.get(key, key).encode())

    def paste(self, text):
        self.send(f"\x1b[200~{text}\x1b[201~")

    def until(self, *texts):
        """Milliseconds from the start, or the last key, until all of these have been drawn."""
        while not all(text.encode() in _ESCAPES.sub(b"", self._drawn) for text in texts):
            if not self._read(60):
                raise TimeoutError(texts)
        return (perf_counter() - self._since) * 1000

    def settle(self, quiet=0.1, patience=3):
        """Milliseconds until the last byte before a silence."""
        last = self._since
        while self._read(quiet if self._drawn else patience):
            last = perf_counter()
        return (last - self._since) * 1000

    def press(self, key, quiet=0.1):
        self.send(key)
        return self.settle(quiet)

    def megabytes(self):
        return megabytes(self._child.pid)

    def cpu_seconds(self):
        fields = Path(f"/proc/{self._child.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
