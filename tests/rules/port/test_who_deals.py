"""Who speaks, at the dealer's and at auction."""

from rules.commands.crew import EditCrew
from rules.commands.lot.deals import Bid, Haggle, SetLimit
from rules.port.dealing import auction
from tests.rules.port.test_deals import at_the_lot, deal, offer


def test_the_best_talker_does_not_haggle_while_away():
    table = at_the_lot()
    table.do(EditCrew("Sal", away="on"), Haggle("1"))
    assert table.question.who == "Vessa"


def test_willing_rivals_take_turns_to_bid():
    table = at_the_lot(auction=True)
    rivals = auction.rivals(table.game)
    table.do(*(SetLimit("1", name, str(2 * offer(table).price)) for name in rivals), gm=True)
    leaders = []
    for _ in range(len(rivals) + 1):
        table.do(Bid("1"))
        leaders.append(deal(table).leader)
    assert leaders == [*rivals, rivals[0]]
