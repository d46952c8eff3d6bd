"""Tools for scripting."""

import sys
from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from console import grammar
from console.cli.shell import Report, Shell, Tool
from rules import limits
from rules.refusal import Refusal
from rules.text import choose


class Run(Tool):
    """Run a file of commands, one a line, or - for standard input. It stops at the first refusal.

    Each is saved before the next begins. Blank lines, and those that start with #, are passed over.
    """

    shell_only: ClassVar[bool] = True
    file: str

    def perform(self, shell: Shell) -> None:
        lines: Iterable[str] = sys.stdin if self.file == "-" else shell.text_of(self.file).splitlines()
        for number, line in enumerate(lines, 1):
            try:
                self._obey(shell, line.lstrip("\ufeff").strip())
            except grammar.Answered as answer:
                shell.show(Report(str(answer), {"help": str(answer)}))
            except Refusal as refusal:
                raise type(refusal)(f"Line {number}: {refusal}") from None

    @staticmethod
    def _obey(shell: Shell, line: str) -> None:
        if not line or line.startswith("#"):
            return
        limits.room_for("characters in a line", len(line), 2 * limits.NOTE_LENGTH)
        words, usual = grammar.split(line), shell.flags
        request, flags = grammar.parse(words[words[0] == grammar.PROGRAM :], usual)
        if request is None or type(request).__name__ in ("Run", "Demo", "Watch"):
            raise Refusal("A script cannot open a screen, or run another script.")
        if flags.folder != usual.folder:
            raise Refusal("A script works on one campaign. Give -c before `run`.")
        if getattr(request, "shell_only", False):
            shell.let_go()
        shell.flags = flags
        shell.show(shell.obey(request))
        shell.flags = replace(usual, folder=shell.held)  # and so it is named only once


class Completion(Tool):
    """Print the script that completes commands in bash, zsh or fish.

    For bash, put this in ~/.bashrc: eval "$(engineroom completion bash)"
    """

    shell_only: ClassVar[bool] = True
    shell: str

    def perform(self, shell: Shell) -> Report:
        from click.shell_completion import get_completion_class

        kind = get_completion_class(choose("shell", self.shell, ["bash", "zsh", "fish"]))
        assert kind is not None
        script = kind(grammar.ROOT, {}, grammar.PROGRAM, grammar.COMPLETE).source()
        return Report(script, {"script": script})
