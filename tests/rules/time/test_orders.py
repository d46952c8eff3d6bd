from rules.commands.time import SetOrders
from tests.rules.table import Table


def test_the_orders_are_read_back_with_the_days_in_port_and_whether_the_ship_jumps():
    table = Table.aboard()
    [flying] = table.do(SetOrders(port_every=14, port_days=1, jumps="on"))
    [staying] = table.do(SetOrders(jumps="off"))
    assert "every 14 days, for 1 day; a jump to each;" in flying.text
    assert "every 14 days, for 1 day; no jumps;" in staying.text
