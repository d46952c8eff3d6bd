"""The digest of a stretch of downtime, with what matters most at its head."""

from collections import Counter

from msgspec.structs import astuple

from rules.events.books import Paid
from rules.events.breakdowns import Breakdown, TroubleBegan
from rules.events.digest import (
    DigestAdrift,
    DigestAirless,
    DigestCalls,
    DigestFault,
    DigestGrounded,
    DigestHeld,
    DigestIdle,
    DigestNeglected,
    DigestOverdue,
    DigestOverhaul,
    DigestQuiet,
    DigestRebuilds,
    DigestRound,
    DigestShortOfHours,
    DigestStuck,
    DigestSystemsOut,
    DigestTowed,
    DigestTowUnordered,
    DigestTowUnpaid,
    DigestTrouble,
    DigestWear,
    DowntimeEnded,
)
from rules.events.hold import LoadOverdue
from rules.events.lot import FaultFixed, FaultTookEffect
from rules.events.ships import InJump, InPort
from rules.events.voyages import Towed
from rules.events.work import RebuildFailed, Repaired, Rigged
from rules.events.yard import Rebuilt
from rules.finance import purse
from rules.game import Game
from rules.model import calendar
from rules.model.events import Event
from rules.model.ship import Ship, System
from rules.port import replacement, towing
from rules.ship import condition, upkeep
from rules.ship.ships import stopped_systems
from rules.time import downtime

IDLE_DAYS = 14
"""A ship that spends this long in port, and never leaves, had better be laid up."""


class Digest:
    """Made as downtime begins or resumes, and shown each dawn. It tells only of the time since."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._began = game.campaign.clock
        self._wear_before = {ship.id: upkeep.wear(ship) for ship in game.campaign.ships}
        self._given_up = {
            (ship.id, system.id)
            for ship in game.campaign.ships
            for system in stopped_systems(ship)
            if not self._is_in_hand(ship, system)
        }
        """The systems that were already stopped and given up on, which are no news."""
        self._days = 0
        self._adrift: Counter[int] = Counter()
        self._airless: Counter[int] = Counter()
        self._berthed: Counter[int] = Counter()

    def _is_in_hand(self, ship: Ship, system: System) -> bool:
        """Whether the crew may still expect to have it mended."""
        own = [job for job in self.game.campaign.jobs if (job.ship, job.system) == (ship.id, system.id)]
        return any(not job.told_stuck for job in own)

    def note_day(self) -> None:
        self._days += 1
        for ship in self.game.campaign.ships:
            if ship.in_service and ship.in_port():
                if not ship.calling:
                    self._berthed[ship.id] += 1
            elif ship.in_service:
                if ship.place != "jump" and condition.cannot(ship, "fly"):
                    self._adrift[ship.id] += 1
                if ship.place != "ground" and condition.cannot(ship, "air"):
                    self._airless[ship.id] += 1

    def tell(self) -> None:
        """Tell the digest, which is drawn from the public events alone."""
        game = self.game
        campaign = self.game.campaign
        public = [each for each in game.happenings if not each.secret]
        own = {ship.id: [each.event for each in public if each.ship is ship] for ship in campaign.ships}
        for ship in campaign.ships:
            self._tell_the_worst(ship)
            self._tell_of_tows(ship, own[ship.id])
        for job in campaign.jobs:
            reason = downtime.why_stuck(game, job)
            if reason and not job.told_stuck:
                game.tell(DigestStuck(job=job.title, why=reason), game.ship_with(job.ship))
            job.told_stuck = bool(reason)
        for ship in campaign.ships:
            self._tell_what_lasts(ship, own[ship.id])
        spent = -sum(each.event.amount for each in public if isinstance(each.event, Paid))
        time = campaign.clock - self._began
        began = calendar.date(self._began, game.settings)
        game.tell(DowntimeEnded(time=time, began=began, spent=spent, balance=campaign.credits))
        for ship in campaign.ships:
            self._tell_the_routine(ship, own[ship.id])

    def _tell_the_worst(self, ship: Ship) -> None:
        game = self.game
        if days := self._adrift[ship.id]:
            event = DigestGrounded if ship.place == "ground" else DigestAdrift
            game.tell(event(days=days), ship)
        if days := self._airless[ship.id]:
            game.tell(DigestAirless(days=days), ship)
        if out := [
            system.name for system in stopped_systems(ship) if (ship.id, system.id) not in self._given_up
        ]:
            game.tell(DigestSystemsOut(systems=", ".join(out)), ship)
        if destroyed := [system.name for system in replacement.needed_to_go_on(ship)]:
            game.tell(DigestHeld(systems=", ".join(destroyed)), ship)

    def _tell_of_tows(self, ship: Ship, events: list[Event]) -> None:
        game = self.game
        orders = game.campaign.orders
        price = towing.price(game)
        if count := _count(events, Towed):
            game.tell(DigestTowed(count=count, cost=count * price), ship)
        if not (orders.port_every and towing.needs_a_tow(ship)) or ship.is_berthed:
            return
        if not orders.tows:
            game.tell(DigestTowUnordered(price=price), ship)
        elif purse.too_dear(game, price):
            game.tell(DigestTowUnpaid(price=price), ship)

    def _tell_what_lasts(self, ship: Ship, events: list[Event]) -> None:
        game = self.game
        before = self._wear_before[ship.id]
        wear = upkeep.wear(ship)
        for event in events:
            if isinstance(event, FaultTookEffect):
                game.tell(DigestFault(name=event.name, grade=event.grade, effect=event.effect), ship)
            elif isinstance(event, LoadOverdue):
                game.tell(DigestOverdue(what=event.what, to=event.to, loss=event.loss), ship)
        rebuilt = _count(events, Rebuilt)
        if failed := _count(events, RebuildFailed):
            game.tell(DigestRebuilds(failed=failed, count=failed + rebuilt), ship)
        if wear != before:
            game.tell(DigestWear(before=before, wear=wear), ship)
        if upkeep.is_neglected(ship) and ship.in_service:
            game.tell(DigestNeglected(), ship)

    def _tell_the_routine(self, ship: Ship, events: list[Event]) -> None:
        game = self.game
        jumps = _count(events, InJump)
        calls = _count(events, InPort)
        if jumps:
            game.tell(DigestRound(jumps=jumps, calls=calls), ship)
        elif calls:
            game.tell(DigestCalls(calls=calls), ship)
        trouble = DigestTrouble(
            scares=_count(events, TroubleBegan),
            breakdowns=_count(events, Breakdown),
            repaired=_count(events, Repaired, FaultFixed),
            rigged=_count(events, Rigged),
        )
        game.tell(trouble if any(astuple(trouble)) else DigestQuiet(), ship)
        times = upkeep.multiple(ship)
        order = upkeep.asked_multiple(game, ship)
        if ship.in_service and 0 < times < order:
            game.tell(DigestShortOfHours(times=times, order=order), ship)
        if ship.overhaul_due <= game.campaign.clock and not ship.stay:
            game.tell(DigestOverhaul(), ship)
        if self._berthed[ship.id] == self._days >= IDLE_DAYS:
            game.tell(DigestIdle(), ship)


def _count(events: list[Event], *kinds: type[Event]) -> int:
    return sum(isinstance(event, kinds) for event in events)
