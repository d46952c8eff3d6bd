"""Foundry VTT exports: finding the actors in the JSON, and the system that each belongs to."""

import json
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.base.refusal import Refusal
from saves.exchange.imports import od6s, twodsix
from saves.exchange.imports.entries import Entry, name_from, reading
from saves.exchange.imports.records import FoundryRecord


class _Sheet(NamedTuple):
    system: str
    types: tuple[str, ...]
    marks: tuple[str, ...]
    """Fields that tell it from another system's actor of the same type. Any one will do."""
    read: Callable[[str, FoundryRecord], Iterator[Entry]]


_SHEETS = (
    _Sheet("od6s", ("starship",), ("interstellar_drive", "cost.value"), od6s.starship),
    _Sheet("od6s", ("character", "npc"), ("attributes.tec", "attributes.mec"), od6s.character),
    _Sheet("twodsix", ("ship",), ("shipValue", "shipStats"), twodsix.ship),
    _Sheet("twodsix", ("traveller",), ("characteristics.intelligence",), twodsix.traveller),
)
_WHAT_WE_READ = "From Foundry, Engine Room reads the ships and characters of the od6s and twodsix systems."
# A title or a Markdown fence may stand above the JSON, and a fence below it.
_START = re.compile(r'^[ \t]*(?:\[\s*)?\{\s*(?:["\'}]|\w+:|\Z)|\A\s*\[\s*[\[\]]', re.M)
_BETWEEN = re.compile(r"[\s`,]*")


def holds_json(text: str) -> bool:
    return bool(_START.search(_plain_spaces(text)))


def read(text: str) -> Iterator[Entry]:
    for document in _documents(_plain_spaces(text)):
        for fields in document if isinstance(document, list) else [document]:
            if isinstance(fields, dict) and isinstance(fields.get("type"), str):
                yield from _actor(FoundryRecord(fields))
            else:
                yield f"This JSON holds something that is not a Foundry actor. {_WHAT_WE_READ}"


def _plain_spaces(text: str) -> str:
    """A terminal pastes the end of each line as CR."""
    return re.sub(r"\r\n?", "\n", text).replace("\ufeff", "").replace("\u00a0", " ")


def _documents(text: str) -> Iterator[object]:
    """A compendium holds one document to a line."""
    start = _START.search(text)
    at = start.start() if start else 0
    while (gap := _BETWEEN.match(text, at)) and gap.end() < len(text):
        try:
            document, at = json.JSONDecoder().raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise Refusal(f"The JSON is broken at {where}. Export the actor again.") from None
        except (RecursionError, ValueError):
            raise Refusal("The JSON is nested too deeply, or holds too long a number, to be read.") from None
        yield document


def _actor(actor: FoundryRecord) -> Iterator[Entry]:
    name = name_from(actor.text("name"))
    with reading(name):
        if sheet := next((sheet for sheet in _SHEETS if _fits(actor, sheet)), None):
            yield from sheet.read(name, actor)
        else:
            yield f"{name} is another system's actor, or another type of actor. {_WHAT_WE_READ}"


def _fits(actor: FoundryRecord, sheet: _Sheet) -> bool:
    system = actor.text("flags.exportSource.system") or actor.text("_stats.systemId") or sheet.system
    marked = any(actor.has(f"system.{mark}") for mark in sheet.marks)
    return system == sheet.system and actor.keyword("type") in sheet.types and marked
