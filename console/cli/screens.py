"""Tools that open a screen. Only here is Textual imported."""

import os
import sys
from pathlib import Path
from typing import ClassVar, Literal

from console.cli.shell import Report, Shell, Tool
from rules.base.refusal import Refusal
from saves import paths
from saves.session import Session


def _on_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _last_campaign() -> Path | None:
    try:
        return paths.current_campaign()
    except Refusal:
        if paths.known_campaigns():
            raise
        return None  # there is no other to choose, so the console begins afresh


def _launch(shell: Shell, start: Literal["open", "demo", "watch", "follow"]) -> None:
    if not _on_a_terminal():
        raise Refusal("The console needs a terminal. `engineroom --help` lists what works without one.")
    # Textual reads these on import. Its defaults make Escape lag, and hold a repaint back for up to 16 ms.
    os.environ.setdefault("ESCDELAY", "25")
    os.environ.setdefault("TEXTUAL_FPS", "500")
    from console.tui.app import EngineRoom

    folder = None if start == "demo" else shell.flags.folder or _last_campaign()
    app = EngineRoom(folder, start)
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)


class Open(Tool):
    """Open the console."""

    def perform(self, shell: Shell) -> None:
        _launch(shell, "open")


class Demo(Tool):
    """Open the console on a ship that is already in trouble. It never touches a real campaign."""

    shell_only: ClassVar[bool] = True

    def perform(self, shell: Shell) -> Report | None:
        if _on_a_terminal() and not shell.flags.json:
            _launch(shell, "demo")
            return None
        from console import demo
        from console.verbs.tools.reports import Status

        with demo.session() as session:
            return Status().perform(Shell(shell.flags, session))


class Watch(Tool):
    """Follow the campaign on a second screen. It cannot write, and never shows a secret.

    It goes with the console to another campaign, unless -c names one.
    """

    shell_only: ClassVar[bool] = True

    def perform(self, shell: Shell) -> None:
        Session.read(shell.folder)  # a refusal belongs in the shell, before any screen
        _launch(shell, "watch" if shell.flags.folder else "follow")
