"""Tab completion in bash, zsh, fish and PowerShell."""

import re
from contextlib import suppress
from functools import partial
from typing import ClassVar

from click.shell_completion import ShellComplete, get_completion_class

from console.cli.shell import Report, Shell, Tool
from console.verbs import parser
from console.verbs.table import Verb
from rules.base.refusal import Refusal
from rules.base.text import choose


class Completion(Tool):
    """Print the script that completes commands in bash, zsh, fish or powershell.

    For bash, put this in ~/.bashrc: eval "$(engineroom completion bash)"
    """

    shell_only: ClassVar[bool] = True
    shell: str

    def perform(self, shell: Shell) -> Report:
        script = _script(_dialect(self.shell))
        return Report(script, {"script": script})


def answer(asked: str) -> str:
    """What that script reads back on a Tab. It asks with a word such as bash_complete."""
    name, _, step = asked.partition("_")
    dialect = _dialect(name)
    if step == "source":
        return _script(dialect)
    words, begun = dialect.get_completion_args()
    items = parser.completion_items(words, begun, partial(_words_for, words))
    for item in items:
        # Zsh and fish quote for themselves. The `read` in bash's script undoes one level of it.
        if name == "bash" and item.type == "plain":
            item.value = re.sub(r"[^\w.+-]", lambda sign: "\\" * 3 + sign[0], item.value)
        elif name == "powershell" and item.type == "plain" and re.search(r"[^\w.+-]", item.value):
            item.value = "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", item.value) + "'"
    return "\n".join(map(dialect.format_completion, items))


def _script(dialect: ShellComplete) -> str:
    """Zsh has no compdef until compinit has run, and a new ~/.zshrc does not run it."""
    start_up = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i; }"
    return dialect.source().replace("\n    compdef ", f"\n    {start_up}\n    compdef ")


def _dialect(name: str) -> ShellComplete:
    kind = get_completion_class(choose("shell", name, ["bash", "zsh", "fish", "powershell"]))
    assert kind is not None
    return kind(parser.ROOT, {}, parser.PROGRAM, parser.COMPLETE)


def _words_for(words: list[str], verb: Verb, field: str) -> list[str]:
    from console.verbs.suggestions import words_for

    view = None
    with suppress(Refusal):
        view = Shell(parser.take_flags(words, parser.Flags())[1]).view
    return words_for(view, verb, field)
