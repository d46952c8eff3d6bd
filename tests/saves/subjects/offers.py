from rules.mechanics.stat_lines import ShipSheet, SystemSheet

TOOLS = {"offer add": ["light-freighter", "light-freighter --discount 45 --auction", "--file crew.txt"]}


def words(game, chance):
    guns = SystemSheet("weapons", "Old cannon", damage="light")
    sheet = ShipSheet("Stray", game.campaign.ruleset, 90_000, "", systems=(guns,))
    terms = {
        "discount": ["0", "45", "70%"],
        "wear": [1, 4],
        "reason": ["won at cards"],
        "fault": [("gravity 2, corrosion",), ("none",)],
    }
    return {
        **{
            f"{kind}.{field}": values
            for kind in ("AddOffer", "OfferSheet", "EditOffer")
            for field, values in terms.items()
        },
        "OfferSheet.sheet": [sheet],
        "EditOffer.auction": ["on", "off"],
        "EditOffer.ship": ["1", "2"],
        "RemoveOffer.ship": ["1", "2"],
        "DrawLot.kind": [("trader",), ("scout", "navy")],
    }
