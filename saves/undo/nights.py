"""Game nights. A marked one runs to the next mark, and an unmarked one to the next long break in play.

Downtime that a past night ends with is no part of it, and has a recap of its own.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain, pairwise
from typing import NamedTuple

import msgspec

from rules.base.refusal import Refusal
from rules.base.text import clean
from rules.events.books import Amended, Earned, NightMarked, NightTitled, Paid, RegularSumChanged
from rules.events.digest import DowntimeEnded
from rules.events.fuel import AboutFilling
from rules.events.time import OrdersGiven
from rules.events.voyages import Arrived
from rules.model.campaign import Campaign
from rules.model.events import Entry
from saves.storage import database, format, patch
from saves.storage.format import Changed, Damaged, Step, Told
from saves.storage.migrations import FORMAT
from saves.storage.store import Store
from saves.undo import journal, log

BREAK = 6 * 60 * 60
"""The seconds without a step that end a sitting."""
_BOOKKEEPING = (NightMarked, Earned, Paid, Amended, RegularSumChanged, OrdersGiven, AboutFilling)
"""What a GM may enter around downtime, with no game being played."""


class Night(NamedTuple):
    name: str
    """What it is asked for by: a marked night's number, or the real date of an unmarked one."""
    title: str
    date: str
    """The game's date as it began."""


class _Downtime(NamedTuple):
    step_before: int
    opening: Entry
    """It stands for the moment at which it began."""


class _Sitting:
    """Steps with no mark and no long break between them. It is filled in from its end."""

    def __init__(self, last_step: int) -> None:
        self.last_step = last_step
        self.step_before = 0
        self.began = 0
        self.mark: Entry | None = None
        self.opening: Entry | None = None
        """The last public entry before it, or failing that its own first."""
        self.reached = ""
        self.title = ""
        """The last that was given during it."""
        self.was_played = False
        """Whether it holds more than downtime and bookkeeping."""
        self.downtime: _Downtime | None = None
        """The first that no play follows."""

    def take_in(self, step: Told | Step, told: list[Entry]) -> None:
        self.step_before = step.parent
        self.began = step.at
        if not self.was_played:
            self._seek_play(step, told)
        for entry in reversed(told):
            self.opening = entry
            if entry.kind == NightMarked.kind:
                self.mark = entry
            elif entry.kind == NightTitled.kind:
                self.title = self.title or str(entry.facts.get("title", ""))
            elif entry.tells_of(Arrived) and not self.reached:
                self.reached = str(entry.facts.get("destination", ""))

    def _seek_play(self, step: Told | Step, told: list[Entry]) -> None:
        digest = next((each for each in told if each.tells_of(DowntimeEnded)), None)
        if digest and "time" in digest.facts and "began" in digest.facts:  # older logs give neither
            began = digest.clock - int(digest.facts["time"])
            self.downtime = _Downtime(step.parent, Entry(began, str(digest.facts["began"]), digest.kind, ""))
        else:
            self.was_played = not all(each.tells_of(*_BOOKKEEPING) for each in told)


def listed(store: Store) -> list[Night]:
    """Every night that has a recap, oldest first. Nothing in it is secret."""
    return [night for night, _, _ in _nights(store)]


def at_end_of(store: Store, name: str | None) -> tuple[Campaign, Iterator[Entry]]:
    """The campaign and its log as that night left them. The log's latest mark, if any, is where it began.

    With no name, it is tonight: all since the last mark, or the last sitting if no night was ever marked.
    """
    first, last = _tonight(store) if name is None else _named(store, name)
    campaign = _taken_back(store, last.last_step)
    stretches = journal.stretches(store, Told, head=last.last_step)
    if first.mark or not (first.step_before and first.opening):
        return campaign, log.told_in(stretches, campaign)
    stand_in = Entry(first.opening.clock, first.opening.date, NightMarked.kind, "")
    return campaign, log.told_in(_marked(stretches, first.step_before, stand_in), campaign)


def _marked(
    stretches: Iterable[Iterable[Told | Step] | Damaged], step_before: int, mark: Entry
) -> Iterator[list[Told | Step] | Damaged]:
    """The same steps, as if a mark had been made after this one."""
    for steps in stretches:
        if isinstance(steps, Damaged):
            yield steps
            continue
        for step in steps:
            yield [step]
            if step.parent == step_before:
                yield [Told(format=FORMAT, entries=(mark,))]


def _tonight(store: Store) -> tuple[_Sitting, _Sitting]:
    sittings = _sittings(store)
    last = next(sittings)
    return next((each for each in chain([last], sittings) if each.mark), last), last


def _named(store: Store, name: str) -> tuple[_Sitting, _Sitting]:
    for night, first, last in _nights(store):
        if night.name == name:
            return first, last
    raise Refusal(f"There is no night {clean(name)}. `export recap --night list` lists them.")


def _nights(store: Store) -> Iterator[tuple[Night, _Sitting, _Sitting]]:
    """Each with its first and last sittings. Night 0 is whatever came before the first mark."""
    sittings = list(_sittings(store))[::-1]
    marks = [place for place, each in enumerate(sittings) if each.mark]
    dates: Counter[str] = Counter()
    for number, (start, end) in enumerate(pairwise([0, *marks, len(sittings)])):
        own = sittings[start:end] or [_Sitting(sittings[0].step_before)]
        first = own[0]
        given = next((each.title for each in reversed(own) if each.title), "")
        if given and (first.mark or len(own) == 1):
            title = given
        elif first.mark:
            title = str(first.mark.facts.get("title", first.mark.text))
        else:
            title = "Before the first mark" if marks else "All so far"
        night = Night(str(number), title, _date(first))
        yield from _parted(night, own, is_over=number < len(marks))
        # Before the first mark and since the last, the GM may not have been marking at all.
        if len(own) > 1 and number in (0, len(marks)):
            for each in own:
                yield from _parted(_unmarked(each, dates), [each], is_over=each is not sittings[-1])


def _parted(
    night: Night, own: list[_Sitting], *, is_over: bool
) -> Iterator[tuple[Night, _Sitting, _Sitting]]:
    """The night, and then any downtime that followed its play."""
    downtime = _after_play(own) if is_over else None
    if not downtime:
        yield night, own[0], own[-1]
        return
    yield night, own[0], _Sitting(downtime.step_before)
    rest = _Sitting(own[-1].last_step)
    rest.step_before = downtime.step_before
    rest.opening = downtime.opening
    yield Night(f"{night.name}-downtime", "Downtime", _date(rest)), rest, rest


def _after_play(sittings: list[_Sitting]) -> _Downtime | None:
    downtime = None
    for each in reversed(sittings):
        downtime = each.downtime or downtime
        if each.was_played:
            return downtime
    return None


def _unmarked(sitting: _Sitting, dates: Counter[str]) -> Night:
    """`dates` counts the names that are taken, since a day may see two sittings."""
    if sitting.began:
        began = datetime.fromtimestamp(sitting.began)
        name = f"{began:%Y-%m-%d}"
        title = f"{began:%A}"
    else:
        name = "earlier"
        title = "Undated play"
    dates[name] += 1
    if dates[name] > 1:
        name += f".{dates[name]}"
    if sitting.reached:
        title += f", to {sitting.reached}"
    return Night(name, sitting.title or title, _date(sitting))


def _date(sitting: _Sitting) -> str:
    return sitting.opening.date if sitting.opening else ""


def _sittings(store: Store) -> Iterator[_Sitting]:
    """Newest first, and at least one. Hidden steps count for nothing, or the nights would give them away."""
    sitting = _Sitting(store.marks.head)
    for steps in journal.stretches(store, Told):
        for step in () if isinstance(steps, Damaged) else steps:
            if step.hidden:
                continue
            told = [entry for entry in step.entries if not entry.secret]
            if step.format < FORMAT:
                told = [format.present_entry(entry, step.format) for entry in told]
            if sitting.mark or sitting.began - step.at >= BREAK:
                if told and not sitting.mark:
                    sitting.opening = told[-1]
                yield sitting
                sitting = _Sitting(sitting.step_before)
            sitting.take_in(step, told)
    if not sitting.mark:
        sitting.step_before = 0
    yield sitting


def _taken_back(store: Store, last_step: int) -> Campaign:
    if last_step == store.marks.head:
        return store.campaign
    state = database.plain(store.campaign)
    try:
        patch.take_back(state, list(_changes_since(store, last_step)))
        return format.campaign_from(state)
    except (patch.Conflict, msgspec.ValidationError):
        raise Damaged("The log does not lead back to that night.") from None


def _changes_since(store: Store, last_step: int) -> Iterator[patch.Change]:
    """Newest first."""
    for steps in journal.stretches(store, Changed):
        if isinstance(steps, Damaged):
            raise steps
        for step in steps:
            yield from format.last_first(step)
            if step.parent <= last_step:
                return
