"""A fifth down, and a 240th of the price each month for forty years."""

from rules.base.money import divide
from rules.finance import purse
from rules.game import Game
from rules.model import calendar
from rules.model.ship import Mortgage, Ship

PAYMENTS = 480


def deposit(price: int) -> int:
    return divide(price, 5)


def monthly(price: int) -> int:
    return divide(price, 240)


def take_out(game: Game, ship: Ship, price: int, down: int) -> None:
    """Trade-ins worth more than the deposit lower the loan, and the payment with it."""
    payment = monthly(price) if down == deposit(price) else divide((price - down) * 5, 4 * 240)
    ship.mortgage = Mortgage(
        price - down, payment, PAYMENTS, game.campaign.clock + calendar.month(game.settings)
    )
    game.tell("mortgage", ship, monthly=payment, until=ship.mortgage.due)


def payoff(mortgage: Mortgage) -> int:
    return divide(mortgage.principal * mortgage.payments_left, PAYMENTS)


def pay_instalment(game: Game, ship: Ship) -> None:
    """It falls due whatever the purse holds."""
    mortgage = ship.mortgage
    assert mortgage is not None
    mortgage.payments_left -= 1
    mortgage.due += calendar.month(game.settings)
    reason = f"Mortgage {PAYMENTS - mortgage.payments_left} of {PAYMENTS}"
    purse.enter(game, -mortgage.monthly, reason, ship, category="mortgage")
    if game.campaign.credits < 0:
        game.tell("reminder.overdrawn", ship, debt=-game.campaign.credits)
    if not mortgage.payments_left:
        end(game, ship)


def end(game: Game, ship: Ship) -> None:
    ship.mortgage = None
    game.tell("mortgage.ended", ship)
