"""How often downtime pays for a restock."""

import pytest

from rules.commands.ship.ships import PutIn
from rules.commands.time import Advance
from rules.model.calendar import DAY
from tests.rules.table import Table


@pytest.mark.parametrize("spans", [["2d"], ["5h", "19h", "1d"]])
def test_spares_that_waiting_jobs_run_down_again_are_restocked_the_next_day(spans):
    table = Table.aboard("traveller", credits=10**6)
    table.do(PutIn("C"))
    table.set(used=30)
    table.always(parts=6)
    table.hit("sensors", "heavy")
    table.do(*(Advance(span, auto=True) for span in spans))
    assert [each.clock for each in table.told if each.amount and each.reason == "Restock"] == [0, DAY]
