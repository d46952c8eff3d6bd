"""What campaign.json and its volumes hold, and how to tell when they are damaged."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct, field
from msgspec.structs import replace

from rules.base.refusal import Refusal
from rules.model.campaign import Campaign
from rules.model.events import Entry
from saves.storage import database, files, migrations
from saves.storage.database import Tables
from saves.storage.migrations import FORMAT
from saves.storage.patch import Change

CAMPAIGN_FILE = "campaign.json"
TABLES = ("meta", "state", "log", "volumes")
UNSIGNED = "0" * 16
RealTime = Annotated[int, Meta(ge=0, lt=2**34)]
"""When a step was taken, in seconds since 1970. Formats 1 and 2 do not say, and have 0."""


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
    ships: tuple[int | None, int | None] = (None, None)
    """The current ship before and after. It is not in the patch, so that choosing another is no step."""
    format: int = 1
    """The format of the release that wrote it. One log may hold steps of several."""
    by: str = ""
    """The name of the actor who took it."""
    person: int | None = None
    """The actor's id in the crew, if a player took it."""
    tap: str = ""
    """Names the tap that asked for it. Saved with the step, it lets a repeat be known after any restart."""
    at: RealTime = 0


class UndoRow(Struct, frozen=True, omit_defaults=True, tag="undo", tag_field="row"):
    step: int
    below: int
    """The undo row that is next to be redone after this one, or 0."""
    along: tuple[Step, ...] = ()
    """Later hidden steps that could not stand without it, and that come back with it."""
    by: str = ""
    gm: bool = False
    person: int | None = None
    tap: str = ""


Row = Step | UndoRow


class Skimmed(Struct, gc=False):
    """A sealed row's place in the chain. Each subclass adds just what one kind of reading needs."""

    parent: int = 0
    step: int = 0
    """In an undo row, the step that it took back."""
    format: int = 1


class Told(Skimmed, gc=False):
    entries: tuple[Entry, ...] = ()
    patch: Raw = Raw(b"[]")
    """Left as JSON."""
    hidden: bool = False
    at: RealTime = 0


class Changed(Skimmed, gc=False):
    patch: list[Change] = field(default_factory=list)


class Audited(Changed, gc=False):
    label: str | None = None
    """Every step has one."""
    entries: tuple[Entry, ...] = ()


Shape = TypeVar("Shape", bound=Skimmed)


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
    format: int = FORMAT
    """The file's format. The campaign is always in the present one."""


def volumes_of(contents: Contents) -> list[Volume]:
    try:
        return msgspec.convert(list(contents.tables["volumes"].values()), list[Volume])
    except msgspec.ValidationError:
        raise Damaged(f"The list of volumes in {CAMPAIGN_FILE} is garbled.") from None


def campaign_from(state: object) -> Campaign:
    return msgspec.convert(state, Campaign, str_keys=True)


def _present_state(state: object, format: int) -> object:
    for edit in migrations.since(format):
        state = edit.state(state)
    return state


def present_entry(entry: Entry, format: int) -> Entry:
    for edit in migrations.since(format):
        entry = edit.entry(entry)
    return entry


def present_patch(patch: list[Change], format: int) -> list[Change]:
    for edit in migrations.since(format):
        patch = edit.patch(patch)
    return patch


def last_first(step: Changed | Step) -> Iterator[Change]:
    """A step's changes in the present format, in the order in which to take them back."""
    return reversed(present_patch(step.patch, step.format) if step.format < FORMAT else step.patch)


def present_step(step: Step) -> Step:
    """The step as this release would have saved it."""
    if step.format >= FORMAT:
        return step
    command = step.command
    patch = present_patch(step.patch, step.format)
    for edit in migrations.since(step.format):
        command = edit.command(command)
    entries = [present_entry(entry, step.format) for entry in step.entries]
    return replace(step, command=command, patch=patch, entries=entries, format=FORMAT)


def signed(tables: Tables) -> bytes:
    """The checksum covers the file's own bytes, so it does not depend on how a library spells a number."""
    data = database.encode(tables)
    return _with_checksum(data, UNSIGNED, database.digest(data))


def _with_checksum(data: bytes, old: str, new: str) -> bytes:
    return data.replace(f'"checksum":"{old}"'.encode(), f'"checksum":"{new}"'.encode(), 1)


def _is_signed(data: bytes, checksum: str) -> bool:
    return database.digest(_with_checksum(data, checksum, UNSIGNED)) == checksum


def _marks_of(tables: Tables) -> Marks:
    """Also makes sure of the ids, since TinyDB fails on writing to a table with a bad one."""
    marks = msgspec.convert(tables["meta"]["1"], Marks)
    if any(int(id) > marks.last_row for name in TABLES for id in tables[name].keys() - {"1"}):
        raise ValueError
    return marks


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
        # An editor that changed only the spacing has done no harm.
        if not (_is_signed(data, meta["checksum"]) or _is_signed(database.encode(tables), meta["checksum"])):
            raise Damaged(f"{name} has been edited outside Engine Room.")
        tables = database.made_harmless(tables, data)
        format = msgspec.convert(meta["format"], int)
        campaign = campaign_from(_present_state(tables["state"]["1"], format))
        return Contents(data=data, tables=tables, campaign=campaign, marks=_marks_of(tables), format=format)
    except (msgspec.DecodeError, ValueError, LookupError, TypeError, OverflowError, RecursionError) as error:
        if type(error) in (msgspec.DecodeError, UnicodeDecodeError):
            raise Damaged(f"{name} is cut short or garbled.") from None
        raise Damaged(f"{name} is not an Engine Room campaign, or has been edited.") from None


def read(path: Path) -> Contents:
    try:
        return parse(files.read(path), path.name)
    except FileNotFoundError:
        raise Damaged(f"{path.name} is missing.") from None
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {files.cause(error)}.") from None
