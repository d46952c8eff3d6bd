"""What a player may do from their own station."""

from rules import rights
from rules.commands import Command
from rules.hazards import breakdowns
from rules.model.job import Job
from rules.model.person import Person
from rules.quotes import shortages
from rules.quotes.choice import Choice
from rules.view import View


def allows(view: View, person: int, command: Command) -> bool:
    return rights.allows(view.game, person, command)


def subject_of(view: View, command: Command) -> str:
    """Names what a command is offered for, so that it can be refused once that has changed."""
    return rights.subject_of(view.game, command)


def ship_of(view: View, who: Person) -> int | None:
    """The ship that a person's station shows. Someone posted to all is where their trouble or work is."""
    at_work = [job.ship for job in view.campaign.jobs if who.id in job.crew]
    if who.ship is not None:
        return who.ship
    roll = view.question
    if roll and roll.failing and roll.ship and roll.person and roll.person.id == who.id:
        return roll.ship.id
    return at_work[0] if at_work and view.campaign.current not in at_work else view.campaign.current


def may_join(who: Person, job: Job) -> bool:
    return who.id not in job.crew and not job.hired and who.ship in (None, job.ship)


def can_ease_load(view: View) -> bool:
    return not breakdowns.cannot_reduce_load(view.game, view.the_ship)


def strips_to_ask_for(view: View) -> list[tuple[int, str, Choice]]:
    """For each job that is short and has no request, every system that could give it parts, by their ids."""
    asked = {each.job for each in view.campaign.requests}
    found = []
    for job in shortages.short_jobs(view):
        if job.id in asked:
            continue
        need = shortages.need_for(view, job)
        for donor in shortages.donors(view, need):
            found.append((job.id, donor.id, shortages.stripping(view, need, donor)))
    return found
