"""The GM's word. Each of these is logged as a ruling, which only the GM view shows."""

from typing import Annotated

from rules import editable, lookup
from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import choose, parse_whole
from rules.commands import Command
from rules.commands.fields import EditableName, JobName, OneOf, SystemName
from rules.game import Game
from rules.hazards import breakdowns
from rules.ship.ships import is_stopped
from rules.stores import consumables, fuel
from rules.time import job_results, pending_rolls
from rules.work import jobs, repairs

_WAIVABLE = ("parts", "port", "time", "roll")
_SEVERITIES = ("minor", "major")


class SetFigure(Command):
    """Set any figure of the ship, or of the system or job named last. `figures` lists them."""

    figure: EditableName
    value: str
    of: SystemName | None = None

    def run(self, game: Game) -> None:
        figure, subject, label = editable.locate(game, self.figure, self.of)
        before = figure.show(game, subject)
        figure.set(game, subject, self.value)
        game.ruling(f"set {figure.name} of {label} from {before} to {figure.show(game, subject)}")


class Finish(Command):
    """Finish a job at once, with no time, roll or missing parts."""

    job: JobName

    def run(self, game: Game) -> None:
        job = lookup.job(game, self.job)
        game.ruling(f"finished “{job.title}”")
        job_results.succeed(game, job, total=jobs.target(game, job))


class Waive(Command):
    """Let a job go ahead without its parts, port, time or roll."""

    job: JobName
    what: Annotated[str, OneOf(_WAIVABLE)]

    def run(self, game: Game) -> None:
        job = lookup.job(game, self.job)
        what = choose("thing to waive", self.what, _WAIVABLE)
        if what == "parts":
            job.parts -= job.missing
            if job.unpaid and (hull := game.ship_with(job.ship).system(job.system)):
                repairs.supply_plating(hull, job)
        elif what == "port":
            job.port_only = False
        elif what == "time":
            job.left = 0
        else:
            job.step = 0
            job.target = 0
        game.ruling(f"waived the {what} of “{job.title}”")


class Fail(Command):
    """Pick the system that is about to fail, or start trouble in it. With minor or major, it breaks."""

    system: SystemName
    severity: Annotated[str, OneOf(_SEVERITIES)] | None = None

    def run(self, game: Game) -> None:
        question = pending_rolls.first_trouble(game)
        if question and question.ship:
            game.campaign.current = question.ship.id
        ship = game.ship
        system = lookup.system(game, self.system)
        if system.room:
            game.forbid(f"Only combat damages a room such as {system.name}.")
        game.ruling(f"picked {system.name} to fail")
        if self.severity:
            major = choose("severity", self.severity, _SEVERITIES) == "major"
            system.scares += 1
            breakdowns.break_down(game, ship, system, major=major)
        elif is_stopped(ship, system):
            raise Refusal(f"{system.name} stopped already, and cannot fail further.")
        else:
            breakdowns.hint(game, ship, system)


class Leak(Command):
    """Lose this percentage of the fuel aboard, or in d6, of the consumables."""

    percent: str

    def run(self, game: Game) -> None:
        ship = game.ship
        percent = limits.within("A leak's percentage", parse_whole(self.percent.rstrip("% ")), 1, 100)
        store = fuel if fuel.goes_by_parsecs(game) else consumables
        if why_not := store.uncounted(game, ship):
            raise Refusal(why_not)
        game.ruling(f"sprang a leak of {percent}%")
        store.lose(game, ship, percent)
