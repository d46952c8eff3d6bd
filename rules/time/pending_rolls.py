"""The rolls that hold up the clock.

They are read off the state and never stored, so one survives quitting, and goes when its subject does.
"""

from collections.abc import Callable, Iterator

from msgspec import Struct

from rules.base.dice import Key, roll_id
from rules.base.text import counted
from rules.game import Game
from rules.hazards import breakdowns
from rules.mechanics.checks import DIFFICULT, Check
from rules.model.events import DiceNote
from rules.model.job import Job
from rules.model.person import Person
from rules.model.ship import Ship, System
from rules.ship import upkeep
from rules.time import job_results
from rules.work import jobs, skills, sourcing, yard

HIRED_HANDS = "Hired hands"


class Question(Struct, frozen=True):
    ship: Ship
    what: str
    person: Person | None
    check: Check | None
    """None where there is nothing to roll, and the worst simply happens."""
    target: int
    key: Key
    settle: Callable[[bool, str | DiceNote, int], None]
    """Takes success, the dice in words, and the total."""
    job: Job | None = None
    failing: System | None = None

    @property
    def id(self) -> str:
        """It changes with the try, and with who rolls what against what."""
        return roll_id(self.key, self.job and self.job.id, self.person and self.person.id, self.check)

    @property
    def who(self) -> str:
        return self.person.name if self.person else HIRED_HANDS

    def __str__(self) -> str:
        return f"{self.who} to roll: {self.what}" if self.check else self.what


def waiting(game: Game) -> Iterator[Question]:
    for job in game.campaign.jobs:
        if not job.left and (job.step or job.target) and not job.hired and not jobs.held_up(game, job):
            yield _about_job(game, job)
    for ship in game.campaign.ships:
        if ship.trouble and ship.trouble.due <= game.campaign.clock:
            yield _about_trouble(game, ship)
        if ship.stay and ship.stay.by_crew and yard.awaits_check(game, ship):
            yield _about_rebuild(game, ship)


def first(game: Game) -> Question | None:
    return next(waiting(game), None)


def answer(game: Game, question: Question, total: int | None = None) -> None:
    """Settle it with a total from real dice, taken as it is, or roll for it."""
    if not question.check:
        question.settle(False, "neglected" if upkeep.is_neglected(question.ship) else "nobody aboard", 0)
        return
    shown = ""
    if total is None:
        result = game.throw(question.key, question.check)
        total = result.total
        rating = game.mechanic.code(question.check.rating)
        shown = f" ({rating}: {' '.join(map(str, result.faces))})"
        if result.complication:
            game.tell("complication", question.ship, who=question.who)
    brief = f"{question.who} {total} vs {question.target}"
    question.settle(total >= question.target, DiceNote(brief, brief + shown) if shown else brief, total)


def settle_unasked(game: Game, *, everyone: bool) -> None:
    """Finish the jobs that need no roll, and roll for those who want it done for them."""
    while True:
        sourcing.take_stock(game)
        for job in game.campaign.jobs:
            if not job.left and not jobs.target(game, job):
                job_results.succeed(game, job)
                break
        else:
            question = next((each for each in waiting(game) if everyone or _needs_nobody(game, each)), None)
            if not question:
                return
            answer(game, question)


def _needs_nobody(game: Game, question: Question) -> bool:
    if question.failing and not breakdowns.cannot_reduce_load(game, question.ship):
        return False  # there is still a choice to make
    return not question.check or bool(question.person and question.person.auto_roll)


def _about_job(game: Game, job: Job) -> Question:
    ship, lead = game.ship_with(job.ship), jobs.crew(game, job)[0]

    def settle(success: bool, dice: str | DiceNote, total: int) -> None:
        if success:
            job_results.succeed(game, job, dice, total)
        else:
            job_results.fail(game, job, dice)

    check, target = jobs.check(game, job, lead), jobs.target(game, job)
    return Question(ship, job.title, lead, check, target, jobs.dice_key(ship, job), settle, job)


def _about_trouble(game: Game, ship: Ship) -> Question:
    assert ship.trouble is not None
    system = ship.system(ship.trouble.system)
    assert system is not None
    person, check, target = None, None, game.target(DIFFICULT)
    if not upkeep.is_neglected(ship):
        if person := breakdowns.who_averts(game, ship, system):
            check = skills.check_for(game, person, system.trade, ship, target)
        elif not game.posted(ship):
            check = skills.hired_check(game, target)

    def settle(success: bool, dice: str | DiceNote, total: int) -> None:
        (breakdowns.avert if success else breakdowns.break_down)(game, ship, system, dice)

    what = f"Keep {system.name} from failing" if check else f"{system.name} about to fail"
    key = ("avert", ship.id, ship.trouble.began, system.scares)
    return Question(ship, what, person, check, target, key, settle, failing=system)


def _about_rebuild(game: Game, ship: Ship) -> Question:
    assert ship.stay is not None
    person = yard.rebuilder(game, ship) or skills.best_at(game, game.posted(ship), "rebuild", ship)

    def settle(success: bool, dice: str | DiceNote, total: int) -> None:
        yard.settle_rebuild(game, ship, total, dice)

    targets = yard.rebuild_targets(ship, ship.stay.wears)
    first = next(system for system in ship.systems if system.id in targets)
    what = f"Rebuild {first.name if len(targets) == 1 else counted(len(targets), 'system')}"
    key = ("rebuild", ship.id, first.id, ship.stay.began)
    target = max(targets.values())
    check = (
        skills.check_for(game, person, "rebuild", ship, target)
        if person
        else skills.hired_check(game, target)
    )
    return Question(ship, what, person, check, target, key, settle)
