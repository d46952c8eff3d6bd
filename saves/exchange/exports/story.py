"""The story in a recap. It is chosen by the entries' facts; their words are only ever quoted."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rules.base.text import counted, ordinal
from rules.events.breakdowns import Averted, Breakdown, Strained, TroubleBegan, TroubleUnseen
from rules.events.digest import DigestLine
from rules.events.fuel import FuelLost, TanksDry
from rules.events.hits import PlaceHit, SystemHit
from rules.events.lot import FaultShowed, MortgageEnded
from rules.events.prep import LastOwnerKnown
from rules.events.ships import InJump, InPort
from rules.events.time import AboutCountdown, RangeStarted, WearRose
from rules.events.voyages import (
    AboutAir,
    AirLost,
    Arrived,
    ArrivedAdrift,
    DroppedOut,
    InDistress,
    JumpChecked,
    Plotted,
    VoyageBegun,
    VoyageResumed,
)
from rules.events.work import (
    Damaged,
    Failed,
    HeavyDamage,
    HeavyDamageButWorking,
    LightDamage,
    LightDamageButOut,
    LightDamageRigged,
    LightDamageRiggedAgain,
    RebuildFailed,
    Repaired,
    Rigged,
    SevereDamage,
    Upgraded,
    UpgradedFlawlessly,
)
from rules.events.yard import Replaced
from rules.model import calendar
from rules.model.events import Entry, RollMade
from rules.snapshot import Snapshot
from saves.exchange.exports.lines import Line, Rank
from saves.exchange.exports.ranking import rank_of

_LONG_SHOT = 30
"""The chance, in percent, up to which a success is worth telling."""
_PRESSING = calendar.DAY
"""The time left on a countdown from which a roll is made against the clock."""
_AIR = "the air"
_SPOKEN = (
    AirLost,
    TanksDry,
    FuelLost,
    InDistress,
    ArrivedAdrift,
    MortgageEnded,
    LastOwnerKnown,
    Strained,
    WearRose,
    Replaced,
)
"""The ship says these in its own person, so they are quoted."""
_ROUTINE = (LightDamageRigged, LightDamageRiggedAgain, Plotted, Averted)
"""A countdown alone does not make these worth their dice."""
_WEARING = (Strained, WearRose)
_MENDED = (Rigged, Repaired)
_LEVELS = {
    "light": (LightDamage, LightDamageButOut),
    "heavy": (HeavyDamage, HeavyDamageButWorking),
    "severe": (SevereDamage,),
}
_QUOTABLE = (Rigged, TroubleBegan)
"""The kinds of line in which the ship is at its best, the best first."""
_LONGEST_ROUTE = 8


class _Downtime:
    """Stretches of downtime with nothing played between them."""

    def __init__(self, began: int) -> None:
        self.began = began
        self.time = 0
        self.entries: list[Entry] = []


class _Route(NamedTuple):
    stops: list[str]
    last: Entry
    """The arrival that ends it."""


_Beat = Line | _Downtime | list[Entry]


class Story:
    def __init__(self, snapshot: Snapshot, since: list[Entry], before: list[Entry]) -> None:
        """The entries are oldest first. A countdown that began `before` may still be running."""
        self.snapshot = snapshot
        self.since = since
        self._beats: dict[object, _Beat] = {}
        """In order, by subject. A list is the hits of one fight."""
        self._downtime: _Downtime | None = None
        self._countdowns: dict[str, int] = {}
        self._ranges: set[str] = set()
        """The countdowns of which only the latest end is known."""
        self._quoted: set[str] = set()
        self._misses: Counter[tuple[int | None, str]] = Counter()
        """By ship and job, the tries that have failed since it last went right."""
        self._broke: Counter[tuple[int | None, str]] = Counter()
        self._mended: dict[tuple[int | None, str], list[str]] = {}
        """By ship and by how, the systems that were mended with no roll."""
        self._limps: dict[int | None, int] = {}
        """By ship, when it set off on a backup drive."""
        # Each rise in wear gives the new figure, so the last says it all.
        by_system = snapshot.now.settings.strain_per_system
        rises = (each for each in since if each.tells_of(*_WEARING))
        self._rises = {(each.ship_id or each.ship, by_system and each.system): each for each in rises}
        self._routes = _routes_in(since)
        for entry in before:
            self._follow_countdown(entry)
        for entry, began in zip(since, _downtime_began(since), strict=True):
            if began is None:
                self._add_played(entry)
            else:
                self._add_downtime(entry, began)
            self._follow_arrival(entry)
            self._follow_limp(entry)
            self._follow_countdown(entry)

    def lines(self) -> Iterator[Line]:
        yield from self._route_lines()
        for beat in self._beats.values():
            if isinstance(beat, Line):
                yield beat
            elif isinstance(beat, _Downtime):
                yield self._downtime_line(beat)
            else:
                yield self._line(Rank.DRAMA, beat[0], self._fight(beat))
        yield from self._failed_rebuilds()
        yield from self._best_line()

    def _follow_countdown(self, entry: Entry) -> None:
        if not entry.tells_of(AboutCountdown, AboutAir) or entry.secret:
            return
        label = _AIR if entry.tells_of(AboutAir) else str(entry.facts.get("label", "")).casefold()
        self._ranges.discard(label)
        if entry.tells_of(RangeStarted):
            self._ranges.add(label)
        if "time" in entry.facts:
            self._countdowns[label] = entry.clock + int(entry.facts["time"])
        elif label:
            self._countdowns.pop(label, None)
        else:
            self._countdowns.clear()

    def _follow_arrival(self, entry: Entry) -> None:
        """One stop makes no route, so it is told in its place in the story."""
        route = self._routes.get(entry.ship_id)
        if route and route.last is entry and len(route.stops) == 1:
            self._add(self._line(Rank.NOTE, entry, f"Reached {route.stops[0]}."))

    def _follow_limp(self, entry: Entry) -> None:
        if not entry.tells_of(VoyageBegun, VoyageResumed, DroppedOut, Arrived):
            return
        set_off = self._limps.pop(entry.ship_id, None)
        if not entry.facts.get("backup"):
            return
        destination = entry.facts["destination"]
        if not entry.tells_of(Arrived):
            set_off = self._limps[entry.ship_id] = entry.clock
            time = calendar.span(int(entry.facts["time"]))
            text = f"Set off for {destination} on the backup drive: a limp of {time}."
        elif set_off is None:
            text = f"Limped in to {destination} at last, on the backup drive."
        else:
            time = calendar.span(entry.clock - set_off)
            text = f"Limped in to {destination} after {time} on the backup drive."
        self._bring_up_to_date(("limp", entry.ship_id, set_off), self._line(Rank.DRAMA, entry, text))

    def _add_downtime(self, entry: Entry, began: int) -> None:
        if not self._downtime:
            self._downtime = _Downtime(began)
            self._add(self._downtime)
        self._downtime.entries.append(entry)
        if _ends_downtime(entry):
            self._downtime.time += entry.clock - began
        elif rank := self._rank(entry):
            self._add(self._line(rank, entry, self._words(entry)))

    def _add_played(self, entry: Entry) -> None:
        if entry.roll and self._add_roll(entry, entry.roll):
            self._downtime = None
            return
        if entry.tells_of(Damaged, PlaceHit, SystemHit):
            self._add_hit(entry)
        elif rank := self._rank(entry):
            self._add(self._line(rank, entry, self._words(entry)))
            if rank != Rank.NOTE:
                return  # the books are kept between stretches of downtime, and do not part them
        elif entry.tells_of(Breakdown):
            self._add_breakdown(entry)
        elif entry.tells_of(*_MENDED):
            self._add_mending(entry)
        else:
            return
        self._downtime = None

    def _add_roll(self, entry: Entry, roll: RollMade) -> bool:
        """Returns whether it was worth telling. A plain miss gives way to the next try."""
        job = entry.ship_id, roll.what
        misses = self._misses.pop(job, 0)
        self._beats.pop(("miss", job), None)
        if entry.tells_of(Failed):
            self._misses[job] = misses + 1
        if not (told := self._roll(entry, roll, misses)):
            return False
        line = self._line(Rank.DRAMA, entry, told)
        if entry.tells_of(Failed) and not (roll.force_point or roll.character_points):
            self._bring_up_to_date(("miss", job), line)
        else:
            self._add(line)
        return True

    def _add_breakdown(self, entry: Entry) -> None:
        system = entry.ship_id, entry.system
        self._broke[system] += 1
        text = self._quote(entry)
        if (count := self._broke[system]) > 1:
            times = "twice" if count == 2 else f"{count} times"
            text = f"{self._system(entry)} broke down {times}. The last: {text}"
        self._bring_up_to_date(("breakdown", system), self._line(Rank.TROUBLE, entry, text))

    def _add_mending(self, entry: Entry) -> None:
        """The crew's work is told job by job, and that of hired hands in one line."""
        if entry.roll:
            self._add(self._line(Rank.TROUBLE, entry, f"{self._quote(entry)} ({entry.roll.who})"))
            return
        how = "Jury-rigged" if entry.tells_of(Rigged) else "Repaired"
        mended = self._mended.setdefault((entry.ship_id, how), [])
        mended.append(self._system(entry))
        text = f"{how}: {', '.join(dict.fromkeys(mended))}."
        self._bring_up_to_date((how, entry.ship_id), self._line(Rank.LESSER, entry, text))

    def _bring_up_to_date(self, subject: tuple[object, ...], line: Line) -> None:
        """The line takes the place of any earlier news of the same thing."""
        self._beats.pop(subject, None)
        self._beats[subject] = line

    def _add(self, beat: _Beat) -> None:
        self._beats[object()] = beat

    def _words(self, entry: Entry) -> str:
        if entry.tells_of(FaultShowed):
            name = entry.facts.get("name") or self._system(entry)  # an older log has only its system
            return f"A fault came to light ({name}): {self._quote(entry)}"
        if entry.tells_of(Upgraded, UpgradedFlawlessly) and "name" in entry.facts:
            return f"{entry.facts['name']} fitted."
        return self._quote(entry) if entry.tells_of(*_SPOKEN) else entry.text

    def _add_hit(self, entry: Entry) -> None:
        last = next(reversed(self._beats.values()), None)
        if isinstance(last, list) and (last[0].ship_id, last[0].date) == (entry.ship_id, entry.date):
            last.append(entry)
        else:
            self._add([entry])

    def _rank(self, entry: Entry) -> Rank | None:
        """The rank of an entry that is told in the log's own words, or None if it is not."""
        is_last_rise = entry.tells_of(*_WEARING) and any(entry is each for each in self._rises.values())
        return Rank.LASTING if is_last_rise else rank_of(entry)

    def _roll(self, entry: Entry, roll: RollMade, misses: int) -> str:
        """A roll in words, if it mattered: points were spent, it was a long shot, or time was short."""
        made = roll.total >= roll.target
        spent = []
        if roll.force_point:
            spent.append("a Force Point")
        if roll.character_points:
            spent.append(counted(roll.character_points, "Character Point"))
        long_shot = made and roll.percent is not None and roll.percent <= _LONG_SHOT
        due = None if made and entry.tells_of(*_ROUTINE) else self._pressing(entry.clock)
        if not (spent or long_shot or due):
            return ""
        if spent:
            outcome = f"spent {' and '.join(spent)} and {'made it' if made else 'still missed'}"
        else:
            outcome = "made it" if made else "missed"
        if misses:
            outcome += f" at the {ordinal(misses + 1)} try"
        text = f"{roll.what}: {roll.who} {outcome}, {roll.total} against {roll.target}"
        if roll.helper:
            text += f", with help from {roll.helper}"
        if long_shot:
            chance = f"{roll.percent}%" if roll.percent else "under 1%"
            text += f", on a chance of {chance}"
        if due:
            at, label = due
            at_most = "at most " if label in self._ranges else ""
            text += f", with {at_most}{calendar.span(at - entry.clock)} left ({label})"
        quote = self._quote(entry)  # a failure's line counts as said, so it is never among the best lines
        return f"{text}." if entry.tells_of(Failed, JumpChecked, Averted) else f"{text}. {quote}"

    def _pressing(self, now: int) -> tuple[int, str] | None:
        """The end and label of the countdown that leaves least time, if one leaves little."""
        running = ((at, label) for label, at in self._countdowns.items() if at >= now)
        return min(
            ((at, label) for at, label in running if at - now <= _PRESSING or label == _AIR), default=None
        )

    def _fight(self, hits: list[Entry]) -> str:
        """Each place that was hit, with the last word on its damage."""
        places: dict[str, str] = {}
        for hit in hits:
            name = self._system(hit) or str(hit.facts.get("place", ""))
            level = next((level for level, events in _LEVELS.items() if hit.tells_of(*events)), "")
            places[name] = level or places.get(name, "")
        listed = (f"{name} ({level})" if level else name for name, level in places.items() if name)
        return f"Hit: {', '.join(listed)}."

    def _downtime_line(self, run: _Downtime) -> Line:
        flown = {
            "jump": sum(entry.tells_of(InJump) for entry in run.entries),
            "port call": sum(entry.tells_of(InPort) for entry in run.entries),
        }
        round_flown = ", ".join(counted(count, noun) for noun, count in flown.items() if count)
        broke = Counter(self._system(entry) for entry in run.entries if entry.tells_of(Breakdown))
        worst = [f"{name} ×{count}" if count > 1 else name for name, count in broke.most_common(3)]
        unnamed = len(broke) - len(worst)
        others = f" and {counted(unnamed, 'other system')}" if unnamed else ""
        text = f"Downtime, {calendar.span(run.time)}"
        if round_flown:
            text += f": {round_flown}"
        text += f". Broke down: {', '.join(worst)}{others}." if broke else ". Nothing broke."
        # As it was dated then, like the other lines, since the calendar may have been corrected.
        began = next(filter(_ends_downtime, run.entries)).facts.get("began")
        return Line(Rank.DRAMA, text, date=str(began or self.snapshot.now.date(run.began)))

    def _route_lines(self) -> Iterator[Line]:
        for stops, last in self._routes.values():
            if len(stops) > _LONGEST_ROUTE:
                stops = [*stops[:3], f"{len(stops) - 7} more", *stops[-4:]]
            if len(stops) > 1:
                yield Line(Rank.NOTE, f"{self._whose(last, '')}Route: {' → '.join(stops)}")

    def _failed_rebuilds(self) -> Iterator[Line]:
        if failed := [self._system(entry) for entry in self.since if entry.tells_of(RebuildFailed)]:
            yield Line(
                Rank.LESSER, f"{counted(len(failed), 'rebuild')} failed: {', '.join(dict.fromkeys(failed))}."
            )

    def _best_line(self) -> Iterator[Line]:
        """The latest of the best kind that the story has not quoted."""
        unsaid = (each for each in self.since if each.text not in self._quoted and not each.secret)
        latest = {entry.kind: entry for entry in unsaid if not entry.tells_of(TroubleUnseen)}
        if best := next((latest[each.kind] for each in _QUOTABLE if each.kind in latest), None):
            yield Line(Rank.QUOTE, f"“{best.text}” ({best.ship})", "> ")

    def _quote(self, entry: Entry) -> str:
        self._quoted.add(entry.text)
        return f"“{entry.text}”"

    def _system(self, entry: Entry) -> str:
        ship = next((each for each in self.snapshot.fleet if each.id == entry.ship_id), None)
        system = ship.systems.get(entry.system) if ship else None
        return system.name if system else entry.system

    def _whose(self, entry: Entry, text: str) -> str:
        return f"{entry.ship}: " if len(self.snapshot.berths) > 1 and entry.ship not in text else ""

    def _line(self, rank: Rank, entry: Entry, text: str) -> Line:
        text = self._whose(entry, text) + text
        if entry.secret:
            text = f"(GM) {text}"
        return Line(rank, text, date=entry.date)


def _routes_in(entries: list[Entry]) -> dict[int | None, _Route]:
    """By ship."""
    legs: dict[int | None, list[Entry]] = {}
    for entry in entries:
        if entry.tells_of(Arrived) and entry.facts.get("destination"):
            legs.setdefault(entry.ship_id, []).append(entry)
    routes = {}
    for ship, arrivals in legs.items():
        stops = [arrivals[0].facts.get("origin"), *(each.facts["destination"] for each in arrivals)]
        routes[ship] = _Route([str(name) for name, _ in groupby(filter(None, stops))], arrivals[-1])
    return routes


def _ends_downtime(entry: Entry) -> bool:
    return entry.tells_of(DigestLine) and not entry.ship


def _downtime_began(entries: list[Entry]) -> list[int | None]:
    """For each entry, when its stretch of downtime began, or None if it was played."""
    found: list[int | None] = [None] * len(entries)
    first = 0
    for last, digest in enumerate(entries):
        if _ends_downtime(digest):
            # A digest from format 1 does not give its length, and stands for all since the one before.
            earliest = entries[max(first - 1, 0)].clock
            began = digest.clock - int(digest.facts.get("time", digest.clock - earliest))
            for place in range(first, last + 1):
                if entries[place].clock > began or place == last:
                    found[place] = began
            first = last + 1
    return found
