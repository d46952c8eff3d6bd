"""The Textual app. It only wires the desk to the screen, threads and timers."""

import gc
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rich.text import Text
from textual.app import ComposeResult

from console.tui import bursts, clipboard
from console.tui.controller import Controller, Start
from console.tui.keymap import Keymap
from console.tui.screen import Console
from console.tui.text.editor import Editor
from console.tui.textual_private import PlainApp
from rules.base.refusal import Refusal
from rules.model.settings import Ruleset
from saves import preferences

_FOLLOW_SECONDS = 0.03


class EngineRoom(PlainApp, inherit_bindings=False, inherit_css=False):
    TITLE = "Engine Room"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, folder: Path | None = None, start: Start = "open", demo_rules: Ruleset = "d6") -> None:
        super().__init__()
        bursts.recognise()
        self.controller = Controller(self)
        self.desk = self.controller.desk
        self._opening = folder, start, demo_rules

    def get_default_screen(self) -> Console:
        self._console = Console(self.controller)
        self.controller.begin(*self._opening)
        try:
            self.desk.keymap = Keymap(preferences.remapped_keys())
        except Refusal as refusal:
            self.desk.notice = f"{refusal} The usual keys are in use.", "warn"
        return self._console

    def compose(self) -> ComposeResult:
        yield Editor()

    def on_mount(self) -> None:
        self.set_interval(_FOLLOW_SECONDS, self._follow)

    def on_ready(self) -> None:
        gc.freeze()  # what exists by now lives to the end, so no key need wait while it is looked over
        # That makes a full collection cheap enough to have often, and only one frees Textual's old rows.
        gc.set_threshold(700, 10, 0)
        gc.enable()

    def on_unmount(self) -> None:
        self.controller.close_campaign()

    def in_background(self, work: Callable[[], None]) -> None:
        def guarded() -> None:
            try:
                work()
            except Refusal as refusal:
                self.soon(partial(self.controller.complain, refusal))

        self.run_worker(guarded, thread=True)

    def soon(self, change: Callable[[], None], seconds: float = 0) -> None:
        """Safe from any thread, where there is no delay."""

        def apply() -> None:
            try:
                change()
            except Refusal as refusal:
                self.controller.complain(refusal)
            self._console.redraw()

        if seconds:
            self.set_timer(seconds, apply)
        else:
            self.call_later(apply)

    def copy_to_clipboard(self, text: str, then: Callable[[bool], None] = lambda _: None) -> None:
        """`then` hears whether the system took it. The terminal is asked too, for SSH, but never answers."""
        super().copy_to_clipboard(text)
        self.in_background(lambda: self.soon(partial(then, clipboard.put(text))))

    def _follow(self) -> None:
        if self.is_running and self.controller.follow():
            self._console.redraw()

    def leave(self) -> None:
        self.desk.close_all()
        self.exit()

    def report_crash(self, error: BaseException | None) -> None:
        """Textual's own report prints local variables, and those may hold the GM's secrets."""
        frames = traceback.extract_tb(error.__traceback__)[-6:] if error else []
        where = "".join(f"\n  {Path(frame.filename).name}:{frame.lineno} in {frame.name}" for frame in frames)
        self.panic(
            Text(f"Engine Room has crashed. Every finished step is saved.\n{type(error).__name__} at{where}")
        )
