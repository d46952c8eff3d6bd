"""Finding the person, system, job or ship that a word means. A number or the start of a name will do."""

from rules.base.refusal import Refusal
from rules.base.text import find
from rules.game import Game
from rules.model.job import Job
from rules.model.offer import Offer
from rules.model.person import Person
from rules.model.ship import Ship, System


def person(game: Game, word: str | int) -> Person:
    if not game.campaign.people:
        raise Refusal("There is no crew yet. Add someone with `crew add`.")
    by_digit = [each for each in game.campaign.people if str(each.digit) == str(word)]
    return (
        by_digit[0] if by_digit else find("person", str(word), game.campaign.people, lambda each: [each.name])
    )


def system(game: Game, word: str) -> System:
    return find("system", word, game.ship.systems, lambda each: [each.id, each.name])


def ship(game: Game, word: str) -> Ship:
    return find("ship", word, game.campaign.ships, lambda each: [each.name])


def offer(game: Game, word: str) -> Offer:
    lot = game.campaign.lot
    if not lot:
        raise Refusal("There are no ships on the lot. Draw one with `market --port`.")
    return find("ship on the lot", word, lot, lambda each: [each.name, lot.index(each) + 1])


def job(game: Game, word: str | int | None) -> Job:
    """By number, title or system. With no word, the ship's first job."""
    jobs = [each for each in game.campaign.jobs if each.ship == game.ship.id]
    if by_number := [each for each in game.campaign.jobs if str(each.id) == str(word)]:
        return by_number[0]
    if not jobs:
        raise Refusal(f"{game.ship.name} has no jobs. Damage makes its own.")
    if word is None:
        return jobs[0]

    def spellings(job: Job) -> list[str]:
        subject = game.ship.system(job.system) if job.kind not in ("strip", "salvage") else None
        return [f"{job.id} ({job.title})", job.title, *([subject.id, subject.name] if subject else [])]

    return find("job", str(word), jobs, spellings)


def ship_or_offer(game: Game, word: str | None) -> Ship | Offer:
    """A ship on the lot or in the fleet. With no word, the current ship."""
    if word is None:
        return game.ship
    lot = game.campaign.lot
    everything: list[Ship | Offer] = [*lot, *game.campaign.ships]
    places = {offer.id: [place] for place, offer in enumerate(lot, 1)}
    return find("ship", word, everything, lambda each: [each.name, *places.get(each.id, [])])
