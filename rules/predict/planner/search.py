"""Improving drafts by small changes, within a budget of effort."""

from collections.abc import Iterator
from itertools import takewhile
from math import inf

from rules.game import Game
from rules.predict.planner.judge import Judge
from rules.predict.planner.openings import (
    all_hands,
    first_drafts,
    one_at_a_time,
    share_out,
    suppliers_first,
    without,
)
from rules.predict.planner.ways import Draft, Slot, Ways

_LEAST_EFFORT, _MOST_EFFORT, _EFFORT_A_PAIR = 28_000, 450_000, 380
"""The budget, which grows with the pairs of a person and a job."""
_FARTHEST_MOVE = 3


def best_draft(game: Game, ways: Ways, judge: Judge) -> Draft:
    """Care and haste are weighed only if the best plan without them might miss the deadline."""
    plain = {id: [way for way in each if way.job.pace == each[0].job.pace] for id, each in ways.items()}
    best = _search(game, plain, judge)
    if plain == ways or (judge.cost(best) < inf and best not in judge.at_risk):
        return best
    judge.effort = 0
    best = Improver(game, ways, judge).improve(best)
    return _cheapest(judge, [best, _search(game, ways, judge)])


def _search(game: Game, ways: Ways, judge: Judge) -> Draft:
    starts = list(dict.fromkeys(first_drafts(game, ways, judge)))
    search = Improver(game, ways, judge)
    best = search.improve(_cheapest(judge, starts))
    others = takewhile(lambda _: not search.spent, search.fresh_starts(best, starts))
    for draft in sorted((each for each in others if judge.cost(each) < inf), key=judge.cost):
        best = min(best, search.improve(draft), key=judge.cost)
    # Whatever methods it ends with, no plan is worse than simply doing the jobs one at a time.
    return _cheapest(judge, [best, *one_at_a_time([slot.way for slot in best])])


def _cheapest(judge: Judge, drafts: list[Draft]) -> Draft:
    best = drafts[0]
    for draft in drafts[1:]:
        if judge.cost(draft, cost := judge.cost(best)) < cost:
            best = draft
    return best


class Improver:
    def __init__(self, game: Game, ways: Ways, judge: Judge) -> None:
        self.game, self.ways, self.judge = game, ways, judge
        pairs = len(ways) * len(game.campaign.people)
        self.budget = min(max(_EFFORT_A_PAIR * pairs, _LEAST_EFFORT), _MOST_EFFORT)

    @property
    def spent(self) -> bool:
        return self.judge.effort > self.budget

    def improve(self, draft: Draft) -> Draft:
        """Take each change that helps, until none does."""
        cost, before = self.judge.cost(draft), inf
        while cost < before:
            before = cost
            for change in (self._other_methods, self._other_leads, self._other_places, self._other_hands):
                for index in range(len(draft)):
                    for other in change(draft, index):
                        if self.spent:
                            return draft
                        if (other_cost := self.judge.cost(other, cost)) < cost:
                            draft, cost = other, other_cost
                            break
        return draft

    def fresh_starts(self, best: Draft, starts: list[Draft]) -> Iterator[Draft]:
        """For when effort is left: drafts too far from the best for one small change to reach."""
        for person in self.game.campaign.people:
            # With one person wholly free, upkeep falls to them and not to someone of more use.
            yield without(all_hands([slot.way for slot in best]), frozenset({person.id}))
        yield from starts
        for index in range(len(best)):
            for other in (*self._other_places(best, index), *self._other_methods(best, index)):
                yield share_out(self.game, [slot.way for slot in other])

    def _other_methods(self, draft: Draft, index: int) -> Iterator[Draft]:
        slot = draft[index]
        for way in self.ways[slot.job.id]:
            if way is not slot.way and not way.obstacle:
                yield _with(
                    draft, index, Slot(way, way.under(way.people[0]) if slot.way.obstacle else slot.crew)
                )

    def _other_leads(self, draft: Draft, index: int) -> Iterator[Draft]:
        """The best, and those next above and below the present lead."""
        way, crew = draft[index].way, draft[index].crew
        if not way.obstacle:
            present = way.people.index(way.lead(crew))
            for place, lead in enumerate(way.leads):
                if place in (0, present - 1, present + 1) and way.under(lead) != crew:
                    yield _with(draft, index, Slot(way, way.under(lead)))

    def _other_places(self, draft: Draft, index: int) -> Iterator[Draft]:
        rest = draft[:index] + draft[index + 1 :]
        reach = _FARTHEST_MOVE if len(draft) <= 2 * _FARTHEST_MOVE else 1
        for place in range(max(index - reach, 0), min(index + reach + 1, len(draft))):
            other = (*rest[:place], draft[index], *rest[place:])
            if place != index and suppliers_first(ways := [slot.way for slot in other]) == ways:
                yield other

    def _other_hands(self, draft: Draft, index: int) -> Iterator[Draft]:
        way, crew = draft[index].way, draft[index].crew
        for person in () if way.obstacle else way.people:
            if person.id not in way.pinned and not (crew ^ {person.id}).isdisjoint(way.chances):
                yield _with(draft, index, Slot(way, crew ^ {person.id}))


def _with(draft: Draft, index: int, slot: Slot) -> Draft:
    return (*draft[:index], slot, *draft[index + 1 :])
