"""Play that goes on after a reroll."""

from collections import Counter
from contextlib import suppress

import pytest

from rules import engine
from rules.base.refusal import Fatal, Refusal
from rules.commands.crew import AddCrew
from rules.commands.rolls import Roll
from rules.commands.ship.damage import TakeHit
from rules.commands.ship.ships import AddShip
from rules.commands.time import Advance, Resume
from rules.game import Game
from rules.model.calendar import DAY
from rules.time import pending_rolls
from tests.saves.campaigns import start


def worn(seed, **settings):
    campaign = engine.new_campaign("d6", seed, **settings)
    for command in (AddShip(wear=8, upkeep="1"), AddCrew("V 3D")):
        campaign = engine.execute(campaign, command).campaign
    return campaign


def test_a_rerolled_day_still_has_one_check():
    troubles = Counter()
    for seed in range(30):
        outcome = engine.reroll(worn(seed), Advance("1d"), 1, gm=False, forced=False)
        entries = list(outcome.entries)
        while outcome.campaign.clock < DAY:
            asked = pending_rolls.first(Game(outcome.campaign))
            outcome = engine.execute(outcome.campaign, Roll(0) if asked else Resume())
            entries += outcome.entries
        troubles[sum(entry.kind in ("potential_breakdown", "quiet") for entry in entries)] += 1
    assert troubles == {1: 30}


def test_a_rerolled_failure_stays_a_failure_while_its_dice_are_typed():
    failures = 0
    for seed in range(30):
        campaign = worn(seed, typed_dice=True)
        for command in (Advance("1d"), Roll(1)):
            campaign = engine.execute(campaign, command).campaign
        with suppress(Refusal):
            campaign = engine.reroll(campaign, Roll(), 1, gm=False, forced=False).campaign
        if campaign.world_rolls:
            failures += 1
            while campaign.world_rolls:
                campaign = engine.execute(campaign, Roll()).campaign
            assert campaign.ships[0].strain == 1
    assert failures > 5


def test_a_reroll_that_would_destroy_the_ship_can_be_forced(tmp_path):
    for seed in range(60):
        session = start(tmp_path / str(seed), seed=seed)
        try:
            session.do(TakeHit("14"))
        except Fatal:
            continue
        with suppress(Fatal):
            session.reroll()
            continue
        assert "destroyed" in [entry.variant for entry in session.reroll(forced=True).entries]
        return
    pytest.fail("No reroll was fatal.")
