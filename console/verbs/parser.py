"""From words to a command or tool, by way of click."""

import os
import re
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args, get_origin

import click
from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from console.verbs import slips
from console.verbs.table import SECTIONS, VERBS, Verb, second_words
from rules.base.money import split_sum
from rules.base.refusal import Refusal
from rules.base.text import nearest, parse_total, parse_whole, quoted, unknown

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

PROGRAM = "engineroom"
COMPLETE = "_ENGINEROOM_COMPLETE"
_ABOUT = """A starship engineering console for Star Wars D6 and Traveller.
With no command, it opens the console.

\b
Examples:
  engineroom demo
  engineroom new --rules d6 --name "Bad Penny" --wear 3
  engineroom crew add "Vessa 5D+2"
  engineroom advance 6w --auto
"""
_FLAGS = {
    "--gm": "Show secrets, and act in the GM view.",
    "--json": "Print JSON.",
    "--force": "Do what a rule forbids, as a GM ruling.",
}
_FILES = ("file", "to")
_SUMS = ("--price", "--cost", "--budget", "--quote", "--shares", "--trade-in")
_QUOTED = r""""(?:\\"|[^"])*"|'[^']*'|“[^”]*”"""
_WORD = re.compile(rf"(--[\w-]+=)?((?:{_QUOTED})+)(?=\s|$)|\S+")

Completer = Callable[[Verb, str], list[str]]
"""Gives the words that would suit a verb's field."""


class Flags(Struct, frozen=True):
    folder: Path | None = None
    gm: bool = False
    json: bool = False
    force: bool = False


class Answered(Exception):
    """The words asked only for help or the version, and this is it."""


def split(line: str) -> list[str]:
    """Like a shell, except that an apostrophe or backslash inside a word is just that."""
    return [
        (word[1] or "") + "".join(part[1:-1].replace('\\"', '"') for part in re.findall(_QUOTED, word[2]))
        if word[2]
        else word[0]
        for word in _WORD.finditer(line)
    ]


def parse(words: list[str], given: Flags = Flags()) -> tuple[Struct | None, Flags]:  # noqa: B008
    """The command or tool that the words name, if any."""
    words, flags = take_flags(words, given)
    if words[:1] == ["help"]:
        words = [*words[1:], "--help"]
    try:
        with ROOT.make_context(PROGRAM, words) as context:
            return ROOT.invoke(context), flags
    except click.UsageError as error:
        help = f" See `{error.ctx.command_path} --help`." if error.ctx else ""
        raise Refusal(f"{error.format_message().rstrip('.')}.{help}") from None


def take_flags(words: list[str], given: Flags) -> tuple[list[str], Flags]:
    """These may stand anywhere. Click would find the c of -c inside a sum such as -500cr."""
    folder, on, rest = given.folder, set(), iter(words)
    kept: list[str] = []
    for word in rest:
        name, _, value = word.partition("=")
        if word == "--":
            kept += [word, *rest]
        elif word in _FLAGS:
            on.add(word)
        elif name in ("-c", "--campaign"):
            if not (value := value or next(rest, "")) or value.startswith("--"):
                raise Refusal(f"{name} needs a campaign's folder.")
            folder = path_of(value)
        elif word.startswith("-c") and not kept:
            folder = path_of(word.removeprefix("-c"))
        else:
            kept.append("--help" if word == "-h" else word)
    return kept, Flags(
        folder, given.gm or "--gm" in on, given.json or "--json" in on, given.force or "--force" in on
    )


def path_of(word: str) -> Path:
    """No shell has expanded the ~ in a script, or on the `:` line."""
    if "\0" in word:
        raise Refusal(f"{quoted(word)} cannot be the name of a file.")
    return Path(os.path.expanduser(word))  # noqa: PTH111 (Path's own fails on ~nobody-of-that-name)


def kind_of(field: FieldInfo) -> Any:
    """bool, int, str or tuple."""
    return tuple if get_origin(field.type) is tuple else (get_args(field.type) or [field.type])[0]


def build(verb: Verb, values: dict[str, Any]) -> Struct:
    """The verb's struct, from text. Fields with no value keep their defaults."""
    given = {}
    for field in fields(verb.struct):
        value, kind = values.get(field.name), kind_of(field)
        if value is None or value == ():
            continue
        if kind is not tuple and isinstance(value, tuple):
            value = " ".join(value)
        number = parse_total if field.name == "total" else parse_whole
        try:
            # Python hands over the bytes that it could not decode as these, which only a path can keep.
            if kind is str and field.name not in _FILES and re.search("[\udc80-\udcff]", value):
                raise Refusal("that is not UTF-8 text. Set the terminal to UTF-8.")
            given[field.name] = number(value) if kind is int else value
        except Refusal as refusal:
            raise Refusal(f"{field.name.replace('_', ' ').capitalize()}: {refusal}") from None
    return verb.struct(**given)


def _with_whole_sum(values: dict[str, Any]) -> dict[str, Any]:
    """In `earn 2 million prize money`, the million belongs to the sum and not to the reason."""
    name = "by" if "money".startswith(str(values.get("what")).lower()) else "sum"
    if not (values.get(name) and values.get("reason")):
        return values
    whole, reason = split_sum([values[name], *values["reason"]])
    return values | {name: whole, "reason": " ".join(reason)}


def _with_whole_option_sums(words: list[str]) -> list[str]:
    """The same for `--cost 2 million`, where the million would become part of a name."""
    joined: list[str] = []
    while words and words[0] != "--":
        (option, _, value), word, words = words[0].partition("="), words[0], words[1:]
        following = list(takewhile(lambda each: not each.startswith("--"), words)) if option in _SUMS else []
        if following:
            whole, rest = split_sum([value, *following] if value else following)
            word, words = f"{option}={whole}", rest + words[len(following) :]
        joined.append(word)
    return joined + words


def _answer(text: Callable[[click.Context], str]) -> Callable[[click.Context, click.Parameter, bool], None]:
    def callback(context: click.Context, _: click.Parameter, asked: bool) -> None:
        if asked and not context.resilient_parsing:
            raise Answered(text(context))

    return callback


def _version(_: click.Context) -> str:
    from importlib.metadata import version

    return f"{PROGRAM} {version(PROGRAM)}"


def _asking(name: str, text: Callable[[click.Context], str], help: str) -> click.Option:
    return click.Option(
        [name], is_flag=True, is_eager=True, expose_value=False, callback=_answer(text), help=help
    )


_HELP = _asking("--help", click.Context.get_help, "Show this help.")


class _VerbCommand(click.Command):
    ignore_unknown_options = True  # so that -1 is a number

    def __init__(self, verb: Verb) -> None:
        positions = verb.positions
        by_name = {field.name: field for field in fields(verb.struct)}
        params = [self._argument(verb, by_name[name]) for name in positions]
        params += [self._option(verb, field) for name, field in by_name.items() if name not in positions]
        super().__init__(
            verb.name,
            params=[*params, _HELP],
            callback=lambda **values: build(verb, _with_whole_sum(values)),
            help=verb.help,
            add_help_option=False,
        )
        self.verb = verb

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from console.verbs.suggestions import words_for  # loads the rules, which parsing does not need

        offered = {param.name: words_for(None, self.verb, param.name or "") for param in self.params}
        if rows := [(str(name).upper(), ", ".join(words)) for name, words in offered.items() if words]:
            with formatter.section("Choices"):
                formatter.write_dl(rows)
        formatter.write_paragraph()
        formatter.write_text(f"Any command also takes -c DIR, {', '.join(_FLAGS)}.")
        formatter.write(f"\nExample: {PROGRAM} {self.verb.name} {self.verb.example}".rstrip())

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = [name for param in self.params if isinstance(param, click.Option) for name in param.opts]
        if not ctx.resilient_parsing:
            slips.check_options(self.name or "", args, [*options, *_FLAGS, "--campaign", "-c"])
            args = _with_whole_option_sums(args)
        named_first = re.fullmatch(r"(system|job) \w+", self.verb.arguments)
        if named_first and len(args) > 2 and not any(word.startswith("-") for word in args):
            args = [" ".join(args[:-1]), args[-1]]  # as in `damage life support light`
        return super().parse_args(ctx, args)

    @staticmethod
    def _completer(
        verb: Verb, field: FieldInfo
    ) -> Callable[[click.Context, click.Parameter, str], list[Any]]:
        def complete(context: click.Context, _: click.Parameter, begun: str) -> list[Any]:
            from click.shell_completion import CompletionItem

            if field.name in _FILES:
                return [CompletionItem(begun, type="file")]
            words = [*second_words(verb.name), *context.obj(verb, field.name)]
            return [word for word in words if word.casefold().startswith(begun.casefold())]

        return complete

    def _argument(self, verb: Verb, field: FieldInfo) -> click.Parameter:
        count = -1 if f"{field.name}…" in verb.arguments else 1
        shown = field.name.upper() if field.required else f"[{field.name.upper()}]"
        complete = self._completer(verb, field)
        return click.Argument(
            [field.name], field.required, nargs=count, metavar=shown, shell_complete=complete
        )

    def _option(self, verb: Verb, field: FieldInfo) -> click.Parameter:
        name, kind = f"--{field.name.replace('_', '-')}", kind_of(field)
        if kind is bool:
            return click.Option([name], is_flag=True)
        return click.Option(
            [name],
            required=field.required,
            multiple=kind is tuple,
            metavar="N" if kind is int else "FILE" if field.name == "to" else field.name.upper(),
            help=f"Default: {field.default}." if not field.required and field.default else None,
            shell_complete=self._completer(verb, field),
        )


class _Root(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(dict.fromkeys(name.split()[0] for name in VERBS))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in VERBS:
            return _VerbCommand(VERBS[cmd_name])
        words = second_words(cmd_name)
        return (
            click.Command(cmd_name, params=[click.Argument(["what"], type=click.Choice(words))])
            if words
            else None
        )

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        first, both = args[0].lower(), " ".join(args[:2]).lower()
        name = both if both in VERBS else first
        rest = args[2 if name != first else 1 :]
        if name in VERBS or ctx.resilient_parsing:
            return name, self.get_command(ctx, name), rest
        if not (words := second_words(first)):
            guess = nearest(first, self.list_commands(ctx))
            advice = f"Did you mean {guess}?" if guess else "`--help` lists them."
            raise Refusal(f"There is no command {quoted(args[0])}. {advice}")
        if rest[:1] == ["--help"]:
            raise Answered(
                "\n".join(f"{first} {word:10}{VERBS[f'{first} {word}'].summary}" for word in words)
            )
        if rest:
            raise unknown(f"{first} command", rest[0], words)
        raise Refusal(f"`{first}` needs one of: {', '.join(words)}.")

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, verbs in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(verb.name, verb.summary) for verb in verbs])


ROOT = _Root(
    PROGRAM,
    help=_ABOUT,
    invoke_without_command=True,
    no_args_is_help=False,
    add_help_option=False,
    params=[
        click.Option(["-c", "--campaign"], type=click.Path(), metavar="DIR", help="The campaign's folder."),
        *(click.Option([name], is_flag=True, help=help) for name, help in _FLAGS.items()),
        _asking("--version", _version, "Show the version."),
        _HELP,
    ],
)


def completion_items(words: list[str], begun: str, completer: Completer) -> list["CompletionItem"]:
    """What could follow these words, and starts with what has been begun."""
    from click.shell_completion import CompletionItem, ShellComplete

    try:
        words, _ = take_flags(words, Flags())
    except Refusal:
        return [CompletionItem(begun, type="dir")]  # -c awaits its folder
    return ShellComplete(ROOT, {"obj": completer}, PROGRAM, "").get_completions(words, begun) + [
        CompletionItem(flag, help=help)
        for flag, help in _FLAGS.items()
        if words and begun.startswith("-") and flag.startswith(begun)
    ]


def completions(words: list[str], begun: str, completer: Completer) -> list[str]:
    return [item.value for item in completion_items(words, begun, completer) if item.type == "plain"]
