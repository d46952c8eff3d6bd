"""Parts of doubtful worth: scrap on the shelf, and what comes out of a damaged system."""

import pytest

from rules.base.refusal import Refusal
from rules.commands.parts import AddPart, FitScrap, Strip
from rules.commands.ship.damage import Damage
from rules.commands.work import Cancel, Mend
from tests.rules.table import MISS, PASS, Table


def short_of(count):
    table = Table.aboard()
    table.set(used=30)
    table.hit("hyperdrive", "heavy", parts=[count])
    return table


def test_a_sound_spare_from_the_cache_goes_before_scrap():
    table = Table.aboard()
    table.do(AddPart("Scrap relay", substandard=True))
    job = table.hit("hyperdrive", "heavy", parts=[1])
    assert (job.from_cache, job.held, len(table.ship.parts)) == (1, [], 1)
    with pytest.raises(Refusal, match="not short"):
        table.do(FitScrap("hyperdrive"))


def test_scrap_is_fitted_when_the_crew_chooses_and_stays_with_a_change_of_method():
    table = short_of(1)
    table.do(AddPart("Scrap relay", substandard=True))
    assert table.job().missing == 1
    table.do(FitScrap())
    assert table.job().missing == 0
    table.do(Mend("hyperdrive", "repair"), forced=True)
    assert [part.name for part in table.job().held] == ["Scrap relay"]


@pytest.mark.parametrize("level", ["light", "heavy"])
def test_each_part_from_a_damaged_system_has_one_very_difficult_try(level):
    table = short_of(2)
    table.always(adapt=1)
    table.do(Damage("weapons", level), Strip("weapons"))
    assert table.question.target == 25
    table.do(MISS, PASS)
    assert (table.question, table.job("hyperdrive").missing) == (None, 1)
    assert (table.system("weapons").damage, table.system("weapons").stripped) == ("heavy", 2)


def test_tries_that_are_called_off_take_nothing():
    table = short_of(1)
    table.do(Damage("weapons", "light"), Strip("weapons"))
    table.do(Cancel(str(table.question.job.id)))
    assert (table.system("weapons").damage, table.system("weapons").stripped) == ("light", 0)


def test_what_stripping_left_in_a_sound_system_is_still_sure_until_it_is_hit():
    table = short_of(6)
    table.do(Strip("weapons", count=1))
    table.wait("1d")
    table.do(Strip("weapons", count=1))
    assert table.question is None
    table.wait("1d")
    table.do(Damage("weapons", "heavy"), Strip("weapons", count=1))
    assert table.question.target == 25
