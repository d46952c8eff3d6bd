"""What the purse can expect from regular sums and mortgages. Repairs and loans are not in it."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from itertools import chain, groupby, islice, repeat
from operator import itemgetter

from rules.finance import regular
from rules.game import Game
from rules.model import calendar
from rules.model.accounts import RegularSum
from rules.model.calendar import DAY
from rules.model.ship import Ship
from rules.model.voyage import JumpRules

Movement = tuple[int, int]
"""When, and how much."""


def expected_change(game: Game, span: int, also: Iterable[Movement] = ()) -> int:
    """What the purse would gain or lose over so much downtime."""
    return _total(game, span, game.campaign.orders.port_every, also)


def runs_out(game: Game, span: int, port_every: int, also: Iterable[Movement] = ()) -> int | None:
    """When the purse would go below nothing, with a jump and a call every so many days, or none."""
    balance = game.campaign.credits
    for at, together in groupby(merge(*_streams(game, span, port_every), also), itemgetter(0)):
        before = balance
        balance += sum(amount for _, amount in together)
        if balance < min(before, 0):
            return int(at)
    return None


def warning(game: Game, span: int, port_every: int, also: Sequence[Movement] = ()) -> str:
    """A warning that the purse will run out within the span, unless it is overdrawn already."""
    campaign = game.campaign
    if campaign.credits < 0 or (at := runs_out(game, span, port_every, also)) is None:
        return ""
    left = campaign.credits + _total(game, span, port_every, also)
    money = game.book.money(abs(left))
    ending = f"be about {money} short" if left < 0 else f"hold about {money}"
    return f"The purse will be empty by {calendar.date(at, game.settings)}, and {ending} at the end."


def _total(game: Game, span: int, port_every: int, also: Iterable[Movement]) -> int:
    return sum(amount for _, amount in chain(*_streams(game, span, port_every), also))


def _streams(game: Game, span: int, port_every: int) -> list[Iterable[Movement]]:
    """A stream of payments for each regular sum and each mortgage, in order of date."""
    end = game.campaign.clock + span + 1
    month = calendar.month(game.settings)
    streams = [_of_sum(game, each, end, port_every) for each in regular.standing(game)]
    for ship in game.campaign.ships:
        if owed := ship.mortgage:
            streams.append(zip(range(owed.due, end, month)[: owed.payments_left], repeat(-owed.monthly)))
    return streams


def _of_sum(game: Game, each: RegularSum, end: int, port_every: int) -> Iterable[Movement]:
    if regular.is_paused(game, each):
        return ()
    last = None if each.left is None else each.skips + each.left
    return islice(_times_due(game, each, end, port_every), each.skips, last)


def _times_due(game: Game, each: RegularSum, end: int, port_every: int) -> Iterable[Movement]:
    if each.every in regular.BY_CALENDAR:
        dates = range(each.due, end, regular.period(game, each))
        if each.per_passenger or each.per_low_passenger:
            return ((at, regular.amount_on(game, each, at)) for at in dates)
        return zip(dates, repeat(regular.amount_now(game, each)))
    assert each.ship is not None
    ship = game.ship_with(each.ship)
    if each.every == "jump":
        return zip(_jumps(game, ship, end, port_every), repeat(each.amount))
    calls = calls_of(game, ship, end, port_every)
    price = regular.amount_at(each, game.campaign.orders.port)
    if each.every == "port":
        return zip(_arrivals(ship, calls, end), repeat(price))
    first = regular.next_due(game, each)
    leaves = min(calls[0] + 1, end) if calls else end
    days_here = range(first, leaves, each.span or DAY) if first else ()
    return chain(
        zip(days_here, repeat(regular.amount_now(game, each))),
        zip(_days_at_calls(game, calls, each, end, port_every), repeat(price)),
    )


def _arrivals(ship: Ship, calls: list[int], end: int) -> Iterable[int]:
    """When the ship comes to a port: at the end of any voyage under way, and at each call after that."""
    if not ship.voyage or (arrives := ship.voyage.arrives) is None:
        return calls
    return [at for at in (arrives, *(call for call in calls if call > arrives)) if at < end]


def _days_at_calls(
    game: Game, calls: list[int], each: RegularSum, end: int, port_every: int
) -> Iterator[int]:
    """The dawn that ends each day that is paid for."""
    for call in calls:
        first = calendar.next_dawn(call) + each.free_days * DAY
        yield from range(first, min(_leaves(game, call, port_every) + 1, end), each.span or DAY)


def _leaves(game: Game, since: int, port_every: int) -> int:
    """The dawn on which a stay in port ends. That is by the next call at the latest."""
    period = port_every * DAY
    stay = min(game.campaign.orders.port_days * DAY, period)
    return max(since // period * period + stay, calendar.next_dawn(since))


def calls_of(game: Game, ship: Ship, end: int, port_every: int) -> list[int]:
    return [call for _, call in _legs(game, ship, end, port_every) if call < end]


def _jumps(game: Game, ship: Ship, end: int, port_every: int) -> list[int]:
    return [jump for jump, _ in _legs(game, ship, end, port_every) if jump is not None and jump < end]


def _legs(game: Game, ship: Ship, end: int, port_every: int) -> Iterator[tuple[int | None, int]]:
    """For each port call, when the ship enters jump for it, if it is still to, and when it arrives."""
    if not (port_every and ship.in_service) or ship.is_berthed:
        return
    orders = game.campaign.orders
    rules = game.book.section("jumps", JumpRules)
    period = port_every * DAY
    now = game.campaign.clock
    next_call = (now // period + 1) * period
    lead = min(rules.round_days, port_every - orders.port_days) * DAY
    if not orders.flies or lead <= 0:
        yield from ((None, call) for call in range(next_call, end, period))
        return
    free = calendar.next_dawn(now)
    arrives = ship.voyage.arrives if ship.voyage else None
    if arrives is None and ship.place != "port" and (ship.place == "jump" or free == next_call):
        arrives = next_call
    if arrives is not None:
        yield None, arrives
        free = _leaves(game, arrives, port_every)
    while free < end:
        call = (free // period + 1) * period
        jump = max(call - lead, free)
        arrives = max(call, jump + rules.least_round_days * DAY)
        yield jump, arrives
        free = _leaves(game, arrives, port_every)
