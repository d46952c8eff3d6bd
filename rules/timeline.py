"""The schedule played forward, as if every roll will succeed."""

from msgspec import Struct

from rules import upkeep
from rules.calendar import DAY, next_dawn
from rules.game import Game
from rules.rehearsal import HORIZON, Rehearsal, Sandbox
from rules.shift import Duty, add_stint
from rules.state import Job, Person, Stint


class Timeline(Struct):
    ready: dict[int, int]
    """When each job's time will be spent, for those that can get that far."""
    stints: dict[int, list[Stint]]
    """By person."""
    weeks: dict[int, list[int]]
    """By ship: its multiple of upkeep at each coming dawn."""

    def stint_at(self, person: int, now: int) -> Stint | None:
        """What they are at as the timeline begins."""
        stints = self.stints[person]
        return stints[0] if stints and stints[0].start == now else None

    def rests(self, person: Person, now: int) -> list[tuple[int, int]]:
        """From when each day's hours run out until the next dawn."""
        if person.pushing:
            return []
        worked = {now // DAY: person.worked}
        rests = [] if person.minutes_left else [(now, next_dawn(now))]
        for stint in self.stints[person.id]:
            day = (stint.end - 1) // DAY
            worked[day] = worked.get(day, 0) + stint.end - max(stint.start, day * DAY)
            if worked[day] >= person.daily:
                rests.append((stint.end, next_dawn(stint.end - 1)))
        return rests


def project(game: Game, schedule: list[Job] | None = None, least_days: int = 0) -> Timeline:
    trial = Sandbox(game, schedule).game()
    campaign = trial.campaign
    timeline = Timeline(
        {}, {person.id: [] for person in campaign.people}, {ship.id: [] for ship in campaign.ships}
    )

    def note(duty: Duty, minutes: int) -> None:
        for person in duty[1]:
            add_stint(timeline.stints[person.id], person, duty, campaign.clock - minutes, campaign.clock)

    rehearsal = Rehearsal(trial, note)
    for day in range(HORIZON // DAY):
        if day > least_days and not rehearsal.busy:
            break
        rehearsal.run_day()
        rehearsal.turn_day()
        for ship in campaign.ships:
            timeline.weeks[ship.id].append(upkeep.multiple(ship))
    timeline.ready = rehearsal.ready
    return timeline


def next_stop(game: Game, timeline: Timeline) -> int:
    """Where "run to the next event" aims: the first thing known to be coming, or else next morning."""
    campaign = game.campaign
    known = [*timeline.ready.values(), *(ship.stay.until for ship in campaign.ships if ship.stay)]
    known += [ship.trouble.due for ship in campaign.ships if ship.trouble]
    if campaign.deadline:
        known.append(campaign.deadline.at)
    return min((at for at in known if at > campaign.clock), default=next_dawn(campaign.clock))
