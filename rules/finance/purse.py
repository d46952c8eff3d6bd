"""The one purse. Every change to it is a ledger entry, so the ledger always adds up."""

from rules.base import limits
from rules.game import Game
from rules.model.events import Category
from rules.model.ship import Ship


def enter(
    game: Game,
    amount: int,
    reason: str,
    ship: Ship | None = None,
    *,
    category: Category,
    dated: int | None = None,
) -> None:
    if not amount:
        return
    line = ("earn" if amount > 0 else "pay") + ("" if dated is None else ".dated")
    record(game, line, ship, amount, dated, sum=abs(amount), reason=reason, category=category)


def record(
    game: Game, line: str, ship: Ship | None, amount: int, dated: int | None, **facts: int | str
) -> None:
    balance = game.campaign.credits + amount
    game.campaign.credits = limits.within("The purse", balance, -limits.CREDITS * 999, limits.CREDITS * 999)
    facts |= {"amount": amount, "balance": balance} | ({} if dated is None else {"dated": dated})
    game.tell(line, ship, None, "", **facts)


def too_dear(game: Game, cost: int) -> str:
    purse, money = game.campaign.credits, game.book.money
    return f"That costs {money(cost)}, and the purse holds {money(purse)}." if cost > max(purse, 0) else ""


def spend(game: Game, cost: int, reason: str, ship: Ship | None = None, *, category: Category) -> None:
    game.forbid(too_dear(game, cost))
    enter(game, -cost, reason, ship, category=category)
