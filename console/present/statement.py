"""The statement of the books, in words and as a plot of the balance."""

from bisect import bisect_right

from console.present import phrases
from rules.base.text import counted
from rules.model import calendar
from rules.quotes import accounts
from rules.quotes.accounts import LedgerLine, Statement
from rules.view import View

_PLOT_WIDTH = 52
_PLOT_HEIGHT = 6
_MOST_UPCOMING = 12


def statement_lines(view: View, drawn: Statement, lines: list[LedgerLine]) -> list[str]:
    arrears = [f"Mortgage arrears: {view.book.money(drawn.arrears)}."] if drawn.arrears else []
    text = [*_ahead(view, drawn), *arrears, *_plot(view, lines), *_upcoming(view, drawn)]
    if len(drawn.months) > 1:
        income, costs = accounts.totals(drawn)
        text += _period("In all", income, costs, drawn.closing)
    for month in reversed(drawn.months):
        title = f"Month {month.number}, from {month.begins}"
        text += _period(title, month.income, month.costs, month.balance)
    return text


def _upcoming(view: View, drawn: Statement) -> list[str]:
    if not drawn.upcoming:
        return []
    campaign = view.campaign
    rows = []
    for each in drawn.upcoming[:_MOST_UPCOMING]:
        date = calendar.date(each.clock, campaign.settings) if each.clock > campaign.clock else "overdue"
        rows.append([f"  {date}", each.what, f"{each.amount:+,}"])
    text = ["", "Falls due next", *phrases.table(rows).splitlines()]
    if more := len(drawn.upcoming) - len(rows):
        text.append(f"  and {more} more")
    return text


def _ahead(view: View, drawn: Statement) -> list[str]:
    holds = f"The purse holds {view.book.money(drawn.closing)}."
    text = [f"{holds} {_lasting(view, drawn.monthly, drawn.runs_out)}"]
    if drawn.berthed:
        names = ", ".join(drawn.berthed)
        text.append(f"That is with {names} staying berthed, and buying no fuel or consumables.")
    if flying := drawn.flying:
        every = counted(view.campaign.orders.port_every, "day")
        lasting = _lasting(view, flying.monthly, flying.runs_out)
        text.append(f"Flying, with a port call every {every}: {lasting}")
    return text


def _lasting(view: View, monthly: int, runs_out: int | None) -> str:
    campaign = view.campaign
    said = ""
    if monthly:
        said = f"It {'gains' if monthly > 0 else 'loses'} about {view.book.money(abs(monthly))} a month. "
    if campaign.credits < 0:
        return f"{said}It is overdrawn."
    if runs_out is not None:
        date = calendar.date(runs_out, campaign.settings)
        return f"{said}It will last {calendar.span(max(runs_out - campaign.clock, 0))}, until {date}."
    if monthly < 0:
        return f"{said}It will last over ten years."
    return f"{said}No regular cost will empty it."


def _period(title: str, income: dict[str, int], costs: dict[str, int], balance: int) -> list[str]:
    rows = [(kind, f"{amount:+,}") for kind, amount in income.items()]
    rows += [(kind, f"{-amount:+,}") for kind, amount in costs.items()]
    size = max((len(amount) for _, amount in rows), default=0)
    head = f"{title}: {sum(income.values()):,} in, {sum(costs.values()):,} out, leaving {balance:,}"
    return ["", head, *(f"  {amount:>{size}}  {kind}" for kind, amount in rows)]


def _plot(view: View, lines: list[LedgerLine]) -> list[str]:
    """The balance from the first entry until now, as bars that stand on 0 or hang from it."""
    payments = accounts.as_paid(lines)
    if not payments or (span := view.campaign.clock - payments[0].clock) <= 0:
        return []
    clocks = [each.clock for each in payments]
    moments = (clocks[0] + span * step // (_PLOT_WIDTH - 1) for step in range(_PLOT_WIDTH))
    balances = [payments[bisect_right(clocks, at) - 1].balance for at in moments]
    low = min(*balances, 0)
    high = max(*balances, 0)
    labels = [f"{high:,}", *[""] * (_PLOT_HEIGHT - 2), f"{low:,}"]
    size = max(map(len, labels))
    half = (high - low) / _PLOT_HEIGHT / 2
    rows = [""]

    def filled(balance: int, place: int) -> bool:
        return min(balance, 0) < high - (place + 0.5) * half < max(balance, 0)

    def block(balance: int, row: int) -> str:
        lower = filled(balance, 2 * row + 1)
        if filled(balance, 2 * row):
            return "█" if lower else "▀"
        return "▄" if lower else " "

    for row, label in enumerate(labels):
        bars = "".join(block(each, row) for each in balances)
        rows.append(f"{label:>{size}} │{bars}".rstrip())
    first = payments[0].line.date
    today = calendar.date(view.campaign.clock, view.campaign.settings)
    return [*rows, f"{'':{size}}  {first}{today:>{_PLOT_WIDTH - len(first)}}"]
