"""The command line. A command that opens no screen never imports Textual."""

import os
import sys
from contextlib import suppress
from io import TextIOWrapper

from console import grammar
from console.cli.shell import Shell
from console.verbs import Verb
from rules.refusal import Forbidden, Refusal
from rules.text import clean


def main(words: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="")
    if grammar.COMPLETE in os.environ:
        from click.shell_completion import shell_complete

        asked = os.environ[grammar.COMPLETE]
        return shell_complete(grammar.ROOT, {"obj": _words_for}, grammar.PROGRAM, grammar.COMPLETE, asked)
    try:
        return _obey(sys.argv[1:] if words is None else words)
    except grammar.Answered as answer:
        print(answer)
        return 0
    except Refusal as refusal:
        advice = " The GM can force it with --force." * isinstance(refusal, Forbidden)
        print(clean(f"{refusal}{advice}"), file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(
            os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno()
        )  # or Python complains again on its way out
        return 1
    except KeyboardInterrupt:
        return 130


def _obey(words: list[str]) -> int:
    request, flags = grammar.parse(words)
    if request is None:
        from console.cli.screens import Open

        request = Open()
    with Shell(flags) as shell:
        shell.show(shell.obey(request))
    return 0


def _words_for(verb: Verb, field: str) -> list[str]:
    from console.vocabulary import words_for

    view = None
    with suppress(Refusal):
        view = Shell(grammar.Flags()).view
    return words_for(view, verb, field)
