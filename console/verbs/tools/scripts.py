"""Running a file of commands."""

import sys
from collections.abc import Iterator
from functools import partial
from io import BufferedIOBase, StringIO
from typing import ClassVar, cast

from msgspec.structs import replace

from console.verbs.dispatch import dispatch
from console.verbs.seat import Progress, Report, Seat, Tool
from console.verbs.tools.steps import Redo, Reroll, Undo
from console.verbs.words import path_of, split
from rules.base import limits
from rules.base.refusal import Refusal
from rules.commands.fields import File
from rules.commands.rolls import Roll
from saves.exchange.user_text import lines_of, text_of

_ANSWERS = (Roll, Undo, Redo, Reroll)
"""Requests that mean the roll or step that the script last saw, and not one from another seat since."""


class RunScript(Tool):
    """Run a file of commands, one a line, or - for standard input. It stops at the first refusal.

    Each is saved before the next begins. Blank lines, and those that start with #, are passed over.
    """

    in_scripts: ClassVar[bool] = False
    file: File

    def perform(self, seat: Seat) -> Report | None:
        return seat.at_length("Running the script", partial(_run, seat.for_script(), self._lines(seat)))

    def _lines(self, seat: Seat) -> Iterator[tuple[str, float]]:
        """The script's lines, each with the share of the script that comes before it."""
        if self.file != "-":
            lines = list(StringIO(text_of(path_of(self.file)), newline=None))
            return ((line, place / len(lines)) for place, line in enumerate(lines))
        if not seat.is_shell:
            raise Refusal("Only the shell has a standard input. Name a file.")
        if sys.stdin is None:
            raise Refusal("Standard input is closed, so there is no script to read.")
        return ((line, 0) for line in lines_of(cast(BufferedIOBase, sys.stdin.buffer), "Standard input"))


def _run(seat: Seat, lines: Iterator[tuple[str, float]], progress: Progress) -> Report | None:
    for number, (line, share) in enumerate(lines, 1):
        try:
            progress(share)
        except Refusal:
            raise Refusal(f"Called off before line {number}. The lines before it are saved.") from None
        try:
            _obey(seat, line.removeprefix("\ufeff").strip())
        except Refusal as refusal:
            raise type(refusal)(f"Line {number}: {refusal}") from None
    if not seat.shown:  # the shell prints as it goes
        return None
    text = "\n".join(each.text.rstrip("\n") for each in seat.shown)
    return Report(text, [each.data for each in seat.shown], wrote=any(each.wrote for each in seat.shown))


def _obey(seat: Seat, line: str) -> None:
    from console.verbs import parser  # a key at the console does without click

    if not line or line.startswith("#"):
        return
    limits.room_for("characters in a line", len(line), 2 * limits.NOTE_LENGTH)
    words = split(line)
    usual = seat.flags
    try:
        request, flags = parser.parse(parser.without_program(words), usual, seat.in_play)
    except parser.Answered as answer:
        seat.show(Report.plain(str(answer)))
        return
    if request is None or (isinstance(request, Tool) and not request.in_scripts):
        raise Refusal("A script cannot open a screen, or run another script.")
    if flags.folder != usual.folder:
        raise Refusal("A script works on one campaign. Give -c before `run`.")
    if not seat.is_shell and (flags.json or flags.gm != usual.gm):
        raise Refusal("In the console, --gm needs the GM view, and --json has no use.")
    seat.flags = flags
    if not isinstance(request, _ANSWERS) and not (isinstance(request, Tool) and request.shell_only):
        seat.catch_up()
    seat.show(dispatch(seat, request))
    seat.flags = replace(usual, folder=seat.flags.folder)
