"""The planner: an order, crews and methods that bring the systems that matter back soonest.

It builds a few likely drafts (`openings`), and a `search` improves the best by small `changes`. Each is
judged by a dry run on the clock's own shifts (`judge`). Effort is counted in steps and not in seconds, so
the same campaign always gets the same plan.
"""

from functools import cached_property
from typing import NamedTuple

from rules.base.refusal import Refusal
from rules.game import Game
from rules.model.campaign import Campaign
from rules.model.job import Posting
from rules.predict.dry_run import Sandbox
from rules.predict.planner.judge import Judge
from rules.predict.planner.openings import rivals_with_air_as_early
from rules.predict.planner.proper_repairs import prefer_repairs
from rules.predict.planner.search import best_draft, reconsider
from rules.predict.planner.spread import players, spread_leads
from rules.predict.planner.ways import Draft, Slot, Ways, at_other_paces, ways_to_do, weight_of

__all__ = ["both_plans", "plan", "players", "weight_of"]


class Plans(NamedTuple):
    """Each has a line for every job, in their new order."""

    all_hands: tuple[Posting, ...]
    spread: tuple[Posting, ...]


def plan(game: Game, *, fresh: bool = False, spread: bool = False) -> tuple[Posting, ...]:
    """With `fresh`, nothing that was chosen by hand is kept. With `spread`, the players share the leads."""
    drafts = _Drafts(game, fresh=fresh)
    return drafts.postings(drafts.spread() if spread else drafts.best)


def both_plans(game: Game, *, fresh: bool = False) -> Plans:
    """The plan in each of its forms, for the price of one search."""
    drafts = _Drafts(game, fresh=fresh)
    return Plans(all_hands=drafts.postings(drafts.best), spread=drafts.postings(drafts.spread()))


class _Drafts:
    """The best draft, and what is needed to go on from it."""

    def __init__(self, game: Game, *, fresh: bool) -> None:
        if not game.campaign.jobs:
            raise Refusal("There is no work to plan.")
        if all(person.away for person in game.campaign.people):
            raise Refusal("There is nobody to do the work. Add someone with `crew add`.")
        self._jobs = game.campaign.jobs
        self._game = game = Sandbox(game).game()
        if game.campaign.deadline:
            _leave_out_idle_ships(game.campaign)
        self._fresh = fresh
        self._own_work = [job for job in game.campaign.jobs if not job.hired and job.kind != "patch"]
        self._judge = judge = Judge(game)
        ways = {job.id: ways_to_do(game, job, fresh=fresh) for job in self._own_work}
        self._ways, best = prefer_repairs(game, ways, judge, best_draft(game, ways, judge))
        self._to_repair = {id for id in ways if self._ways[id] is not ways[id]}

        # Care and haste are weighed only if that might miss the deadline, or if weaker hands are to lead.
        if judge.may_be_late(best) and self._paced_ways != self._ways:
            self._ways = self._paced_ways
            best = reconsider(game, self._ways, judge, best)

        # The search was not told that mending the air brings upkeep back. The last word allows for it.
        self._last_judge = judge
        if (deadline := game.campaign.deadline) and deadline.ship:
            self._last_judge = Judge(game, air_comes_back=True)
            best = self._last_judge.cheapest([best, *rivals_with_air_as_early(game, self._ways, best)])
        self.best = best

    @cached_property
    def _paced_ways(self) -> Ways:
        paced = {}
        for job in self._own_work:
            ways = self._ways[job.id]
            may_rig = job.id not in self._to_repair
            others = at_other_paces(self._game, job, fresh=self._fresh)
            paced[job.id] = ways + [way for way in others if may_rig or way.job.kind != "rig"]
        return paced

    def spread(self) -> Draft:
        return spread_leads(self._game, self._paced_ways, self._judge, self.best)

    def postings(self, draft: Draft) -> tuple[Posting, ...]:
        draft, left_out = self._last_judge.review(draft)
        postings = [_posting(slot, left_out.get(slot.job.id, "")) for slot in draft]
        patches = [job for job in self._jobs if job.kind == "patch"]  # they go first, as they stand
        first = [Posting(job.id, job.kind, tuple(job.crew), pace=job.pace) for job in patches]
        last = [Posting(job.id, job.kind, ()) for job in self._jobs if job.hired]
        return (*first, *postings, *last)


def _leave_out_idle_ships(campaign: Campaign) -> None:
    """Against a deadline all jobs go ahead of upkeep, so a ship with none would only slow the search."""
    at_stake = {campaign.current, *(job.ship for job in campaign.jobs)}
    at_stake.update(each.ship for each in campaign.countdowns)
    campaign.ships = [ship for ship in campaign.ships if ship.id in at_stake]


def _posting(slot: Slot, left_out: str) -> Posting:
    return Posting(slot.job.id, slot.job.kind, tuple(sorted(slot.crew)), left_out, slot.job.pace)
