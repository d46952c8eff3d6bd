"""All that one viewer may be shown, in figures that are already worked out.

Panes, reports and exports are drawn from this alone. Each part is worked out when it is first asked for.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import Protocol

from rules import lookup
from rules.finance import ledger
from rules.model.accounts import Debt
from rules.model.events import Entry
from rules.model.tables.words import Words
from rules.port import escape
from rules.port.dealing import terms
from rules.predict import deadline_odds
from rules.predict.joining import Joined
from rules.snapshot import books, rolls, standing, work
from rules.snapshot.books import Now
from rules.snapshot.lot import FaultFacts, OfferFacts, fault_facts, offer_facts, port_of_sale
from rules.snapshot.rolls import WaitingRoll, WorldDice
from rules.snapshot.ship import Berth, ShipFacts, berth, ship_facts
from rules.snapshot.standing import CountdownFacts, ModifierFacts, QuirkFacts, RequestFacts
from rules.snapshot.work import DayPlan, JobFacts, PersonFacts, WorkAhead
from rules.snapshot.workings import Workings
from rules.work import skills


class Snapshot:
    def __init__(self, workings: Workings) -> None:
        self._workings = workings
        self._game = workings.game
        campaign = workings.campaign
        self.gm = workings.game.gm
        self.rules = workings.game.book.name
        self.now = Now(campaign.clock, campaign.settings)
        self.credits = campaign.credits
        self.deadline = campaign.deadline
        self.skip = books.skip_progress(campaign)
        """How far an unfinished skip has got, or nothing."""

    def whole(self) -> dict[str, object]:
        """Every part, fit to be encoded and sent to this viewer."""
        lazy = [name for name, part in vars(Snapshot).items() if isinstance(part, cached_property)]
        names = sorted({*vars(self), *lazy})
        return {name: getattr(self, name) for name in names if not name.startswith("_")} | {
            "rotas": {id: self.rota(id) for id in self.people}
        }

    @property
    def words(self) -> Words:
        return self._game.book.words

    def money(self, amount: int) -> str:
        return self.words.money(amount)

    def ledger(self, log: Iterable[Entry]) -> list[ledger.LedgerLine]:
        """The ledger, oldest first. It is drawn from the log, which is given newest first."""
        return ledger.lines(log, self.credits, self._game.campaign.accounts.redatings)

    @cached_property
    def countdowns(self) -> list[CountdownFacts]:
        return standing.countdown_facts(self._game)

    @cached_property
    def arrives_in_time(self) -> float | None:
        """The chance that the ship in view ends its voyage by the deadline, if it has both."""
        ship = self._workings.ship
        return deadline_odds.of_arriving(self._game, ship) if ship else None

    @cached_property
    def jumped_from(self) -> str:
        """The countdown that the ship in view has this minute jumped away from, if it is still running."""
        ship = self._workings.ship
        pursuit = escape.jumped_from(self._game, ship) if ship else None
        return pursuit.label if pursuit else ""

    @cached_property
    def debts(self) -> list[Debt]:
        """The loans other than mortgages, the first to fall due first."""
        return sorted(self._game.campaign.accounts.loans, key=lambda debt: debt.due)

    @cached_property
    def gets_away(self) -> float | None:
        """The chance that the ship in view can leave before a range runs out, if it cannot leave now."""
        ship = self._workings.ship
        return deadline_odds.of_getting_away(self._game, ship) if ship else None

    # Ships

    @cached_property
    def ship(self) -> ShipFacts | None:
        """The ship in view."""
        return ship_facts(self._game, self._workings.ship) if self._workings.ship else None

    def the_ship(self) -> ShipFacts:
        """The ship in view, for what must be refused without one."""
        return self.ship or ship_facts(self._game, self._game.ship)

    @cached_property
    def berths(self) -> dict[int, Berth]:
        return {ship.id: berth(ship) for ship in self._game.campaign.ships}

    @cached_property
    def fleet(self) -> list[ShipFacts]:
        return [ship_facts(self._game, ship) for ship in self._game.campaign.ships]

    @cached_property
    def lot(self) -> list[OfferFacts]:
        return [offer_facts(self._game, offer) for offer in self._game.campaign.lot]

    @cached_property
    def port_of_sale(self) -> str:
        """The class of port at which a new lot would be drawn."""
        return port_of_sale(self._game)

    @cached_property
    def share_value(self) -> int:
        return terms.share_value(self._game)

    def purchase(self, offer: str, price: str, shares: str, trade_in: str, *, cash: bool) -> terms.Terms:
        """The terms of buying a ship, at whatever has been typed."""
        return terms.typed_terms(self._game, lookup.offer(self._game, offer), price, shares, trade_in, cash)

    def faults_of(self, word: str | None) -> list[FaultFacts]:
        """The known faults of the ship that a word means, in the fleet or on the lot."""
        return fault_facts(self._game, lookup.ship_or_offer(self._game, word))

    # Work

    @cached_property
    def all_jobs(self) -> dict[int, JobFacts]:
        return {job.id: work.job_facts(self._game, job) for job in self._game.campaign.jobs}

    @cached_property
    def jobs(self) -> list[JobFacts]:
        """The jobs of the ship in view, in order."""
        return [self.all_jobs[job.id] for job in self._workings.jobs]

    @cached_property
    def people(self) -> dict[int, PersonFacts]:
        return {person.id: work.person_facts(self._game, person) for person in self._game.campaign.people}

    @cached_property
    def stat_lines(self) -> dict[int, str]:
        """Each person as they would be typed in."""
        from rules.mechanics.stat_lines import crew_line  # slow to import, and no first frame needs it

        return {
            id: crew_line(
                self._game.campaign.ruleset, each.name, each.attributes, each.skills, self._game.book.edition
            )
            for id, each in self.people.items()
        }

    @cached_property
    def outlook(self) -> WorkAhead:
        return work.outlook(self._workings)

    @cached_property
    def in_time(self) -> dict[int, float]:
        """Each job's chance of being done by the deadline, if there is one."""
        return self._workings.in_time

    @cached_property
    def upkeep_notice(self) -> tuple[str, bool]:
        """What there is to say of upkeep, and whether it is a warning."""
        return self._workings.upkeep_notice

    @cached_property
    def requests(self) -> list[RequestFacts]:
        """What the players have asked of the GM, the oldest first."""
        return standing.request_facts(self._game)

    def rota(self, person: int) -> DayPlan:
        timeline = self._workings.timeline
        return DayPlan(timeline.stints[person], timeline.rests(self._game.people[person], self.now.clock))

    def skill(self, person: int, craft: str, system: str = "") -> str:
        """A person's rating at this work, on the ship in view."""
        game = self._game
        return self.rating(skills.skill_for(game, game.people[person], craft, game.ship, system).rating)

    def if_joined(self, job: int, person: int) -> Joined | None:
        found = self._game.job_with(job)
        return self._workings.if_joined(found, self._game.people[person]) if found else None

    # Rolls

    @cached_property
    def roll(self) -> WaitingRoll | None:
        question = self._workings.question
        return rolls.waiting_roll(self._game, question) if question else None

    @cached_property
    def quirks_on_offer(self) -> list[QuirkFacts]:
        """The latest first."""
        return standing.quirk_facts(self._game)

    @cached_property
    def world_dice(self) -> WorldDice | None:
        """The world's dice that the GM is to type, which come before any `roll`."""
        return rolls.world_dice(self._game)

    @cached_property
    def modifiers(self) -> list[ModifierFacts]:
        return standing.modifier_facts(self._game)

    def rating(self, value: int) -> str:
        return rolls.rating(self._game, value)

    def difficulty(self, target: int) -> str:
        return rolls.difficulty(self._game, target)


class Viewer(Protocol):
    """A view, to code that may read only its snapshot."""

    snapshot: Snapshot
