"""What a GM can do, by subject, and finding it from plain words."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import cache
from math import log
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from console.verbs.details import Detail, found_in
from rules.base import data_file
from rules.base.text import nearest

SUBJECTS = {
    "ship": "Ship",
    "crew": "Crew",
    "repairs": "Repairs",
    "travel": "Travel",
    "time": "Time",
    "money": "Money",
    "gm": "The GM",
    "campaign": "Campaign",
}
About = Literal["", "person", "system"]

_FILLER = """a an the i we our us my me you to of in on at for and or is are was were be been has had it its
her his their they them she he this that some any want wants would like please can do does did just with by
from into up as so there what which got let"""
_ENDINGS = re.compile(r"(?<=\w{3})(?:ing|ed|es|s|e)$")
_IN_THE_LABEL = 1.25
_BEGUN = 0.7
_MISSPELT = 0.6
_FIRST_FOR = 1.5
"""What a task gains for each word of a phrase that it comes first for."""
_NAMES_ITS_THING = 2.5
"""What a task gains when the words name a person or system, and it is done to one."""


class Task(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    subject: str
    label: str
    words: str
    short: str = ""
    verbs: tuple[str, ...] = ()
    about: About = ""
    line: str | None = None
    first_for: tuple[str, ...] = ()
    fills: dict[str, Detail] = {}

    def details_in(self, text: str) -> dict[str, str]:
        """What these words give for the fields of its form, by their labels."""
        given = {label: found_in(text, detail) for label, detail in self.fills.items()}
        return {label: words for label, words in given.items() if words}

    @property
    def shell_line(self) -> str:
        return self.verbs[0] if self.line is None else self.line


@cache
def _data() -> dict[str, Any]:
    return data_file.read(Path(__file__).with_suffix(".toml"))


@cache
def all_tasks() -> dict[str, Task]:
    return {
        id: msgspec.convert(row | {"id": id, "subject": subject}, Task)
        for subject in SUBJECTS
        for id, row in _data()[subject].items()
    }


def of_subject(subject: str) -> list[Task]:
    return [task for task in all_tasks().values() if task.subject == subject]


def stems(text: str) -> list[str]:
    """The words that carry meaning, without their endings, so that "buying parts" is "buy a part"."""
    filler = _FILLER.split()
    return [_ENDINGS.sub("", word) for word in _words(text) if word not in filler]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub(r"['’]s\b", "", text.casefold()))


class Index:
    """Things, found by the words of their labels and by their other words. A rare word counts for more."""

    def __init__(self, things: dict[str, tuple[str, str]]) -> None:
        self._order = {id: place for place, id in enumerate(things)}
        self._labels = {id: stems(label) for id, (label, _) in things.items()}
        self._weights: dict[str, dict[str, float]] = defaultdict(dict)
        for id, (_, words) in things.items():
            for stem in stems(words):
                self._weights[stem][id] = 1
            for stem in self._labels[id]:
                self._weights[stem][id] = _IN_THE_LABEL
        for weights in self._weights.values():
            rarity = log(1 + len(things) / len(weights))
            for id in weights:
                weights[id] *= rarity

    def scores(self, sought: list[str]) -> dict[str, float]:
        found: dict[str, float] = defaultdict(float)
        for stem in dict.fromkeys(sought):
            for id, score in self._for_one(stem, is_last=stem == sought[-1]).items():
                found[id] += score
        for id in found:  # of two that have the words, the one that is about nothing else
            label = self._labels[id]
            found[id] += sum(stem in sought for stem in label) / max(len(label), 1)
        return found

    def _for_one(self, stem: str, *, is_last: bool) -> dict[str, float]:
        """The last word may be only begun."""
        if stem in self._weights:
            return self._weights[stem]
        shares = {each: _BEGUN for each in self._weights if is_last and each.startswith(stem)}
        if not shares and (guess := nearest(stem, self._weights, 0.82)):
            shares = {guess: _MISSPELT}
        found: dict[str, float] = {}
        for each, share in shares.items():
            for id, weight in self._weights[each].items():
                found[id] = max(found.get(id, 0), weight * share)
        return found

    def nearest(self, sought: list[str]) -> dict[str, float]:
        """For words that match nothing."""
        return self.scores([guess for stem in sought if (guess := nearest(stem, self._weights, 0))])

    def best_first(self, scores: dict[str, float]) -> list[str]:
        return sorted(scores, key=lambda id: (-scores[id], self._order[id]))


def entries() -> dict[str, tuple[str, str]]:
    """Each task's label and other words, for an `Index`."""
    return {
        id: (
            task.label,
            " ".join([task.words, task.short, *(verb for verb in task.verbs if " " not in verb)]),
        )
        for id, task in all_tasks().items()
    }


def favour_phrases(scores: dict[str, float], text: str, *, apart_from: Collection[str] = ()) -> None:
    """Put forward the tasks that come first for something in the text, other than these stems."""
    words = [word for word in _words(text) if _ENDINGS.sub("", word) not in apart_from]
    typed = f" {' '.join(words)} "
    for id, task in all_tasks().items():
        if found := [phrase for phrase in task.first_for if f" {phrase} " in typed]:
            scores[id] = scores.get(id, 0) + _FIRST_FOR * max(len(each.split()) for each in found)


def favour_named(scores: dict[str, float], named: Collection[About], *, only_named: bool) -> None:
    """Put forward the tasks that are done to the kinds of thing that were named.

    Where the words say more than the name, a task must have one of them too.
    """
    for id, task in all_tasks().items():
        if task.about in named and (only_named or id in scores or not scores):
            scores[id] = scores.get(id, 0) + _NAMES_ITS_THING


def favour(scores: dict[str, float], id: str) -> None:
    """Put a task before all the others."""
    scores[id] = max(scores.values(), default=0) + 1


def any_done_to(ids: Collection[str], kind: About) -> bool:
    return any(task.about == kind for id, task in all_tasks().items() if id in ids)


def also_called(system: str) -> list[str]:
    """What people say for a stock system, beside the names that the editions give it."""
    names: list[str] = _data()["systems"].get(system, [])
    return names


def shell_line_for(text: str) -> str:
    """The command that these words most likely ask for, if they ask for any."""
    index = Index(entries())
    scores = index.scores(stems(text))
    favour_phrases(scores, text)
    found = (all_tasks()[id].shell_line for id in index.best_first(scores))
    return next(filter(None, found), "")
