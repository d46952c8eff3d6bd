"""Players' requests to strip a system, which wait for the GM."""

from rules.game import Game
from rules.model.campaign import StripRequest
from rules.work import sourcing


def can_be_met(game: Game, request: StripRequest) -> bool:
    job = game.job_with(request.job)
    if not job or request.person not in game.people or sourcing.still_short(game, job) <= 0:
        return False
    return any(each.id == request.donor for each in sourcing.donors(game, sourcing.need_of(game, job)))


def drop_orphans(game: Game) -> None:
    """A request goes when its shortage does, or the one who asked, or the parts that it was for."""
    game.campaign.requests = [each for each in game.campaign.requests if can_be_met(game, each)]
