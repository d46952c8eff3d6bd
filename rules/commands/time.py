"""Passing time, and answering what holds it up."""

from typing import ClassVar

from rules.base import limits
from rules.base.money import parse_credits
from rules.base.refusal import Refusal
from rules.base.text import capital, parse_name, parse_switch, quoted
from rules.commands import Command
from rules.commands.rolls import Declaring, check_total, unrolled
from rules.commands.rolls import waiting_id as waiting_id
from rules.game import Game
from rules.hazards import breakdowns
from rules.model import calendar
from rules.model.campaign import Deadline, Skip, WorldRoll
from rules.model.open_roll import OpenRoll
from rules.predict import timeline
from rules.time import clock, pending_rolls, points
from rules.work import countdowns, effects


def _run(game: Game, skip: Skip) -> None:
    if not skip.auto or game.campaign.world_rolls:
        clock.check_free(game)
    clock.run(game, skip)


class Advance(Command):
    """Run time until a person is needed. With no span, run to the next event.

    --auto is downtime: the crew follows standing orders, and time runs to the end. --port-every sets
    the order for port calls first.
    """

    passes_time: ClassVar[bool] = True
    span: str | None = None
    auto: bool = False
    port_every: int | None = None

    def run(self, game: Game) -> None:
        if self.port_every not in (None, game.campaign.orders.port_every):
            SetOrders(port_every=self.port_every).run(game)
        now = game.campaign.clock
        if self.span is None:
            until = timeline.next_stop(game)
        else:
            until = now + calendar.parse_span(self.span, game.settings)
        _run(game, Skip(now, until, self.auto, brief=self.span is None))


class Resume(Command):
    """Go on with a skip that was interrupted."""

    passes_time: ClassVar[bool] = True
    answers_roll: ClassVar[bool] = True

    def run(self, game: Game) -> None:
        question = pending_rolls.first(game)
        if question and not question.check:
            Roll().run(game)  # nothing to roll: going on lets it fail
        elif skip := game.campaign.skip:
            _run(game, skip)
        else:
            clock.check_free(game)
            raise Refusal("There is no skip to go on with. Start one with `advance`.")


class Halt(Command):
    """Drop the rest of an interrupted skip."""

    def run(self, game: Game) -> None:
        if not (skip := game.campaign.skip):
            raise Refusal("There is no skip to drop.")
        game.campaign.skip = None
        game.tell("halted", time=skip.until - game.campaign.clock)


class Roll(Declaring):
    """Answer the waiting roll with the total of your own dice, or with none to have it rolled.

    It takes what `before` takes. --wild-one says that your wild die was a 1. --hold keeps a miss open for
    Character Points, and a plain `roll` then lets it stand.

    The GM can force the result with --succeed or --fail. With --answers and the id that `status --json`
    gives, it is refused if another roll is waiting by then.
    """

    total: int | None = None
    succeed: bool = False
    fail: bool = False
    wild_one: bool = False
    hold: bool = False

    def run(self, game: Game) -> None:
        if self.declares:
            self.declare(game)
        if not (question := pending_rolls.first(game)):
            raise Refusal("No roll is waiting.")
        if self.succeed + self.fail + (self.total is not None) > 1:
            raise Refusal("Give one of a total, --succeed or --fail.")
        if self.wild_one and (not game.mechanic.most_points or game.settings.wild_one == "none"):
            raise Refusal("These rules have no wild die.")
        if self.wild_one and self.total is None:
            raise Refusal("Give the total that the wild 1 was part of.")
        if self.succeed or self.fail:
            self._force(game, question)
        elif self.total is None and (question.held or not question.check):
            pending_rolls.answer(game, question)
        else:
            check_total(self.total)
            roll = pending_rolls.throw(game, unrolled(game), self.total, wild_one=self.wild_one)
            points.hold_or_conclude(game, question, roll, asked=self.hold)

    def _force(self, game: Game, question: pending_rolls.Question) -> None:
        """Players see what a typed total would have shown, and so cannot tell."""
        game.ruling(f"made “{question.what}” {'succeed' if self.succeed else 'fail'}")
        total = question.target if self.succeed else effects.plain_miss(game, question.target)
        if question.held and self.succeed:  # the dice have been seen, so only a point can save them
            short = max(question.target - question.held.reached, 1)
            points.spend(game, question, short if short % 6 else short + 1)  # no die ends on a 6
        elif question.held:
            pending_rolls.answer(game, question)
        elif question.check:
            roll = pending_rolls.throw(game, question, total)
            points.hold_or_conclude(game, question, roll, asked=self.hold)
        else:
            pending_rolls.conclude(game, question, OpenRoll("", total=total))

    def world_total(self, game: Game, roll: WorldRoll) -> int:
        if self.succeed or self.fail or self.declares or self.wild_one:
            raise Refusal(f"These are the world's dice ({roll.label}). Type the total that you want.")
        if self.total is None:
            return game.roll(roll.key, roll.count, roll.sides)
        total = roll.sides if self.total == 0 and roll.sides in (10, 100) else self.total
        return limits.within(
            f"A total of {roll.count}d{roll.sides}", total, roll.count, roll.count * roll.sides
        )


class ReduceLoad(Command):
    """Ease off a system that is about to fail, which puts its check off by some hours. It works once."""

    answers_roll: ClassVar[bool] = True

    def run(self, game: Game) -> None:
        question = next((each for each in pending_rolls.waiting(game) if each.failing), None)
        if question and question.held:
            raise Refusal("The roll has been made, and it is too late to reduce the load.")
        breakdowns.reduce_load(game, (question and question.ship) or game.ship)


class SetDeadline(Command):
    """Start a countdown that stops the clock, as in `deadline 3h pursuers`; `deadline none` lifts them all.

    Several can run at once, and one with the same name is moved. One set in the GM view, or with --gm, is
    secret until it is revealed or falls due, unless it is --public.
    """

    span: str
    label: str = ""
    public: bool = False

    def run(self, game: Game) -> None:
        if self.span.lower() in ("none", "off"):
            LiftDeadline(self.label or None, self.public).run(game)
            return
        span, label = calendar.split_span(f"{self.span} {self.label}", game.settings)
        countdown = Deadline(parse_name(label or "deadline"), game.campaign.clock + span)
        if game.gm and not self.public:
            countdowns.start_in_secret(game, countdown)
            limits.room_for("secret countdowns", len(countdowns.secret(game)), countdowns.MOST)
            game.tell_gm("deadline.secret", label=capital(countdown.label), time=span)
        else:
            _announce(game, countdown)


def _announce(game: Game, countdown: Deadline) -> None:
    if game.gm:
        countdowns.lift_in_secret(game, countdown)
    countdowns.start(game, countdown)
    limits.room_for(
        "countdowns", sum(each.ship is None for each in game.campaign.countdowns), countdowns.MOST
    )
    game.tell("deadline", label=capital(countdown.label), time=countdown.at - game.campaign.clock)


def _named(word: str, among: list[Deadline]) -> Deadline:
    """By its name, or a part that no other name has. Of two with one name, the first."""
    wanted, by_name = word.strip().casefold(), {countdowns.name_of(each): each for each in reversed(among)}
    fitting = [wanted] if wanted in by_name else [name for name in by_name if wanted in name]
    if len(fitting) != 1:
        names = ", ".join(each.label for each in among)
        raise Refusal(f"{quoted(word)} does not name one countdown. Choose from: {names}.")
    return by_name[fitting[0]]


class LiftDeadline(Command):
    """Call off a countdown, or with no name, all of them. --public leaves the GM's secret ones alone."""

    label: str | None = None
    public: bool = False

    def run(self, game: Game) -> None:
        secret = countdowns.secret(game) if game.gm and not self.public else []
        if not (running := [*secret, *game.campaign.countdowns]):
            raise Refusal("There is no deadline.")
        chosen = running if self.label is None else [_named(self.label, running)]
        if not (lifted := [each for each in chosen if each.ship is None]):
            raise Refusal(f"{quoted(chosen[0].label)} runs until its cause is put right.")
        for each in lifted:
            if any(each is hidden for hidden in secret):
                countdowns.lift_in_secret(game, each)
                game.tell_gm("deadline.lifted", label=each.label)
            else:
                countdowns.lift(game, each)
                game.tell("deadline.lifted", label=each.label)


class RevealDeadline(Command):
    """Show the players a secret countdown. With no name, the first to fall due."""

    label: str = ""

    @property
    def secret(self) -> bool:
        return True

    def run(self, game: Game) -> None:
        if not (secret := countdowns.secret(game)):
            raise Refusal("There is no secret countdown.")
        countdown = _named(self.label, secret) if self.label else secret[0]
        _announce(game, Deadline(countdown.label, max(countdown.at, game.campaign.clock + 1)))


class SetOrders(Command):
    """Set what the crew does in downtime.

    --budget caps the restocking in one skip (none for no cap). --port-every is in days (0 for never).
    --jumps is on or off: whether the ship jumps from one port call to the next.
    """

    budget: str | None = None
    port_every: int | None = None
    port_days: int | None = None
    port: str | None = None
    jumps: str | None = None

    def run(self, game: Game) -> None:
        orders = game.campaign.orders
        if self.jumps is not None:
            orders.flies = parse_switch(self.jumps)
        if self.budget is not None:
            orders.budget = None if self.budget.lower() in ("none", "") else parse_credits(self.budget)
        if self.port_every is not None:
            orders.port_every = limits.within("The days between ports", self.port_every, 0, limits.SKIP_DAYS)
        if self.port_days is not None:
            orders.port_days = limits.within("The days in port", self.port_days, 1, limits.SKIP_DAYS)
        if self.port is not None and game.book.means_no_port(self.port):
            orders.port_every = 0
        elif self.port is not None:
            orders.port = game.book.port_named(self.port)
        game.tell(
            "orders.calls" if orders.port_every else "orders",
            budget="what the purse holds" if orders.budget is None else game.book.money(orders.budget),
            every=orders.port_every,
            days=orders.port_days,
            port=game.book.port_name(orders.port),
        )
