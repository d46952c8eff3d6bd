from rules.commands.countdowns import SetDeadline
from rules.work import countdowns
from tests.rules.table import Table


def test_secret_countdowns_are_listed_soonest_first():
    table = Table.aboard()
    table.do(SetDeadline("5h", "ambush"), SetDeadline("3h", "bomb"), gm=True)
    assert [each.label for each in countdowns.secret(table.game)] == ["bomb", "ambush"]
