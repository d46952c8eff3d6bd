"""What campaign.json and its volumes hold, and how to tell when they are damaged."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from rules.events import Entry
from rules.refusal import Refusal
from rules.state import Campaign
from saves import database
from saves.database import Tables
from saves.files import cause
from saves.patch import Change

FORMAT = 1
CAMPAIGN_FILE = "campaign.json"


class Damaged(Refusal):
    """A file cannot be trusted. It is left as it is."""


class Step(Struct, frozen=True, omit_defaults=True, tag="step", tag_field="row"):
    """A command that was carried out."""

    parent: int
    """The row of the step before it. Following these from the head gives the log, less what was undone."""
    label: str
    command: dict[str, Any]
    patch: list[Change]
    entries: list[Entry]
    gm: bool = False
    hidden: bool = False
    """It left nothing that players could see."""
    forced: bool = False
    founding: bool = False
    rerolls: int = 0


class Undo(Struct, frozen=True, tag="undo", tag_field="row"):
    step: int
    below: int
    """The undo row that is next to be redone after this one, or 0."""


Row = Step | Undo


class Marks(Struct):
    head: int = 0
    redo: int = 0
    last_row: int = 0


class Volume(Struct, frozen=True):
    """A sealed file of older rows."""

    first: int
    last: int
    digest: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]

    @property
    def name(self) -> str:
        return f"{self.first:08}-{self.last:08}-{self.digest}.json"


class Contents(Struct):
    data: bytes
    tables: Tables
    campaign: Campaign
    marks: Marks


def campaign_from(state: object) -> Campaign:
    return msgspec.convert(state, Campaign, str_keys=True)


def checksum(tables: Tables) -> str:
    marks = {key: value for key, value in tables["meta"]["1"].items() if key != "checksum"}
    return database.digest(msgspec.json.encode([marks, tables["state"], tables["log"], tables["volumes"]]))


def parse(data: bytes, name: str = CAMPAIGN_FILE) -> Contents:
    if not data.strip():
        raise Damaged(f"{name} is empty.")
    try:
        tables = database.decode(data)
        meta = tables["meta"]["1"]
        if meta["format"] > FORMAT:
            raise Damaged(
                f"{name} has format {meta['format']:.0f}, from a newer Engine Room. Upgrade to open it."
            )
        if meta["checksum"] != checksum(tables):
            raise Damaged(f"{name} has been edited outside Engine Room.")
        tables = database.made_harmless(tables, data)
        return Contents(data, tables, campaign_from(tables["state"]["1"]), msgspec.convert(meta, Marks))
    except (msgspec.ValidationError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise Damaged(f"{name} is not an Engine Room campaign, or has been edited.") from None
    except (msgspec.DecodeError, UnicodeError):
        raise Damaged(f"{name} is cut short or garbled.") from None


def read(path: Path) -> Contents:
    try:
        return parse(path.read_bytes(), path.name)
    except FileNotFoundError:
        raise Damaged(f"{path.name} is missing.") from None
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {cause(error)}.") from None
