"""Used ships, their faults and mortgages."""

from rules.model.events import Event


class PartedWith(Event):
    kind = "sold"


class Sold(PartedWith):
    variant = ""


class TradedIn(PartedWith):
    variant = "traded"


class TradedInOwing(PartedWith):
    variant = "traded_owing"
    owed: int


class AboutInspection(Event):
    kind = "inspected"
    name: str


class Inspected(AboutInspection):
    variant = ""
    look: str
    count: int


class InspectionBegan(AboutInspection):
    variant = "begun"
    look: str


class GroupInspected(AboutInspection):
    variant = "group"
    group: str
    count: int


class GroupInspectedNothingFound(AboutInspection):
    variant = "group_nothing"
    group: str


class InspectedNothingFound(AboutInspection):
    variant = "nothing"
    look: str
    count: int


class AboutLot(Event):
    kind = "lot"
    count: int


class LotDrawn(AboutLot):
    variant = ""
    port: str
    least: str


class AuctionLotDrawn(AboutLot):
    variant = "auction"
    port: str
    least: str


class LotEmpty(AboutLot):
    variant = "empty"
    least: str
    port: str


class LotKept(AboutLot):
    variant = "kept"


class LotLeft(AboutLot):
    variant = "left"


class AboutOffer(Event):
    kind = "offered"
    name: str


class Offered(AboutOffer):
    variant = ""
    model: str
    price: int
    discount: int


class OfferedAtAuction(AboutOffer):
    variant = "auction"
    model: str
    price: int
    discount: int


class OfferWithdrawn(AboutOffer):
    variant = "withdrawn"


class FaultFound(Event):
    kind = "found"
    name: str
    grade: int
    cost: int
    symptom: str


class Bought(Event):
    kind = "bought"
    price: int
    traded: int


class BoughtAtAuction(Bought):
    variant = "auction"


class AboutMortgage(Event):
    kind = "mortgage"


class MortgageTaken(AboutMortgage):
    variant = ""
    monthly: int
    until: int


class MortgageRecorded(AboutMortgage):
    variant = "standing"
    count: int
    monthly: int
    until: int


class MortgageReduced(AboutMortgage):
    variant = "reduced"
    owed: int
    count: int
    monthly: int


class MortgageEnded(AboutMortgage):
    variant = "ended"


class AboutFault(Event):
    kind = "fault"
    name: str
    grade: int


class FaultShowed(AboutFault):
    variant = ""
    is_alarm = True
    kept = ("name",)
    symptom: str


class FaultTookEffect(AboutFault):
    variant = "effect"
    effect: str


class FaultFixed(Event):
    kind = "fixed"
    name: str


class SecretRoll(Event):
    kind = "secret_roll"
    alters = "nothing"
    name: str


class RollFoundFault(SecretRoll):
    variant = "found"


class RollMissedFault(SecretRoll):
    variant = "missed"


class RollToShowFault(SecretRoll):
    variant = "shows"
