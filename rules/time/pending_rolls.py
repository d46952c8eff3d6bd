"""The rolls that hold up the clock.

They are read off the state and never stored, so one survives quitting, and goes when its subject does.
"""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.base.dice import Key, roll_id
from rules.base.refusal import Refusal
from rules.base.text import counted
from rules.game import Game
from rules.hazards import breakdowns, inspection_rolls
from rules.mechanics.checks import Check, Modifier, Result
from rules.model.events import DiceNote, RollMade
from rules.model.job import Job
from rules.model.offer import Offer
from rules.model.open_roll import OpenRoll
from rules.model.person import Person
from rules.model.ship import Ship, System
from rules.port import air, jump_roll, voyages
from rules.port.dealing import haggling
from rules.ship import upkeep
from rules.time import job_results
from rules.work import effects, jobs, skills, sourcing, yard

HIRED_HANDS = "Hired hands"
_HARDLY = 1 / 500


class Question(Struct, frozen=True):
    ship: Ship | None
    """None for a roll at the lot."""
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
    said: OpenRoll | None = None
    """What has been said or spent on it. `check` counts that already."""
    drive: str | None = None
    """Its id, for the check on entering jump."""
    party: tuple[tuple[Person, Check], ...] = ()
    """Where it is not for those aboard: all who may help, with what each would roll."""

    @property
    def subject(self) -> str:
        """Whose try at what this is, whatever may help or hinder it."""
        return roll_id(self.key, self.job and self.job.id, self.person and self.person.id)

    @property
    def id(self) -> str:
        """It changes with the try, with who rolls what against what, and with each die that is thrown."""
        return roll_id(self.subject, self.check, self.held and (self.held.total, self.held.points))

    @property
    def held(self) -> OpenRoll | None:
        """A miss that is held open, for Character Points to be spent on."""
        return self.said if self.said and self.said.total is not None else None

    @property
    def craft(self) -> str:
        if self.drive is not None:
            return "drive"
        return self.job.craft if self.job else self.failing.trade if self.failing else "rebuild"

    @property
    def who(self) -> str:
        return self.person.name if self.person else HIRED_HANDS

    def at_hand(self, game: Game) -> list[Person]:
        if self.party or not self.ship:
            return [person for person, _ in self.party]
        return game.aboard(self.ship)

    def check_of(self, game: Game, helper: Person) -> Check:
        """What someone else would roll at the same work."""
        if self.party or not self.ship:
            if not (own := [check for person, check in self.party if person is helper]):
                raise Refusal(f"{helper.name} has no part in this roll.")
            return own[0]
        system = self.failing.id if self.failing else self.drive or ""
        check = self.job and jobs.check(game, self.job, helper)
        return check or skills.check_for(game, helper, self.craft, self.ship, self.target, system=system)

    def __str__(self) -> str:
        if self.held:
            return f"{self.who} to spend a Character Point (`cp`) or let the miss stand: {self.what}"
        return f"{self.who} to roll: {self.what}" if self.check else self.what


def waiting(game: Game) -> Iterator[Question]:
    """One that has been begun comes first."""
    if not (said := game.campaign.open_roll):
        return _untouched(game)
    questions = [_with(each, said) if each.subject == said.question else each for each in _untouched(game)]
    return iter(sorted(questions, key=lambda each: not each.said))


def _with(question: Question, said: OpenRoll) -> Question:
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


def _untouched(game: Game) -> Iterator[Question]:
    for job in game.campaign.jobs:
        if not job.left and (job.step or job.target) and not job.hired and not jobs.held_up(game, job):
            yield _about_job(game, job)
    for ship in game.campaign.ships:
        if ship.trouble and ship.trouble.due <= game.campaign.clock:
            yield about_trouble(game, ship)
        if ship.stay and ship.stay.by_crew and yard.awaits_check(game, ship):
            yield _about_rebuild(game, ship)
        if ship.voyage and ship.voyage.awaits_check:
            yield _about_jump(game, ship)
    if roll := inspection_rolls.next_roll(game):
        yield _about_inspection(game, roll)
    for offer, person in haggling.waiting(game):
        yield _about_haggling(game, offer, person)


def first(game: Game) -> Question | None:
    return next(waiting(game), None)


def answer(game: Game, question: Question, total: int | None = None) -> None:
    """Settle it with a total from real dice, taken as it is, or roll for it."""
    if not question.check:
        neglected = question.ship and upkeep.is_neglected(question.ship)
        question.settle(False, "neglected" if neglected else "nobody aboard", 0)
    elif game.is_logged or question.said:
        conclude(game, question, question.held or throw(game, question, total))
    else:
        total = game.throw(question.key, question.check).total
        question.settle(total >= question.target, "", total)


def throw(game: Game, question: Question, total: int | None = None, *, wild_one: bool = False) -> OpenRoll:
    """Make the roll, or take its typed total, and leave it unsettled."""
    assert question.check is not None
    roll = question.said or OpenRoll("")
    if total is None:
        result = game.throw(question.key, question.check)
        roll.total, roll.shown = result.total, in_words(game, question.check, result)
        roll.wild_one, complication = result.wild == 1 and result.faces[-1] == 1, result.complication
    else:
        roll.total, roll.shown, roll.wild_one = total, "wild 1" if wild_one else "", wild_one
        complication = wild_one and game.settings.wild_one == "counts"
    if complication:
        game.tell("complication", question.ship, who=question.who)
    if roll.force_point and question.person and question.person.force_points:
        question.person.force_points -= 1
    return roll


def in_words(game: Game, check: Check, result: Result) -> str:
    faces = [str(face) for face in result.faces]
    if result.wild:
        faces[-result.wild :] = ["wild " + "+".join(faces[-result.wild :])]
    return f"{game.mechanic.spell(check)}: {' '.join(faces)}"


def dice_note(game: Game, who: str, roll: OpenRoll, target: int) -> DiceNote:
    effect = effects.effect(game, roll.reached, target)
    brief = f"{who} {roll.reached} vs {target}" + ("" if effect is None else f", Effect {effect:+}")
    notes = [roll.shown, "Force Point" * roll.force_point, *(f"Character Point +{n}" for n in roll.points)]
    return DiceNote(brief, f"{brief} ({'; '.join(filter(None, notes))})" if any(notes) else brief)


def conclude(game: Game, question: Question, roll: OpenRoll) -> None:
    """Let a roll that has been made take effect."""
    if question.said:
        game.campaign.open_roll = None
    told, total, target = len(game.events), roll.reached, question.target
    note = dice_note(game, question.who, roll, target)
    percent = round(100 * game.chance(replace(question.check, doubled=False))) if question.check else None
    question.settle(total >= target, note.brief if note.brief == note.full else note, total)
    if event := next((each for each in game.events[told:] if each.dice and not each.secret), None):
        event.roll = RollMade(
            question.who,
            question.person.id if question.person else None,
            question.what,
            total,
            target,
            len(roll.points),
            roll.force_point,
            roll.boon,
            roll.bane,
            roll.dm,
            roll.helper,
            roll.wild_one,
            effects.effect(game, total, target),
            percent,
        )


def is_unlikely(game: Game, check: Check, total: int) -> bool:
    """Whether the dice could hardly make a total so high, or so low."""
    if not -limits.TARGET <= total <= limits.TARGET:
        return True
    as_high, higher = (game.chance(replace(check, target=each)) for each in (total, total + 1))
    return min(as_high, 1 - higher) < _HARDLY


def settle_unasked(game: Game, *, everyone: bool, ships: list[Ship] | None = None) -> None:
    """Finish the jobs that need no roll, and roll for those who want it done for them.

    `ships` are those where anything has happened, if that is known.
    """
    while True:
        for ship in game.campaign.ships if ships is None else ships:
            sourcing.take_stock_of(game, ship)
            voyages.take_stock_of(game, ship)
            air.take_stock_of(game, ship)
        for job in game.campaign.jobs:
            if not job.left and not jobs.target(game, job):
                job_results.succeed(game, job)
                break
        else:
            questions = waiting(game) if everyone else filter(partial(_needs_nobody, game), waiting(game))
            if not (question := next(questions, None)):
                return
            answer(game, question)


def _needs_nobody(game: Game, question: Question) -> bool:
    ship = question.ship
    if question.held or (ship and question.failing and not breakdowns.cannot_reduce_load(game, ship)):
        return False  # there is still a choice to make
    return not question.check or bool(question.person and question.person.auto_roll)


def _about_job(game: Game, job: Job) -> Question:
    ship, lead = game.ship_with(job.ship), jobs.lead(game, job)
    check = jobs.check(game, job, lead) if lead else None
    assert check is not None

    def settle(success: bool, dice: str | DiceNote, total: int) -> None:
        job_results.settle(game, job, dice, total)

    return Question(ship, job.title, lead, check, check.target, jobs.dice_key(ship, job), settle, job)


def about_trouble(game: Game, ship: Ship) -> Question:
    assert ship.trouble is not None
    system = ship.system(ship.trouble.system)
    assert system is not None
    person, check, target = None, None, breakdowns.target_to_avert(game)
    if not upkeep.is_neglected(ship):
        if person := breakdowns.who_averts(game, ship, system):
            check = skills.check_for(game, person, system.trade, ship, target, system=system.id)
        elif not game.is_crewed(ship):
            check = skills.hired_check(game, target, ship)

    def settle(success: bool, dice: str | DiceNote, total: int) -> None:
        (breakdowns.avert if success else breakdowns.break_down)(game, ship, system, dice)

    what = f"Keep {system.name} from failing" if check else f"{system.name} about to fail"
    key = ("avert", ship.id, ship.trouble.began, system.scares)
    return Question(ship, what, person, check, target, key, settle, failing=system)


def _about_jump(game: Game, ship: Ship) -> Question:
    assert ship.voyage is not None
    person, check = jump_roll.engineers_check(game, ship)

    def settle(success: bool, dice: str | DiceNote, total: int) -> None:
        jump_roll.settle(game, ship, total, dice)

    what, key = f"Make the jump to {ship.voyage.destination}", ("jump", ship.id, ship.occasions)
    return Question(ship, what, person, check, check.target, key, settle, drive=ship.voyage.drive)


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
        else skills.hired_check(game, target, ship)
    )
    return Question(ship, what, person, check, target, key, settle)


def _about_inspection(game: Game, roll: inspection_rolls.GroupRoll) -> Question:
    def settle(success: bool, dice: str | DiceNote, total: int) -> None:
        roll.settle(game, total, dice)

    ship, lead = roll.visit.ship if isinstance(roll.visit.ship, Ship) else None, roll.lead
    party = tuple((each.person, each.check) for each in roll.party)
    return Question(
        ship, roll.what, lead.person, lead.check, lead.check.target, roll.key, settle, party=party
    )


def _about_haggling(game: Game, offer: Offer, person: Person) -> Question:
    check = haggling.check_for(game, offer, person)
    party = tuple(
        (each, haggling.check_for(game, offer, each)) for each in game.campaign.people if not each.away
    )
    what, settle = f"Haggle over {offer.name}", partial(haggling.settle, game, offer, check.target)
    return Question(None, what, person, check, check.target, ("haggle", offer.id), settle, party=party)
