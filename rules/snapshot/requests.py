"""What the players have asked of the GM."""

from msgspec import Struct

from rules.game import Game


class RequestFacts(Struct, frozen=True):
    job: int
    donor: str
    who: str
    job_title: str
    donor_name: str

    def __str__(self) -> str:
        return f"{self.who} asks to strip {self.donor_name} for {self.job_title}."


def request_facts(game: Game) -> list[RequestFacts]:
    return [
        RequestFacts(job.id, donor.id, game.people[each.person].name, job.title, donor.name)
        for each in game.campaign.requests
        if (job := game.job_with(each.job)) and (donor := game.ship_with(job.ship).system(each.donor))
    ]
