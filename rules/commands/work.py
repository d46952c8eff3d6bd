"""Jobs, and who does them."""

from itertools import takewhile
from typing import Annotated, ClassVar

from rules import lookup
from rules.base import limits
from rules.base.money import parse_credits
from rules.base.refusal import Refusal
from rules.base.text import choose, find, parse_name, pick
from rules.combat import under_fire
from rules.commands import Command
from rules.commands.fields import (
    Difficulty,
    Hours,
    JobName,
    Payment,
    PersonName,
    RoleName,
    SystemName,
    TradeName,
    UpgradeName,
    one_of,
)
from rules.events.work import (
    AllAssigned,
    AssignedToHelp,
    AssignedToLead,
    AssignedWhileAway,
    AtUsualPace,
    JobCancelled,
    JobKept,
    JobMoved,
    JobOpened,
    LeftOutOfPlan,
    NobodyAssigned,
    Planned,
    RepairOpened,
    Rushing,
    TakenOffJob,
    TakingCare,
)
from rules.finance import purse
from rules.game import Game
from rules.hazards import removal
from rules.mechanics.checks import MODERATE
from rules.model.calendar import HOUR, moment
from rules.model.job import Job, Pace, Posting
from rules.model.job_details import NewSystem, UpgradeDetails
from rules.model.person import Person
from rules.model.ship import Ship, Trade
from rules.port import mending, replacement
from rules.predict import timeline
from rules.ship import figure_text, figures
from rules.work import hull_points, jobs, modifications, pace, parts, repairs, upgrades
from rules.work.repairs import How

_PACES = {"careful": TakingCare, "rushed": Rushing, "usual": AtUsualPace}
_MOVES = {"up": -1, "down": 1, "first": -limits.JOBS, "last": limits.JOBS}


class Assign(Command):
    """Put a person, or all, on a job named by its number or system. --off takes them off it."""

    arranges_work: ClassVar[bool] = True
    person: PersonName | int
    job: JobName | int | None = None
    off: bool = False

    def run(self, game: Game) -> None:
        person = None if str(self.person).lower() == "all" else lookup.person(game, self.person)
        job = lookup.job(game, self.job)
        if person:
            self._one(game, person, job)
        else:
            self._all_hands(game, job)

    def _all_hands(self, game: Game, job: Job) -> None:
        ship = game.ship_with(job.ship)
        crew = [] if self.off else sorted({*job.crew, *(person.id for person in game.aboard(ship))})
        if job.hired or crew == job.crew:
            raise Refusal(f"There is nobody to {'take off' if self.off else 'add to'} {job.title}.")
        job.crew = crew
        job.pinned = list(crew)
        event = NobodyAssigned if self.off else AllAssigned
        game.tell(event(job=job.title), ship)

    def _one(self, game: Game, person: Person, job: Job) -> None:
        ship = game.ship_with(job.ship)
        if self.off:
            if person.id not in job.crew:
                raise Refusal(f"{person.name} is not on {job.title}.")
            jobs.take_off(job, person)
            game.tell(TakenOffJob(name=person.name, job=job.title), ship)
            return
        if person.id in job.pinned:
            raise Refusal(f"{person.name} is already on {job.title}.")
        if job.hired:
            raise Refusal(f"Hired hands have {job.title}.")
        if person.ship not in (None, ship.id):
            game.forbid(f"{person.name} is posted to {game.ship_with(person.ship).name}.")
        job.crew = sorted({*job.crew, person.id})
        job.pinned = sorted([*job.pinned, person.id])
        if person.away:
            game.tell(AssignedWhileAway(name=person.name, job=job.title), ship)
        elif jobs.lead(game, job) is person:
            game.tell(AssignedToLead(name=person.name, job=job.title), ship)
        else:
            game.tell(AssignedToHelp(name=person.name, job=job.title), ship)


class Mend(Command):
    """Choose how a system is mended, rig or repair, and open that job. --hire pays port hands to do it.

    In mongoose a patch is the repair under fire, which takes a round and holds for some hours.
    A repair of hull points buys their plating.
    """

    arranges_work: ClassVar[bool] = True
    system: SystemName
    how: Annotated[str, one_of("rig", "repair", "patch")] = "repair"
    hire: bool = False

    def run(self, game: Game) -> None:
        ship = game.ship
        system = lookup.system(game, self.system)
        word = choose("method", self.how, ["rig", "repair", "patch"])
        if system.damage == "severe":
            raise Refusal(replacement.advice(system))
        if word == "patch":
            if self.hire:
                raise Refusal("Port hands do not patch. Hire them to rig or repair it.")
            under_fire.begin(game, ship, system)
            return
        how = pick("method", word, How)
        if how == "rig" and system.by_the_point:
            raise Refusal("No jury-rig brings back hull points. They must be repaired.")
        if how not in repairs.ways_to_mend(system):
            raise Refusal(f"There is nothing to {how} in {system.name}.")
        if self.hire:
            mending.hire_repair(game, ship, system, how)
            return
        job = repairs.job_on(game, ship, system)
        if job and job.hired and job.kind != how:
            game.forbid(f"Hired hands have {job.title}, and are paid.")
        elsewhere = repairs.method(game, system, how).port_only and not ship.in_port()
        if elsewhere:
            game.forbid(f"A proper repair of {system.name} can be done only in port.")
        if not job or job.kind != how:
            job = repairs.begin(game, ship, system, how)
        elif not (job.chosen or job.hired):  # the damage opened it, and now no plan may change its method
            game.tell(RepairOpened(job=job.title, work=job.left, parts=job.parts), ship, system)
        elif not job.unpaid:
            game.tell(JobKept(job=job.title), ship, system)
        hull_points.buy_plating(game, ship, system, job)
        job.chosen = True
        job.port_only = job.port_only and not elsewhere


class SetPace(Command):
    """Take care over a job, rush it, or go at the usual pace."""

    job: JobName | int
    pace: str

    def run(self, game: Game) -> None:
        job = lookup.job(game, self.job)
        chosen = pace_named(self.pace)
        if why := pace.why_fixed(job):
            raise Refusal(why)
        pace.change(game, job, chosen)
        job.pace_chosen = True
        game.tell(_PACES[chosen](job=job.title, work=job.left), game.ship_with(job.ship))


def pace_named(word: str) -> Pace:
    names: dict[Pace, list[str]] = {
        "careful": ["careful"],
        "usual": ["usual", "normal"],
        "rushed": ["rushed", "haste"],
    }
    return find("pace", word, names, lambda each: names[each])


class Cancel(Command):
    """Cancel a job. Its parts go back; its dice and progress stay with the damage."""

    job: JobName | int

    def run(self, game: Game) -> None:
        job = lookup.job(game, self.job)
        ship = game.ship_with(job.ship)
        game.tell(JobCancelled(job=job.title), ship)
        repairs.shelve(game, ship, job)


class Move(Command):
    """Move a job, or upkeep, in the order of work: up, down, first or last."""

    job: JobName | int
    where: Annotated[str, one_of(*_MOVES)]

    def run(self, game: Game) -> None:
        where = choose("direction", self.where, _MOVES)
        job = None if str(self.job).lower() == "upkeep" else lookup.job(game, self.job)
        before = [(each.id, each.urgent) for each in game.campaign.jobs]
        if job and job.ship != game.ship.id:
            raise Refusal(f"{job.title} is on {game.ship_with(job.ship).name}. Choose that ship first.")
        jobs.move(game, job, _MOVES[where])
        title = job.title if job else "Upkeep"
        if before == [(each.id, each.urgent) for each in game.campaign.jobs]:
            raise Refusal(f"{title} is already {'first' if _MOVES[where] < 0 else 'last'}.")
        game.tell(JobMoved(job=title, where=where), game.ship)


class Plan(Command):
    """Choose the order, people and methods that bring the systems that matter back soonest.

    It keeps what was assigned by hand, unless --fresh is given.
    """

    arranges_work: ClassVar[bool] = True
    fresh: bool = False
    spread: bool = False
    all_hands: bool = False

    def run(self, game: Game) -> None:
        from rules.predict import planner  # only planning needs it

        AcceptPlan(planner.plan(game, fresh=self.fresh, spread=self.spreads(game)), self.fresh).run(game)

    def spreads(self, game: Game) -> bool:
        """Whether the players share the leads."""
        if self.spread and self.all_hands:
            raise Refusal("Give --spread or --all-hands, and not both.")
        return self.spread or (game.settings.everyone_rolls and not self.all_hands)


class AcceptPlan(Command):
    """Put a plan that has been shown into effect."""

    arranges_work: ClassVar[bool] = True
    postings: tuple[Posting, ...]
    fresh: bool = False

    def run(self, game: Game) -> None:
        campaign = game.campaign
        if sorted(each.job for each in self.postings) != sorted(job.id for job in campaign.jobs):
            raise Refusal("The jobs have changed since that plan was made.")
        campaign.jobs = [self._take_up(game, posting) for posting in self.postings]
        jobs.put_upkeep(game, last=campaign.deadline is not None)
        for job in takewhile(lambda job: job.kind == "patch", campaign.jobs):
            job.urgent = True
        parts.supply(game)  # in their new order, before they are told of
        projected = timeline.project(game)
        ready = projected.later | projected.ready
        for posting, job in zip(self.postings, campaign.jobs, strict=True):
            ship = game.ship_with(job.ship)
            if job.id not in ready:
                why = posting.left_out or jobs.held_up(game, job) or "nobody has the hours"
                game.tell(LeftOutOfPlan(job=job.title, why=why), ship)
                continue
            hands = [person.name for person in jobs.crew(game, job)] or ["hired hands"]
            crew = ", ".join(hands) if len(hands) <= 4 else f"{hands[0]} and {len(hands) - 1} more"
            game.tell(
                Planned(job=job.label, crew=crew, at=moment(ready[job.id], campaign.clock, game.settings)),
                ship,
            )

    def _take_up(self, game: Game, posting: Posting) -> Job:
        job = lookup.job(game, posting.job)
        ship = game.ship_with(job.ship)
        if posting.kind != job.kind and (system := ship.system(job.system)):
            job = repairs.begin(game, ship, system, pick("method", posting.kind, How))
        job.crew = sorted(posting.crew)
        if self.fresh:
            job.pinned = []
            job.chosen = False
            job.pace_chosen = False
        if not pace.why_fixed(job):
            pace.change(game, job, posting.pace)
        return job


class Upgrade(Command):
    """Open a job to fit an upgrade. It adds to the ship's upkeep; a --rigged one adds more.

    --figures says what it changes, as in "hull +1, sensors +2". A value with no sign replaces the old
    one. With --role it is a new system, or a --backup, and --figures gives that system's own.
    With --usual it is the next step on the price list, for the figure that you name.
    """

    name: str
    difficulty: Difficulty | None = None
    hours: Hours = 8
    cost: Payment = "0"
    trade: TradeName = "drive"
    rigged: bool = False
    figures: str | None = None
    role: RoleName | None = None
    backup: bool = False
    usual: bool = False

    def run(self, game: Game) -> None:
        ship = game.ship
        job, cost = self._from_the_list(game, ship) if self.usual else self._as_given(game, ship)
        assert isinstance(job.details, UpgradeDetails)
        jobs.check_room(game)
        purse.spend(game, cost, f"Upgrade: {job.details.name}", ship, category="upgrade")
        jobs.open_job(game, job)
        game.tell(JobOpened(job=job.title, work=job.work), ship)

    def _from_the_list(self, game: Game, ship: Ship) -> tuple[Job, int]:
        if self != Upgrade(self.name, rigged=self.rigged, usual=True):
            raise Refusal("A usual modification has its own terms. Only --rigged goes with --usual.")
        modification = modifications.named(game, ship, self.name)
        if closed := modifications.why_closed(game, ship, modification):
            raise Refusal(closed)
        game.forbid(modifications.obstacle(modification))
        step = modification.steps_left[0]
        job = modifications.draft(game, ship, modification, step, rigged=self.rigged)
        return job, modifications.cost(ship, modification, step)

    def _as_given(self, game: Game, ship: Ship) -> tuple[Job, int]:
        name = parse_name(self.name)
        work = limits.within("The hours of work", self.hours, 1, limits.HOURS) * HOUR
        trade = pick("trade", self.trade, Trade)
        step, target = jobs.parse_difficulty(game, self.difficulty) if self.difficulty else (MODERATE, 0)
        details = UpgradeDetails(name, rigged=self.rigged)
        changes = figure_text.pairs(self.figures or "")
        if self.role:
            details.new_system = NewSystem(name, lookup.role(game, self.role), self.backup)
            details.new_system.figures = {figures.id_for(game, parse_name(each)): by for each, by in changes}
            upgrades.check_system(game, ship, details.new_system)
        elif self.backup:
            raise Refusal("A backup needs a --role, to say what it stands in for.")
        else:
            details.alterations = [upgrades.alteration(game, ship, name, *each) for each in changes]
        job = upgrades.draft(ship, details, trade, work=work, step=step, target=target)
        return job, parse_credits(self.cost)


class RemoveUpgrade(Command):
    """Take an upgrade out, with what it changed or fitted. A jury-rigged one takes its upkeep with it."""

    name: UpgradeName

    def run(self, game: Game) -> None:
        fitted = {upgrade.name: upgrade for upgrade in game.ship.upgrades}
        upgrade = find("upgrade", self.name, fitted.values(), lambda each: [each.name])
        modifications.check_removal(game, game.ship, upgrade)
        upgrades.remove(game, game.ship, upgrade)
        if system := game.ship.system(upgrade.system):
            removal.remove_system(game, game.ship, system)
