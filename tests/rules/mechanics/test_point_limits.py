"""When a roll waits for Character Points, and for how many."""

from rules.commands.crew import EditCrew
from rules.commands.rolls import Roll
from rules.time import points
from tests.rules.mechanics.test_spending import at_the_roll


def test_a_roll_that_just_meets_its_target_waits_for_no_point():
    table = at_the_roll("d6", EditCrew("Vessa", cp="3"))
    table.do(Roll(table.question.target))
    assert (table.question, table.person("Vessa").character_points) == (None, 3)
    assert "missed" not in table.kinds()


def test_someone_with_one_point_is_given_the_odds_of_one():
    table = at_the_roll("d6", EditCrew("Vessa", cp="1"))
    table.do(Roll(table.question.target - 4))
    assert points.chances(table.game, table.question, table.question.held) == [1 / 2]
