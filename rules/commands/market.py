"""Drawing a used-ship lot, and a ship's mortgage."""

from rules.base import limits
from rules.base.money import parse_credits
from rules.base.refusal import Refusal
from rules.commands import Command
from rules.finance import mortgage, purse
from rules.game import Game
from rules.model.calendar import DAY
from rules.port import market
from rules.port.dealing import terms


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
        for offer in [each for each in game.campaign.lot if self.clear or not each.prepared]:
            terms.take_off_lot(game, offer)
        market.draw_lot(game, port, presets, count, auction=self.auction)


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
