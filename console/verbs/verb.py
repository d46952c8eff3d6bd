"""A verb's options are the fields of its struct, and its help is that struct's docstring."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

if TYPE_CHECKING:
    from rules.model.tables.words import Words

ON_OFF = ("on", "off")


class Verb(NamedTuple):
    name: str
    target: str
    """`topic.Class` in rules.commands, or `tools.module.Class` for a tool. It is imported on use."""
    arguments: str = ""
    """The fields that are given by position. One that ends in … takes all the words that are left."""
    example: str = ""
    suggests: Mapping[str, tuple[str, ...] | str] = {}
    """For a field, its words or the name of a list in suggestions.py. By default, the list of its name."""
    explains: Mapping[str, str] = {}
    """For a field, the line of help that a form shows while it is being filled in. Forms keep this order."""

    @property
    def struct(self) -> type[Struct]:
        module, _, name = self.target.rpartition(".")
        package = "console.verbs" if module.startswith("tools.") else "rules.commands"
        return getattr(import_module(f"{package}.{module}"), name)  # type: ignore[no-any-return]

    @property
    def positions(self) -> list[str]:
        return [name.rstrip("…") for name in self.arguments.split()]

    @property
    def help(self) -> str:
        paragraphs = (self.struct.__doc__ or "").split("\n\n")
        return "\n\n".join(" ".join(each.split()) for each in paragraphs).strip()

    def help_in(self, words: "Words") -> str:
        return words.help.get(self.name) or words.with_systems(self.help)

    def summary_in(self, words: "Words") -> str:
        return self.help_in(words).partition("\n")[0].partition(". ")[0].rstrip(".") + "."

    def example_in(self, words: "Words") -> str:
        return words.examples.get(self.name) or words.with_systems(self.example)


def option_name(field: str) -> str:
    """A field named for one of Python's keywords ends in _."""
    return f"--{field.rstrip('_').replace('_', '-')}"
