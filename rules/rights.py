"""What a player may do from their own seat. Whatever is not named here is the GM's."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from rules import lookup
from rules.actors import ASK_THE_GM, Stale
from rules.base.dice import roll_id
from rules.base.refusal import Refusal
from rules.commands import Command, typed_totals
from rules.commands.parts import AskToStrip, Fabricate, FitScrap, Remanufacture, Salvage
from rules.commands.rolls import (
    Answer,
    DeclareRoll,
    Declaring,
    HelpRoll,
    Roll,
    SpendPoint,
    TakeQuirk,
    waiting_id,
)
from rules.commands.time import ReduceLoad
from rules.commands.work import Assign, Mend, SetPace
from rules.events.rolls import RollAsked
from rules.game import Game
from rules.model.campaign import Campaign
from rules.model.events import Entry
from rules.model.job import Job
from rules.model.open_roll import OpenRoll
from rules.model.person import Person
from rules.model.ship import Ship
from rules.time import asked_rolls, pending_rolls
from rules.time.question import Question
from rules.work import jobs, quirks, repairs, sourcing


class Shown(Struct, frozen=True):
    """What a player had in front of them when they chose a command."""

    ship: int | None
    subject: str
    sure: bool = False
    """Whether they have been asked about their total, and stand by it."""

    def check(self, game: Game, command: Command) -> None:
        if self.ship not in (None, game.campaign.current) or self.subject != subject_of(game, command):
            raise Stale

    def check_total(self, game: Game, command: Command) -> None:
        if self.sure:
            return
        if doubt := typed_totals.doubt(game, command):
            raise typed_totals.Doubted(doubt)
        if isinstance(command, Roll) and command.total is not None and command.dm is not None:
            raise typed_totals.Doubted(f"Does {command.total} include the DM that you typed, {command.dm}?")


def subject_of(game: Game, command: Command) -> str:
    """A short name for what the command would act on. A number will not do: undo gives it out again."""
    match command:
        case Answer():
            return waiting_id(game) or ""
        case Mend():
            system = game.ship.system(command.system)
            return roll_id(game.ship.id, system and (system.id, system.hits, system.damage, system.rigs))
        case ReduceLoad():
            return roll_id(game.ship.id, game.ship.trouble)
        case Assign() | SetPace():
            job = lookup.job_numbered(game, command.job)
            return roll_id(job and (job.ship, job.id, job.title))
        case TakeQuirk():
            job = lookup.job_numbered(game, command.job)
            return roll_id(job and (job.ship, job.id, job.tries, job.quirk))
        case Salvage() | Fabricate() | Remanufacture() | FitScrap() | AskToStrip():
            job = lookup.job_numbered(game, command.job)
            return roll_id(job and (job.ship, job.id, job.title, sourcing.still_short(game, job)))
    return ""


def check(game: Game, id: int | None, command: Command) -> None:
    """Refuse, saying why, unless this person's player may give the command."""
    if id not in game.people:
        raise Refusal("Your character has left the crew. Choose another.")
    person = game.people[id]
    match command:
        case Roll(succeed=False, fail=False) | DeclareRoll() | SpendPoint():
            question = _question(game, command)
            if question.person is not person:
                raise Refusal(f"That roll is for {question.who if question.person else 'the GM'} to answer.")
            if isinstance(command, Declaring) and question.said:
                _check_gms_word_stands(game, command, question.said)
        case HelpRoll():
            _question(game, command)
            _check_self(game, person, command.person)
        case TakeQuirk():
            _check_own_near_miss(game, person, _job(game, command.job))
        case Assign():
            _check_self(game, person, command.person)
            _check_lead_stays(game, person, _job(game, command.job), off=command.off)
        case Mend(hire=False):
            _check_posted(person, game.ship)
            _check_nothing_to_pay(game, command)
            _check_method_may_change(game, command)
        case ReduceLoad():
            _check_posted(person, game.ship)
            first = pending_rolls.first_trouble(game)
            if first and first.ship and first.ship is not game.ship:
                raise Refusal(f"The trouble on {first.ship.name} comes first.")
            # The world's dice may be those of a miss that has yet to take effect.
            if first and (game.campaign.world_rolls or (first.said and first.said.is_binding)):
                raise asked_rolls.refusal(first)
        case SetPace():
            _check_posted(person, game.ship_with(_job(game, command.job).ship))
        case FitScrap():
            job = _job(game, command.job)
            _check_posted(person, game.ship_with(job.ship))
            _check_no_roll_for_its_parts(game, job)
        case Salvage() | Fabricate(difficulty=None) | Remanufacture():
            _check_need(game, person, command.job, command.count)
        case AskToStrip():
            _check_self(game, person, command.person)
            _check_need(game, person, command.job, None)
        case _:
            raise Refusal(ASK_THE_GM)


def allows(game: Game, person: int, command: Command) -> bool:
    try:
        check(game, person, command)
    except Refusal:
        return False
    return True


def may_take_back(campaign: Campaign, command: Command, entries: Iterable[Entry]) -> bool:
    """Whether a player may undo their last step. Once dice are asked for or told, only the GM can."""
    if campaign.world_rolls or isinstance(command, typed_totals.Throw):
        return False
    return not any(entry.roll or entry.tells_of(RollAsked) for entry in entries)


def _check_own_near_miss(game: Game, person: Person, job: Job) -> None:
    origin = job.quirk.fault.quirk if job.quirk and job in quirks.on_offer(game) else None
    if not origin:
        raise Stale
    if origin.person != person.id:
        raise Refusal(f"That quirk is for {origin.who} to take or leave.")


def _check_lead_stays(game: Game, person: Person, job: Job, *, off: bool) -> None:
    if question := _roll_of(game, job):
        others = [id for id in job.crew if id != person.id]
        crew = others if off else [*others, person.id]
        if jobs.lead(game, replace(job, crew=crew)) is not question.person:
            raise asked_rolls.refusal(question)


def _check_nothing_to_pay(game: Game, command: Mend) -> None:
    if price := repairs.plating_to_buy(game, lookup.system(game, command.system)):
        raise Refusal(f"Its plating costs {game.book.money(price)}, and only the GM can buy that.")


def _check_method_may_change(game: Game, command: Mend) -> None:
    job = repairs.job_on(game, game.ship, lookup.system(game, command.system))
    if not job or job.kind == command.how:
        return
    if question := _roll_of(game, job):
        raise asked_rolls.refusal(question)
    _check_no_roll_for_its_parts(game, job)


def _check_no_roll_for_its_parts(game: Game, job: Job) -> None:
    """Parts that it came by another way would call off the salvage."""
    for each in game.campaign.jobs:
        if each.for_job == job.id and each.kind == "salvage" and (question := _roll_of(game, each)):
            raise asked_rolls.refusal(question)


def _roll_of(game: Game, job: Job) -> Question | None:
    if job.left:
        return None
    return next((each for each in pending_rolls.waiting(game) if each.job is job), None)


def _check_gms_word_stands(game: Game, command: Declaring, said: OpenRoll) -> None:
    for name, value in command.says(game).items():
        if (now := getattr(said, name)) and value != now and name not in said.players_own:
            what = {"force_point": "Force Point", "dm": "DM"}.get(name, name)
            raise Refusal(f"The GM gave this roll its {what}, and only the GM can change that.")


def _question(game: Game, answer: Answer) -> Question:
    if game.campaign.world_rolls:
        raise Refusal("The world's dice come first, and they are the GM's.")
    question = pending_rolls.first(game)
    if not question or question.id != answer.answers:
        raise Stale
    return question


def _check_self(game: Game, person: Person, word: str | int) -> None:
    if str(word).lower() == "all" or lookup.person(game, word) is not person:
        raise Refusal(f"You can speak only for {person.name}.")


def _check_posted(person: Person, ship: Ship) -> None:
    if person.ship not in (None, ship.id):
        raise Refusal(f"{person.name} is not posted to {ship.name}.")


def _check_need(game: Game, person: Person, word: str | None, count: int | None) -> None:
    """A player gets parts for a job that lacks them, and not for the shelf."""
    job = _job(game, word)
    _check_posted(person, game.ship_with(job.ship))
    if count is not None and count > sourcing.still_short(game, job):
        raise Refusal(f"That is more than {job.title} needs. Ask the GM.")


def _job(game: Game, word: str | int | None) -> Job:
    """The job of this number. By name, a job that has gone could be taken for another."""
    if not (job := lookup.job_numbered(game, word)):
        raise Stale
    return job
