"""Everything that a person can do to a campaign, as values.

Sums, spans and names are held as they were typed, and are read in `run`, so that keys, the `:` line and
the shell cannot disagree about them. A command's docstring is its help.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

import msgspec

from rules.refusal import Refusal

if TYPE_CHECKING:
    from rules.game import Game

TOPICS = ("books", "crew", "damage", "faults", "fiat", "market", "parts", "ships", "time", "work", "yard")


class Command(msgspec.Struct, tag=True, omit_defaults=True):
    passes_time: ClassVar[bool] = False

    @property
    def secret(self) -> bool:
        """Whether giving it would show or touch what only the GM may know."""
        return False

    def run(self, game: "Game") -> None:
        raise NotImplementedError


def command_from(saved: dict[str, Any]) -> Command:
    """The command that `msgspec.to_builtins` turned into this."""
    for topic in TOPICS:
        kind = getattr(import_module(f"rules.commands.{topic}"), str(saved.get("type")), None)
        if isinstance(kind, type) and issubclass(kind, Command):
            return msgspec.convert(saved, kind)
    raise Refusal("That step was taken by a command that this release does not have.")
