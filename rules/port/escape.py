"""A chase: what a ship needs to get away, and the countdown that she has just jumped away from."""

from rules.game import Game
from rules.model.calendar import DAY
from rules.model.campaign import Deadline
from rules.model.ship import Ship
from rules.stores import filling


def has_fuel(game: Game, ship: Ship) -> bool:
    """For the shortest jump. A leak may take it while the drives are being mended."""
    return not filling.lacks_jump_fuel(game, ship)


def is_chased(game: Game) -> bool:
    """Whether a range is running. A fixed time may be a pursuit too, but need not be."""
    return any(each.earliest for each in game.campaign.countdowns)


def pursuit(game: Game) -> Deadline | None:
    """The countdown that a jump would leave behind. A date days off is more likely one to arrive by."""
    now = game.campaign.clock
    set_by_gm = (each for each in game.campaign.countdowns if each.ship is None)
    return next((each for each in set_by_gm if each.earliest or each.at - now <= DAY), None)


def _has_just_jumped(game: Game, ship: Ship) -> bool:
    """Whether she has set off this minute, and made the rolls of her jump."""
    voyage = ship.voyage
    if not voyage or voyage.routine or ship.place != "jump":
        return False
    return voyage.began == game.campaign.clock and not voyage.awaits_check


def jumped_from(game: Game, ship: Ship) -> Deadline | None:
    """The pursuit that she has just left behind. A fixed time that she will arrive by is none."""
    countdown = pursuit(game)
    arrives = ship.voyage.arrives if ship.voyage else None
    if not (countdown and arrives and _has_just_jumped(game, ship)):
        return None
    return countdown if countdown.earliest or arrives > countdown.at else None
