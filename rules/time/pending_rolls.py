"""The rolls that hold up the clock.

They are read off the state and never stored, so one survives quitting, and goes when its subject does.
"""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules.base.text import counted
from rules.game import Game
from rules.hazards import breakdowns, inspection_rolls
from rules.mechanics.checks import Modifier
from rules.model.events import DiceNote
from rules.model.job import Job
from rules.model.offer import Offer
from rules.model.open_roll import OpenRoll
from rules.model.person import Person
from rules.model.ship import Ship
from rules.model.voyage import Voyage
from rules.port import air, jump_plot, jump_roll, voyages
from rules.port.dealing import haggling
from rules.stores import consumables, fuel
from rules.time import job_results
from rules.time.question import Question
from rules.time.rolling import answer
from rules.work import hull_points, jobs, quirks, skills, sourcing, yard


def waiting(game: Game) -> Iterator[Question]:
    """Every roll that is waiting. One that has been begun comes first."""
    if not (said := game.campaign.open_roll):
        return _as_first_asked(game)
    questions = [
        _amended(each, said) if each.subject == said.question else each for each in _as_first_asked(game)
    ]
    return iter(sorted(questions, key=lambda each: not each.said))


def first_trouble(game: Game) -> Question | None:
    """The first waiting roll that is to stop a system from failing."""
    return next((each for each in waiting(game) if each.failing), None)


def _amended(question: Question, said: OpenRoll) -> Question:
    if not (check := question.check):
        return question
    more = [Modifier("one-off DM", said.dm), Modifier(f"help from {said.helper}", said.help)]
    check = replace(
        check,
        modifiers=(*check.modifiers, *(each for each in more if each.amount)),
        boon=check.boon or said.boon,
        bane=check.bane or said.bane,
        doubled=said.force_point,
    )
    return replace(question, check=check, said=said)


def begin(game: Game, question: Question) -> OpenRoll:
    """The record of what is said and spent on this roll, to be added to."""
    game.campaign.open_roll = question.said or OpenRoll(question.subject)
    return game.campaign.open_roll


def forget_stale(game: Game) -> None:
    """What was said of a roll goes when the roll does."""
    if not inspection_rolls.next_roll(game):
        game.campaign.inspection = None
    if game.campaign.open_roll and not any(each.said for each in waiting(game)):
        game.campaign.open_roll = None


def _as_first_asked(game: Game) -> Iterator[Question]:
    for job in game.campaign.jobs:
        if not job.left and (job.step or job.target) and not job.hired and not jobs.held_up(game, job):
            yield _about_job(game, job)
    for ship in game.campaign.ships:
        if ship.trouble and ship.trouble.due <= game.campaign.clock:
            yield about_trouble(game, ship)
        if ship.stay and ship.stay.by_crew and yard.awaits_check(game, ship):
            yield _about_rebuild(game, ship)
        if ship.voyage and ship.voyage.awaits_check:
            yield from _about_voyage(game, ship, ship.voyage)
    if roll := inspection_rolls.next_roll(game):
        yield _about_inspection(game, roll)
    for offer, person in haggling.waiting(game):
        yield _about_haggling(game, offer, person)


def first(game: Game) -> Question | None:
    return next(waiting(game), None)


def settle_unasked(game: Game, *, everyone: bool, ships: list[Ship] | None = None) -> None:
    """Finish the jobs that need no roll, and roll for those who want it done for them.

    `ships` are those where anything has happened, if that is known.
    """
    while True:
        for ship in game.campaign.ships if ships is None else ships:
            sourcing.take_stock_of(game, ship)
            hull_points.take_stock_of(game, ship)
            fuel.take_stock_of(game, ship)
            voyages.take_stock_of(game, ship)
            jump_plot.take_stock_of(game, ship)
            air.take_stock_of(game, ship)
            consumables.take_stock_of(game, ship)
        for job in game.campaign.jobs:
            if not job.left and not jobs.target(game, job):
                job_results.succeed(game, job)
                break
        else:
            questions = waiting(game) if everyone else filter(partial(_needs_nobody, game), waiting(game))
            if not (question := next(questions, None)):
                return
            answer(game, question)
            if game.campaign.deadline and question.job and question.job in quirks.on_offer(game):
                job_results.take_quirk(game, question.job)  # as the odds assume


def _needs_nobody(game: Game, question: Question) -> bool:
    ship = question.ship
    if question.held or (ship and question.failing and not breakdowns.cannot_reduce_load(game, ship)):
        return False  # there is still a choice to make
    return not question.check or bool(question.person and question.person.auto_roll)


def _about_job(game: Game, job: Job) -> Question:
    ship = game.ship_with(job.ship)
    lead = jobs.lead(game, job)
    assert lead is not None
    check = jobs.check(game, job, lead)
    assert check is not None

    def settle(success: bool, dice: str | DiceNote, total: int) -> None:
        job_results.settle(game, job, dice, total)

    return Question(
        ship=ship,
        what=job.title,
        person=lead,
        check=check,
        target=check.target,
        key=jobs.dice_key(ship, job),
        settle=settle,
        job=job,
    )


def about_trouble(game: Game, ship: Ship) -> Question:
    assert ship.trouble is not None
    system = ship.system(ship.trouble.system)
    assert system is not None
    person, check = breakdowns.check_to_avert(game, ship, system)
    target = breakdowns.target_to_avert(game)

    def settle(success: bool, dice: str | DiceNote, total: int) -> None:
        if success:
            breakdowns.avert(game, ship, system, dice)
        else:
            breakdowns.break_down(game, ship, system, dice)

    what = f"Keep {system.name} from failing" if check else f"{system.name} about to fail"
    key = ("avert", ship.id, ship.trouble.began, system.scares)
    return Question(
        ship=ship,
        what=what,
        person=person,
        check=check,
        target=target,
        key=key,
        settle=settle,
        failing=system,
    )


def _about_voyage(game: Game, ship: Ship, voyage: Voyage) -> Iterator[Question]:
    if not voyage.awaits_plot:
        yield _about_jump(game, ship)
    elif person := jump_plot.plotter(game, ship):
        yield _about_plot(game, ship, voyage, person)


def _about_plot(game: Game, ship: Ship, voyage: Voyage, person: Person) -> Question:
    check = jump_plot.check_for(game, ship, voyage, person)

    def settle(success: bool, dice: str | DiceNote, total: int) -> None:
        jump_plot.settle(game, ship, voyage, total - check.target, dice)

    return Question(
        ship=ship,
        what=jump_plot.title(game, ship, voyage),
        person=person,
        check=check,
        target=check.target,
        key=("plot", ship.id, ship.occasions, voyage.plots),
        settle=settle,
        plots=True,
    )


def _about_jump(game: Game, ship: Ship) -> Question:
    assert ship.voyage is not None
    person, check = jump_roll.engineers_check(game, ship)

    def settle(success: bool, dice: str | DiceNote, total: int) -> None:
        jump_roll.settle(game, ship, total, dice)

    what = f"Make the jump to {ship.voyage.destination}"
    key = ("jump", ship.id, ship.occasions)
    return Question(
        ship=ship,
        what=what,
        person=person,
        check=check,
        target=check.target,
        key=key,
        settle=settle,
        drive=ship.voyage.drive,
    )


def _about_rebuild(game: Game, ship: Ship) -> Question:
    assert ship.stay is not None
    person = yard.rebuilder(game, ship) or skills.best_at(game, game.posted(ship), "rebuild", ship)

    def settle(success: bool, dice: str | DiceNote, total: int) -> None:
        yard.settle_rebuild(game, ship, total, dice)

    targets = yard.rebuild_targets(ship, ship.stay.wears)
    foremost = next(system for system in ship.systems if system.id in targets)
    what = f"Rebuild {foremost.name if len(targets) == 1 else counted(len(targets), 'system')}"
    key = ("rebuild", ship.id, foremost.id, ship.stay.began)
    target = max(targets.values())
    if person:
        check = skills.check_for(game, person, "rebuild", ship, target)
    else:
        check = skills.hired_check(game, target, ship)
    return Question(ship=ship, what=what, person=person, check=check, target=target, key=key, settle=settle)


def _about_inspection(game: Game, roll: inspection_rolls.GroupRoll) -> Question:
    def settle(success: bool, dice: str | DiceNote, total: int) -> None:
        roll.settle(game, total, dice)

    ship = roll.visit.ship if isinstance(roll.visit.ship, Ship) else None
    lead = roll.lead
    party = tuple((each.person, each.check) for each in roll.party)
    return Question(
        ship=ship,
        what=roll.what,
        person=lead.person,
        check=lead.check,
        target=lead.check.target,
        key=roll.key,
        settle=settle,
        party=party,
    )


def _about_haggling(game: Game, offer: Offer, person: Person) -> Question:
    check = haggling.check_for(game, offer, person)
    party = tuple(
        (each, haggling.check_for(game, offer, each)) for each in game.campaign.people if not each.away
    )
    what = f"Haggle over {offer.name}"
    settle = partial(haggling.settle, game, offer, check.target)
    return Question(
        ship=None,
        what=what,
        person=person,
        check=check,
        target=check.target,
        key=("haggle", offer.id),
        settle=settle,
        party=party,
    )
