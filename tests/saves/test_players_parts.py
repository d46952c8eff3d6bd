import pytest

from rules import rights
from rules.base.refusal import Refusal
from rules.commands.parts import Fabricate
from tests.saves.campaigns import state
from tests.saves.test_players import short_of_parts


def test_a_player_makes_as_many_parts_as_a_job_lacks_and_no_more(folder):
    gm, _, _ = short_of_parts(folder)
    game, job = gm.view().game, next(job for job in state(gm).jobs if job.missing)
    assert rights.allows(game, 1, Fabricate(job=str(job.id), count=job.missing))
    with pytest.raises(Refusal, match="more than"):
        rights.check(game, 1, Fabricate(job=str(job.id), count=job.missing + 1))
