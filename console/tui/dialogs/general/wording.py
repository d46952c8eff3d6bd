"""What each verb's form says, as forms.toml gives it."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct, convert

from rules.base import data_file
from rules.model.settings import Ruleset


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    label: str
    hint: str | None = None
    """Shown beside it. Left out, it is the usual hint for its kind of field."""
    start: str = ""
    """What it holds at first, where the command has no default."""
    offers: str = ""
    """A list in `form_choices.LISTS`, for a field whose kind brings no choices."""


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    """One sentence."""
    ask: dict[str, Question] = {}
    """By the command's name for each, the fields that matter, in order."""
    more: dict[str, Question] = {}
    """Those that wait behind "more"."""
    omit: list[str] = []
    """Those that are of no use in a form."""


@cache
def _file() -> dict[str, Any]:
    return data_file.read(Path(__file__).with_name("forms.toml"))


def wording_of(verb: str, ruleset: Ruleset) -> Wording:
    table = _file()["verbs"][verb]
    for edition in ("d6",) if ruleset == "d6" else ("2d6", ruleset):
        changes = _file()["editions"][edition].get(verb, {})
        table = table | changes | {"ask": table["ask"] | changes.get("ask", {})}
    return convert(table, Wording)


def plain_choice(word: str) -> str:
    return str(_file()["choices"].get(word, word))
