"""Opening a screen. Only here is Textual imported."""

import os
import sys
from pathlib import Path

from console.verbs.seat import Screen
from rules.base.refusal import Refusal
from saves import paths


def on_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _last_campaign() -> Path | None:
    try:
        return paths.current_campaign()
    except Refusal:
        if paths.known_campaigns():
            raise
        return None  # there is no other to choose, so the console begins afresh


def launch(screen: Screen, named: Path | None) -> None:
    if not on_a_terminal():
        raise Refusal("The console needs a terminal. `engineroom --help` lists what works without one.")
    # Textual reads these on import. Its defaults make Escape lag, and hold a repaint back for up to 16 ms.
    os.environ.setdefault("ESCDELAY", "25")
    os.environ.setdefault("TEXTUAL_FPS", "500")
    from console.tui.app import EngineRoom
    from console.tui.second_screen import demo_of

    folder = None if demo_of(screen) else named or _last_campaign()
    app = EngineRoom(folder, screen)
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
