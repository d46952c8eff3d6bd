"""The clock: run time until something needs a person."""

from collections import defaultdict

from rules.base.refusal import Refusal
from rules.events.time import QuietLimp, QuietSpell
from rules.game import Game
from rules.hazards import breakdowns, faults
from rules.model.campaign import Skip, copy_of
from rules.model.events import Happening
from rules.model.job import Job
from rules.model.ship import Ship
from rules.port import rounds, voyages
from rules.ship import condition, upkeep
from rules.time import downtime, due_dates, pending_rolls, rolling
from rules.time.digest import Digest
from rules.time.driver import Driver
from rules.time.news import News
from rules.work.labour import Duty, Shift, add_stint


def check_free(game: Game) -> None:
    if game.campaign.world_rolls:
        raise Refusal(f"Dice are waiting ({game.campaign.world_rolls[0].label}). Answer with `roll`.")
    if question := pending_rolls.first(game):
        raise Refusal(f"A roll is waiting ({question}). Answer it with `roll`.")


def run(game: Game, skip: Skip) -> None:
    """Let time pass. What is left of the skip stays in the campaign, to be resumed."""
    game.campaign.skip = skip
    orders = game.campaign.orders
    if not skip.auto:
        orders.spent = 0
        Clock(game, skip).run()
        return
    game.typed = None
    digest = Digest(game)
    Clock(game, skip, digest).run()
    digest.tell()
    if orders.budget is not None:
        orders.spent = skip.spent  # so that cutting downtime up does not renew its budget


def whole_downtime(game: Game, span: int) -> Skip:
    """Begin the downtime of a look ahead. A ship is judged at its work, wherever it lies today."""
    campaign = game.campaign
    campaign.skip = Skip(campaign.clock, campaign.clock + span, auto=True, fly=campaign.orders.flies)
    return campaign.skip


class Quiet:
    """A run of checks that came to nothing, which share one line of the log."""

    def __init__(self) -> None:
        self.checks = 0
        self.d10s: list[int] = []
        self.on_backup = False


class Clock(Driver):
    """Time as it really passes: with wear checks, waiting rolls and the orders of downtime."""

    def __init__(self, game: Game, skip: Skip, digest: Digest | None = None) -> None:
        super().__init__(game)
        self.skip = skip
        self.digest = digest
        self.quiet: defaultdict[int, Quiet] = defaultdict(Quiet)
        self.quiet_since = {ship.id: self.campaign.clock for ship in self.campaign.ships}
        self.period = breakdowns.check_period(game)
        self.checks = {ship.id: self._first_check(ship) for ship in self.campaign.ships}
        self.next_check = min(self.checks.values(), default=skip.until + 1)
        self.downtime_is_over = False
        self.told_before = len(game.happenings)
        self.news = News(game)
        self.burdens: dict[int, int] = {}
        """By ship, the burden of its worst system. It is forgotten when anything happens aboard."""

    def run(self) -> None:
        """Run to the end of the skip, or until something needs a person."""
        game = self.game
        campaign = self.campaign
        while True:
            if self._event_is_due():  # it fires once the clock has stopped, and so is played
                break
            if self.news.has_come() and (self._regroup() or self._event_is_due()):
                break
            if campaign.clock >= self.skip.until:
                break
            if game.typed is not None:
                self._tell_quiet()
                game.checkpoint = copy_of(campaign), len(game.happenings)
            self._tick()
        self._tell_quiet()
        if campaign.clock >= self.skip.until or self.skip.brief:
            campaign.skip = None

    def run_through(self) -> None:
        """Run to the end of the skip, going on at once from whatever stops it."""
        while self.campaign.clock < self.skip.until:
            self.game.stopped = None
            self.downtime_is_over = False
            self.news.add(None)
            self.run()

    def _event_is_due(self) -> bool:
        watcher = self.game.watcher
        return watcher is not None and watcher.must_stop()

    def _regroup(self) -> bool:
        """Take stock after anything has happened. Returns whether time must stop."""
        game = self.game
        news = self.news
        auto = self.skip.auto
        is_upset = False
        while news.has_come():
            is_slight = news.is_slight
            ships = news.take()
            if auto and is_slight and all(condition.is_trouble_free(game, ship) for ship in ships):
                downtime.restock(game, self.skip)  # and nothing else can be called for
                continue
            is_upset = True
            pending_rolls.settle_unasked(game, everyone=auto, ships=ships)
            news.pass_over()
            for ship in ships:
                self.burdens.pop(ship.id, None)
            if auto and downtime.follow_orders(game, self.skip, ships):
                news.add(None)
        if auto and not self.downtime_is_over:
            game.stopped = None
        if not auto and (question := pending_rolls.first(game)):
            game.stopped = str(question)
        if game.stopped:
            return True
        if is_upset:
            self.shift = Shift(game, None if auto else self._note_stints)
        self.go_by(due_dates.ahead(game))
        return False

    def _tick(self) -> None:
        """Take one step. A wear check comes after all else that falls on its minute."""
        until = min(self.skip.until, self.next_check)
        if watcher := self.game.watcher:
            until = min(until, watcher.next_due())
        self.step(until)
        if self.campaign.clock == self.next_check:
            self._make_checks()

    def on_work_done(self, finished: list[Job]) -> None:
        for job in finished:
            self.news.add(job.ship)

    def on_dawn(self) -> None:
        game = self.game
        if game.at_dusk:
            game.at_dusk()
        if self.digest:
            self.digest.note_day()
        super().on_dawn()
        for ship in self.campaign.ships:
            upkeep.use_parts(game, ship)
            if (ship.faults or self.campaign.secrets.faults.get(ship.id)) and ship.in_service:
                faults.occasion(game, ship, "daily")
            if self.skip.auto:
                rounds.follow(game, ship, fly=self.skip.fly)

    def on_due(self) -> None:
        had_news = self.news.has_come()
        kept = self.keep_dates()
        self.downtime_is_over = any(due.ends_downtime for due in kept)
        only_costs = all(due.again for due in kept)
        if had_news or not only_costs:
            self.news.add(None, slight=True)
            return
        self.news.pass_over()
        due_dates.renew(self.game, kept)
        self.go_by(self.dates)

    def _make_checks(self) -> None:
        game = self.game
        now = self.campaign.clock
        for ship in self.campaign.ships:
            if self.checks[ship.id] == now:
                self.checks[ship.id] = breakdowns.check_time(game, ship, now // self.period + 1)
                if breakdowns.is_checked(game, ship):
                    self._wear_check(ship)
        self.next_check = min(self.checks.values())

    def _note_stints(self, duty: Duty, minutes: int) -> None:
        for person in duty.hands:
            add_stint(person.stints, person, duty, self.campaign.clock - minutes, self.campaign.clock)

    def _first_check(self, ship: Ship) -> int:
        period = self.campaign.clock // self.period
        at = breakdowns.check_time(self.game, ship, period)
        return at if at > self.campaign.clock else breakdowns.check_time(self.game, ship, period + 1)

    def _wear_check(self, ship: Ship) -> None:
        game = self.game
        if ship.id not in self.burdens or self.news.has_come():
            self.burdens[ship.id] = upkeep.worst_burden(game, ship)
        wear = upkeep.after_prevention(self.burdens[ship.id], upkeep.multiple(ship))
        place_in_log = len(game.happenings)
        check = breakdowns.make_wear_check(game, ship, wear)
        if check.trouble:
            self._tell_quiet_of(ship, place_in_log)
            self.quiet_since[ship.id] = self.campaign.clock
            self._meet_trouble(ship)
        elif not ship.trouble and game.is_logged:
            on_backup = voyages.is_on_backup(ship)
            if ship.id in self.quiet and self.quiet[ship.id].on_backup != on_backup:
                self._tell_quiet_of(ship, place_in_log)
                self.quiet_since[ship.id] = self.campaign.clock
            quiet = self.quiet[ship.id]
            quiet.on_backup = on_backup
            quiet.checks += 1
            if check.d10:
                quiet.d10s.append(check.d10)

    def _meet_trouble(self, ship: Ship) -> None:
        """Downtime rolls at once: most scares are averted, which alters only the upkeep that is owed."""
        if self.skip.auto and not self.news.has_come():
            rolling.answer(self.game, pending_rolls.about_trouble(self.game, ship))
            self.shift.wake()
        else:
            self.news.add(ship.id)

    def _tell_quiet(self) -> None:
        """Log the quiet checks ahead of whatever stopped the clock, on which the log should end."""
        happenings = self.game.happenings
        place = len(happenings)
        while place > self.told_before and happenings[place - 1].clock == self.campaign.clock:
            place -= 1
        for ship in reversed(self.campaign.ships):
            self._tell_quiet_of(ship, place)

    def _tell_quiet_of(self, ship: Ship, place: int) -> None:
        if quiet := self.quiet.pop(ship.id, None):
            dice = f"trouble checks, d10 {' '.join(map(str, quiet.d10s))}" if quiet.d10s else "foolproof"
            # A check falls anywhere in its day or week, so the checks can stand for more time than passed.
            passed = self.campaign.clock - self.quiet_since[ship.id]
            event = QuietLimp if quiet.on_backup else QuietSpell
            spell = event(time=min(quiet.checks * self.period, passed))
            self.game.happenings.insert(place, Happening(spell, self.campaign.clock, ship, dice=dice))
