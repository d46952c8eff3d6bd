"""Which entries a recap tells in the log's own words, and how much each matters."""

from rules.events.books import FailedUnserviced, LoanDue, LoanEnded, LoanTaken, LogLost, Noted
from rules.events.consumables import ConsumablesGone
from rules.events.deals import AuctionLost, Haggled
from rules.events.fuel import FuelLost, TanksDry
from rules.events.hits import PatchFailed, ShipDestroyed
from rules.events.hold import (
    FreightLost,
    LoadDelivered,
    LoadDeliveredLate,
    LoadDropped,
    LoadTaken,
    LoadTakenWithDate,
)
from rules.events.lot import Bought, FaultFixed, FaultShowed, MortgageEnded, MortgageTaken, PartedWith
from rules.events.parts import Stripped
from rules.events.prep import LastOwnerKnown, Narrated
from rules.events.quirks import QuirkGained
from rules.events.ships import PersonLeft
from rules.events.time import AboutCountdown, Escaped
from rules.events.voyages import (
    AirLost,
    ArrivedAdrift,
    ArrivedAstray,
    DroppedOut,
    HardEmergence,
    InaccurateJump,
    InDistress,
    JumpedWide,
    JumpMishap,
    Misjump,
    VoyageAbandoned,
)
from rules.events.work import (
    Upgraded,
    UpgradedFlawlessly,
)
from rules.events.yard import Overhauled, Replaced, Restored
from rules.model.events import Entry
from saves.exchange.exports.lines import Rank

_DRAMA = (
    DroppedOut,
    ArrivedAstray,
    ArrivedAdrift,
    VoyageAbandoned,
    Misjump,
    JumpMishap,
    HardEmergence,
    AirLost,
    TanksDry,
    ConsumablesGone,
    ShipDestroyed,
    Escaped,
)
_LASTING = (
    LogLost,
    InDistress,
    InaccurateJump,
    JumpedWide,
    Haggled,
    Bought,
    MortgageTaken,
    PartedWith,
    AuctionLost,
    FaultShowed,
    FailedUnserviced,
    PatchFailed,
    Restored,
    Upgraded,
    UpgradedFlawlessly,
    Stripped,
    QuirkGained,
    FuelLost,
    FreightLost,
    LoadTaken,
    LoadTakenWithDate,
    LoadDropped,
    LoadDeliveredLate,
    LoanTaken,
    LoanDue,
    LoanEnded,
    MortgageEnded,
    PersonLeft,
)
_LESSER = (LastOwnerKnown, LoadDelivered, FaultFixed, Replaced, Overhauled)


def rank_of(entry: Entry) -> Rank | None:
    if entry.tells_of(Noted, Narrated):
        return Rank.NOTE
    if entry.tells_of(*_DRAMA):
        return Rank.DRAMA
    if entry.tells_of(*_LASTING) or (entry.alarm and entry.tells_of(AboutCountdown)):
        return Rank.LASTING
    return Rank.LESSER if entry.tells_of(*_LESSER) else None
