"""The planner: an order, crews and methods that bring the systems that matter back soonest.

It builds a few likely drafts (`openings`), then improves the best by small changes (`search`). Each is judged
by rehearsing it on the clock's own shifts (`judge`). Effort is counted in steps and not in seconds, so the
same campaign always gets the same plan.
"""

from rules.base.refusal import Refusal
from rules.game import Game
from rules.model.job import Posting
from rules.predict.dry_run import Sandbox
from rules.predict.planner.judge import Judge
from rules.predict.planner.search import best_draft
from rules.predict.planner.spread import players, spread_leads
from rules.predict.planner.ways import ways_to_do, weight_of

__all__ = ["plan", "players", "weight_of"]


def plan(game: Game, *, fresh: bool = False, spread: bool = False) -> tuple[Posting, ...]:
    """A line for every job, in their new order.

    With `fresh`, nothing that was chosen by hand is kept. With `spread`, the players share the leads.
    """
    if not game.campaign.jobs:
        raise Refusal("There is no work to plan.")
    if all(person.away for person in game.campaign.people):
        raise Refusal("There is nobody to do the work. Add someone with `crew add`.")
    game = Sandbox(game).game()
    ways = {job.id: ways_to_do(game, job, fresh=fresh) for job in game.campaign.jobs if not job.hired}
    judge = Judge(game)
    best = best_draft(game, ways, judge)
    draft, left_out = judge.review(spread_leads(game, ways, judge, best) if spread else best)
    postings = [
        Posting(job.id, job.kind, tuple(sorted(slot.crew)), left_out.get(job.id, ""), job.pace)
        for slot in draft
        for job in [slot.job]
    ]
    return (*postings, *(Posting(job.id, job.kind, ()) for job in game.campaign.jobs if job.hired))
