"""Twin campaigns whose rivals have different limits look the same, until the bidding reaches one."""

import pytest

from rules.commands.lot.deals import SetLimit
from saves.session import Session
from saves.storage import migrations
from tests.saves.campaigns import CREW, as_gm, state
from tests.saves.test_secrets import make_twins, original  # noqa: F401

LOOKS = ["market", "market --json", "status --json", "log", "export lot", "export recap"]


@pytest.mark.parametrize("ruleset", CREW)
def test_no_limit_shows_before_it_is_reached(make_twins, ruleset):  # noqa: F811
    twins = make_twins(ruleset)
    twins.agree_on("market --port Imperial --count 2 --auction --force")
    plain = as_gm(Session.open(twins.plain / "campaign"))
    for rival in (1, 2, 3):
        plain.do(SetLimit("1", str(rival), f"MCr{900 + rival * 100}"))
        assert twins.confide(f"rival 1 {rival} MCr{3000 - rival * 100}")
    bids = ["buy 1", "bid 1", "bid 1 --json", "reroll", "undo", "redo", "rival 1 1 0"]
    assert twins.agree_on(*LOOKS, *bids, *LOOKS)
    assert [deal.leader != "" for deal in state(Session.read(twins.plain / "campaign")).deals.values()] == [
        True
    ]
    assert twins.agree_on("bid 1 --stop", *LOOKS, "undo", "redo", "check")


def test_a_limit_goes_with_the_ship_that_it_was_set_for(make_twins):  # noqa: F811
    twins = make_twins()
    twins.agree_on("market --port Imperial --count 2 --auction --force")
    assert twins.confide("rival 1 1 MCr1")
    twins.agree_on("undo")
    assert not state(Session.read(twins.secretive / "campaign")).secrets.limits


@pytest.mark.parametrize("ruleset", CREW)
def test_hidden_faults_move_neither_haggling_nor_a_selling_price(make_twins, ruleset):  # noqa: F811
    twins = make_twins(ruleset)
    twins.plant("21")
    twins.plant("21", "--ship 1")
    assert twins.agree_on("sell", "sell --json", "haggle 1", "status --json", "roll", *LOOKS)
    [deal] = state(Session.read(twins.plain / "campaign")).deals.values()
    assert deal.off is not None


@pytest.mark.parametrize(
    ("was", "now"), [("2", "2cr"), ("500", "500cr"), ("MCr1", "MCr1"), ("40,000", "40,000")]
)
def test_shares_saved_by_the_first_release_are_still_credits(was, now):
    command = {"type": "Buy", "ship": "1", "shares": was}
    for edit in migrations.since(1):
        command = edit.command(command)
    assert command["shares"] == now
