"""The command line. A command that opens no screen never imports Textual."""

import os
import sys
from io import TextIOWrapper

from console.cli.shell import Shell
from console.verbs.seat import Report
from console.verbs.words import COMPLETE, Flags, take_flags
from rules.base.refusal import Forbidden, Refusal
from rules.base.text import clean


def main(words: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="")
    try:
        if asked := os.environ.get(COMPLETE):
            from console.cli import completion

            print(completion.answer(asked))
        else:
            _obey(sys.argv[1:] if words is None else words)
    except Forbidden as refusal:
        return _complain(f"{refusal} The GM can force it with --force.")
    except Refusal as refusal:
        return _complain(str(refusal))
    except BrokenPipeError:
        return 1
    except OSError as error:
        return _complain(f"{error.strerror}: {error.filename}" if error.filename else f"{error.strerror}.")
    except KeyboardInterrupt:
        return 130
    return 0


def _complain(message: str) -> int:
    print(clean(message), file=sys.stderr)
    return 1


def _obey(words: list[str]) -> None:
    command, flags = take_flags(words, Flags())
    shell = Shell(flags)
    if not command:
        shell.open_screen("open")
        return
    if command == ["demo"] and shell.has_a_screen():
        shell.open_demo("d6")
        return
    from console.verbs import parser  # the console starts without click and the table of verbs
    from console.verbs.dispatch import dispatch

    try:
        request, _ = parser.parse(words, in_play=shell.in_play)
    except parser.Answered as answer:
        shell.show(Report.plain(str(answer)))
        return
    if request is None:
        shell.open_screen("open")
    else:
        shell.show(dispatch(shell, request))
