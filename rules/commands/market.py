"""The used-ship lot."""

from typing import ClassVar

from rules import lookup
from rules.base import limits
from rules.base.money import parse_credits
from rules.base.refusal import Refusal
from rules.base.text import parse_name
from rules.commands import Command
from rules.commands.ships import parse_order
from rules.finance import mortgage, purse
from rules.game import Game
from rules.hazards import faults, inspection
from rules.model.calendar import DAY
from rules.model.campaign import Skip
from rules.model.offer import Offer
from rules.model.person import Person
from rules.model.ship import Ship
from rules.port import market
from rules.time import clock


class DrawLot(Command):
    """Draw a new lot of used ships."""

    port: str
    count: int | None = None
    scout_base: bool = False
    mining: bool = False
    navy: bool = False
    auction: bool = False
    kind: tuple[str, ...] = ()
    clear: bool = False

    def run(self, game: Game) -> None:
        port = game.book.port_named(self.port) if self.port else market.usual_port(game)
        count = market.usual_count(port) if self.count is None else self.count
        kinds = market.kinds_on_sale(
            game, port, scout_base=self.scout_base, mining=self.mining, navy=self.navy
        )
        asked = sorted({id for word in self.kind for id in market.of_kind(game, word)})
        presets = asked if self.kind else market.sold_as(game, kinds)
        count = limits.within("A lot's size", count, 1, limits.LOT)
        market.draw_lot(game, port, presets, count, auction=self.auction, clear=self.clear)


class Inspect(Command):
    """Look over a ship on the lot, or your own: a half-hour walk-through, or four hours with --thorough.

    The whole crew goes, unless each --party member is named.
    """

    passes_time: ClassVar[bool] = True
    ship: str | None = None
    thorough: bool = False
    party: tuple[str, ...] = ()

    def run(self, game: Game) -> None:
        clock.check_free(game)
        party = [lookup.person(game, word) for word in self.party]
        party = party or [person for person in game.campaign.people if not person.away]
        if not party:
            raise Refusal("There is nobody to inspect it. Add someone with `crew add`.")
        subject = lookup.ship_or_offer(game, self.ship)
        if isinstance(subject, Ship):
            self._own_ship(game, subject, party)
        else:
            self._on_the_lot(game, subject, party)
        now, skip = game.campaign.clock, game.campaign.skip
        span = inspection.THOROUGH if self.thorough else inspection.WALK_THROUGH
        game.typed, game.stopped = None, None  # a restart would repeat the inspection
        clock.run(game, Skip(now, now + span))
        if skip and skip.until > max(game.campaign.clock, now + span):
            game.campaign.skip = skip

    def _own_ship(self, game: Game, ship: Ship, party: list[Person]) -> None:
        found = inspection.inspect(game, ship, ship.ship_class, party, thorough=self.thorough)
        self._report(game, ship.name, len(found))
        for fault in found:
            faults.show(game, ship, fault)

    def _on_the_lot(self, game: Game, offer: Offer, party: list[Person]) -> None:
        if offer.auction and offer.inspection != "none":
            game.forbid(f"An auction allows one viewing, and {offer.name} has had it.")
        elif offer.inspection == "thorough" or (offer.inspection != "none" and not self.thorough):
            game.forbid(f"{offer.name} has had its {offer.inspection} look, and nobody gets a second roll.")
        hull = market.hull_of(game, offer)
        found = inspection.inspect(game, offer, hull, party, thorough=self.thorough)
        offer.inspection = "thorough" if self.thorough else "walk-through"
        self._report(game, offer.name, len(found))
        for fault in found:
            faults.disclose(game, offer, fault)

    def _report(self, game: Game, name: str, count: int) -> None:
        look = "Thorough inspection" if self.thorough else "Walk-through"
        game.tell("inspected" if count else "inspected.nothing", look=look, name=name, count=count)


class Buy(Command):
    """Buy a ship from the lot, with a mortgage or for --cash.

    --shares and --trade-in count toward the deposit. --price is the hammer price, or a haggled one.
    """

    ship: str
    cash: bool = False
    shares: str = "0"
    trade_in: str = "0"
    price: str | None = None
    name: str | None = None
    upkeep: str = "steady"

    def run(self, game: Game) -> None:
        offer = lookup.offer(game, self.ship)
        price = offer.price if self.price is None else parse_credits(self.price)
        if offer.auction and price < offer.price:
            game.forbid(f"Bidding on {offer.name} starts at {offer.price:,}.")
        traded = parse_credits(self.shares) + parse_credits(self.trade_in)
        name, order = parse_name(self.name or offer.name), parse_order(self.upkeep)
        market.buy(game, offer, name, price, cash=self.cash, traded=traded, order=order)


class RecordMortgage(Command):
    """Record a mortgage that the ship already has, with this many of its 480 payments --paid.

    The monthly --payment and the sum --owed follow from each other, or from the ship's price.
    The next payment is due in a month, or in this many --days.
    """

    paid: int = 0
    payment: str | None = None
    owed: str | None = None
    days: int | None = None

    def run(self, game: Game) -> None:
        paid = limits.within("The payments made", self.paid, 0, mortgage.PAYMENTS - 1)
        days = None if self.days is None else limits.within("The days to the next payment", self.days, 1, 999)
        mortgage.take_on(
            game,
            game.ship,
            payments_left=mortgage.PAYMENTS - paid,
            payment=None if self.payment is None else parse_credits(self.payment),
            owed=None if self.owed is None else parse_credits(self.owed),
            due=None if days is None else game.campaign.clock + days * DAY,
        )


class PayOff(Command):
    """Pay off the ship's mortgage early."""

    def run(self, game: Game) -> None:
        ship = game.ship
        if not ship.mortgage:
            raise Refusal(f"{ship.name} has no mortgage.")
        purse.spend(game, mortgage.payoff(ship.mortgage), "Mortgage paid off", ship, category="payoff")
        mortgage.end(game, ship)


class Sell(Command):
    """Sell the ship for what the GM says. Any mortgage is paid off from the proceeds."""

    sum: str

    def run(self, game: Game) -> None:
        ship = game.ship
        purse.enter(game, parse_credits(self.sum), f"Sale of {ship.name}", ship, category="sale")
        if ship.mortgage:
            PayOff().run(game)
        game.tell("sold", ship)
        market.part_with(game, ship)
