"""The statement of a ship that lies in her berth."""

from console.present.statement import statement_lines
from rules.commands.books.accounts import PayRegularly
from rules.commands.ship.ships import Go, PutIn
from rules.commands.time import SetOrders
from rules.quotes import listings
from rules.view import View
from tests.rules.table import Table


def berthed():
    table = Table.aboard(credits=20_000)
    table.do(PutIn("C"), PayRegularly("100", "Dues", every="month"))
    return table


def test_it_gives_what_flying_would_cost_too():
    table = berthed()
    view = View(table.campaign)
    staying = listings.statement_of(view, [])
    said = statement_lines(view, staying, [])
    assert said[1].startswith("That is with Heron staying berthed")
    assert said[2].startswith("Flying, with a port call every 14 days: It loses about")
    table.do(Go("space"))
    under_way = listings.statement_of(View(table.campaign), [])
    assert (under_way.berthed, under_way.flying) == ([], None)
    assert (staying.flying.monthly, staying.flying.runs_out) == (under_way.monthly, under_way.runs_out)
    assert staying.flying.monthly < staying.monthly


def test_with_no_port_calls_there_is_no_round_to_price():
    table = berthed()
    table.do(SetOrders(port_every=0))
    drawn = listings.statement_of(View(table.campaign), [])
    assert (drawn.berthed, drawn.flying) == (["Heron"], None)
