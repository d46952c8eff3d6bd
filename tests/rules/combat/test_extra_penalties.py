from rules.commands.gm import Finish
from rules.commands.ship.damage import ExtraResult
from rules.commands.work import Mend
from rules.model.tables.checks import ExtraPenalty, Penalties
from rules.work import modifiers
from tests.rules.table import Table


def test_the_penalty_of_an_extra_result_ends_when_its_system_is_rigged(monkeypatch):
    table = Table.aboard()
    penalties = Penalties(extras={"emergency-air": ExtraPenalty("Thin air", -3)})
    monkeypatch.setattr(modifiers, "_table", lambda game: penalties)
    table.do(ExtraResult("emergency-air", "life-support"), Mend("life-support", "rig"))
    assert [each.name for each, _ in modifiers.penalties(table.game, table.ship)] == ["Thin air"]
    table.do(Finish("life-support"))
    assert list(modifiers.penalties(table.game, table.ship)) == []
