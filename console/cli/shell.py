"""What a tool is handed, and what it hands back."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from console.verbs.parser import Answered, Flags, path_of
from rules.base.refusal import Refusal
from rules.base.text import clean
from rules.commands import Command

if TYPE_CHECKING:
    from rules.view import View
    from saves.session import Session, Told

_PLAIN_SIGNS = str.maketrans(
    {"×": "x", "−": "-", "–": "-", "—": "--", "·": "-", "±": "+/-", "…": "..."}
    | {"“": '"', "”": '"', "‘": "'", "’": "'"}
)


class Report(Struct):
    text: str
    data: Any
    """What --json prints."""
    wrote: bool = False
    told: "Told | None" = None
    """The step that it took, if it took one."""

    @classmethod
    def of(cls, answer: Answered) -> "Report":
        return cls(str(answer), {"text": str(answer)})


class Tool(Struct):
    """A verb that is not a move in the game: it shows something, or deals with files."""

    shell_only: ClassVar[bool] = False

    def perform(self, shell: "Shell") -> Report | None:
        raise NotImplementedError


class Shell:
    def __init__(self, flags: Flags, session: "Session | None" = None) -> None:
        self.flags, self._session = flags, session
        self.names_a_campaign = bool(flags.folder or session)
        self._has_saved = False

    def __enter__(self) -> "Shell":
        return self

    def __exit__(self, *_: object) -> None:
        self.let_go()

    def let_go(self) -> None:
        if self._session:
            self._session.close()
        self._session = None

    def move_to(self, folder: Path) -> None:
        """Mean this campaign from now on. It has been announced, so later writes need not say so."""
        self.flags, self.names_a_campaign = replace(self.flags, folder=folder), True

    def end_line(self, usual: Flags) -> None:
        """Between a script's lines: stay with a campaign that was written to, and keep no stale copy."""
        self.flags = replace(usual, folder=self.flags.folder)
        if self._session and self._session.writable:
            self.move_to(self._session.folder)
        else:
            self.let_go()

    def text_of(self, file: str) -> str:
        from saves.storage.files import text_of

        return text_of(path_of(file))

    @property
    def folder(self) -> Path:
        from saves import paths

        folder = self._session.folder if self._session else self.flags.folder or paths.current_campaign()
        if not folder:
            raise Refusal(
                "There is no campaign yet. Start one with `engineroom new`, or try `engineroom demo`."
            )
        return folder

    @property
    def reader(self) -> "Session":
        from saves.session import Session

        self._session = self._session or Session.read(self.folder)
        return self._session

    @property
    def writer(self) -> "Session":
        from saves.session import Session

        if not (self._session and self._session.writable):
            self._session = Session.open(self.folder)
        return self._session

    @property
    def view(self) -> "View":
        return self.reader.view(self.flags.gm)

    def obey(self, request: Struct) -> Report | None:
        assert isinstance(request, Tool | Command)
        report = request.perform(self) if isinstance(request, Tool) else self.do(request)
        if report and report.wrote:  # only now, since a refusal must not change which campaign is meant
            from saves import paths

            paths.remember(self.folder)
            self._has_saved = True
        return report

    def do(self, command: Command) -> Report:
        from console.verbs.tools import steps

        return steps.carry_out(self, command)

    def show(self, report: Report | None) -> None:
        if report is None:
            return
        try:
            self._print(report)
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains on exit
            if isinstance(error, BrokenPipeError) and not self._has_saved:
                raise
            problem = f"output could not be written: {str(error.strerror).lower()}."
            raise Refusal(
                f"That was saved in {self.folder}, but its {problem}" if report.wrote else f"The {problem}"
            ) from None

    def _print(self, report: Report) -> None:
        # Nobody named the campaign, so say which one changed.
        note = clean(f"Saved in {self.folder}") if report.wrote and not self.flags.folder else ""
        if not self.flags.json:
            text = f"{report.text}\n{note}" if note else report.text
            if sys.platform == "win32" and sys.stdout and not sys.stdout.isatty():
                text = text.translate(_PLAIN_SIGNS)  # PowerShell reads a pipe in the console's old code page
        elif note and isinstance(report.data, dict):
            text = _json(report.data | {"campaign": clean(str(self.folder))})
        else:
            text = _json(report.data)
            print(note, end=("\n" if note else ""), file=sys.stderr)
        print(text, end="" if text.endswith("\n") or not text else "\n", flush=True)


def _json(data: object) -> str:
    """In ASCII, which reads the same whatever encoding the reader assumes."""
    return json.dumps(msgspec.to_builtins(data), separators=(",", ":"))
