"""Running a file of commands."""

import sys
from typing import ClassVar

from console.cli.shell import Report, Shell, Tool
from console.verbs import parser
from rules.base import limits
from rules.base.refusal import Refusal


class Run(Tool):
    """Run a file of commands, one a line, or - for standard input. It stops at the first refusal.

    Each is saved before the next begins. Blank lines, and those that start with #, are passed over.
    """

    shell_only: ClassVar[bool] = True
    file: str

    def perform(self, shell: Shell) -> None:
        if self.file == "-" and sys.stdin is None:
            raise Refusal("Standard input is closed, so there is no script to read.")
        source = sys.stdin.buffer if self.file == "-" else [shell.text_of(self.file).encode()]
        lines = (line for piece in source for line in piece.splitlines())
        for number, line in enumerate(lines, 1):
            try:
                self._obey(shell, line.decode("utf-8-sig").strip())
            except parser.Answered as answer:
                shell.show(Report.of(answer))
            except UnicodeDecodeError:
                raise Refusal(f"Line {number} is not UTF-8 text.") from None
            except Refusal as refusal:
                raise type(refusal)(f"Line {number}: {refusal}") from None

    @staticmethod
    def _obey(shell: Shell, line: str) -> None:
        if not line or line.startswith("#"):
            return
        limits.room_for("characters in a line", len(line), 2 * limits.NOTE_LENGTH)
        words, usual = parser.split(line), shell.flags
        request, flags = parser.parse(words[words[0] == parser.PROGRAM :], usual)
        if request is None or type(request).__name__ in ("Run", "Demo", "Watch"):
            raise Refusal("A script cannot open a screen, or run another script.")
        if flags.folder != usual.folder:
            raise Refusal("A script works on one campaign. Give -c before `run`.")
        if getattr(request, "shell_only", False):
            shell.let_go()
        shell.flags = flags
        shell.show(shell.obey(request))
        shell.end_line(usual)
