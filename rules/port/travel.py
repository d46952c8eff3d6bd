"""Where a ship is. Getting there is the occasion on which some hidden faults show."""

from rules.combat import hits
from rules.events.ships import InJump, InPort, InSpace, Moved, OnTheGround
from rules.events.voyages import DroppedOut, InDistress, VoyageAbandoned
from rules.finance import regular
from rules.game import Game
from rules.hazards import breakdowns, faults
from rules.model import calendar
from rules.model.ship import Place, Ship
from rules.model.voyage import JumpRules
from rules.port import escape, replacement
from rules.port.dealing import terms
from rules.ship import condition
from rules.stores import consumables, filling, fuel, hold, refuelling
from rules.work import sourcing

_DOWN = ("port", "ground")

_ARRIVALS: dict[Place, type[Moved]] = {
    "port": InPort,
    "ground": OnTheGround,
    "space": InSpace,
    "jump": InJump,
}


def check_can_leave(game: Game, ship: Ship, place: Place) -> None:
    able = condition.readiness(ship)
    destroyed = replacement.needed_to_go_on(ship)
    way_out = f" {replacement.advice(destroyed[0])}" if destroyed else ""
    if place == "jump" and ship.stores.is_dry:
        game.forbid(filling.lacks_jump_fuel(game, ship) + way_out)
    if place == "jump" and able.get("jump", "out") == "out":
        why_not = f"{ship.name} has no working drive to jump with, or no power or computer for it."
        game.forbid(why_not + way_out)
    elif ship.place in _DOWN and able.get("fly") == "out":
        why_not = f"{ship.name} cannot fly until its engine, thrusters, power and bridge all work."
        game.forbid(why_not + way_out)
    elif place == "jump" and able.get("fly") == "out" and escape.is_chased(game):
        game.forbid(f"{ship.name} cannot fly, and so cannot get clear of her pursuers to jump.{way_out}")
    if paid := hired_time(game, ship):
        game.forbid(f"Port hands are paid for {calendar.hours(max(paid))} more. Leaving puts that off.")


def hired_time(game: Game, ship: Ship) -> list[int]:
    return [job.left for job in game.jobs_of(ship) if job.hired and ship.in_port()]


def give_up_voyage(game: Game, ship: Ship) -> None:
    if ship.voyage and not ship.voyage.routine:
        game.tell(VoyageAbandoned(destination=ship.voyage.destination, origin=ship.voyage.origin), ship)
    ship.voyage = None


def _break_voyage(game: Game, ship: Ship, place: Place) -> None:
    """Where a ship can drop out, the rest of the way is kept until it puts in somewhere else."""
    voyage = ship.voyage
    if not voyage or place == "jump":
        return
    if place == "port" or not game.book.section("jumps", JumpRules).drops_out:
        give_up_voyage(game, ship)
    elif voyage.arrives is not None:
        now = game.campaign.clock
        game.tell(
            DroppedOut(destination=voyage.destination, origin=voyage.origin, time=voyage.arrives - now), ship
        )
        voyage.left = voyage.way_left(now)
        voyage.arrives = None
        voyage.awaits_check = False
        voyage.awaits_plot = False


def is_lining_up(game: Game, ship: Ship) -> bool:
    """Whether the jump hangs on a plot that may yet make none."""
    awaits_plot = ship.place == "jump" and ship.voyage and ship.voyage.awaits_plot
    return bool(awaits_plot and game.book.section("jumps", JumpRules).mishaps)


def get_away(game: Game, ship: Ship) -> None:
    """The jump for which the ship was lining up is made."""
    game.tell(_ARRIVALS["jump"](port=game.book.port_name(ship.port)), ship)
    _leave_the_scene(game, ship)


def stay_behind(ship: Ship) -> None:
    """The jump for which the ship was lining up is not made, and the whole way is still to go."""
    assert ship.voyage is not None
    ship.voyage.arrives = None
    ship.place = "space"


def _leave_the_scene(game: Game, ship: Ship) -> None:
    hits.let_pass(game, ship)
    if ship.place == "jump":
        terms.leave_lot_behind(game)
    for wreck in sourcing.wrecks_near(game, ship):
        sourcing.leave_wreck(game, wreck)


def go(
    game: Game,
    ship: Ship,
    place: Place,
    port: int | None = None,
    *,
    resumes: bool = False,
    distress: type[InDistress] | None = None,
) -> None:
    """Move a ship, with all that follows from its leaving and arriving.

    What is paid for each jump is not paid again by a ship that `resumes` one.
    A ship that comes to port in `distress` pays for its berth, but makes no call, and so earns nothing.
    """
    held = ship.place != "jump"  # a jump ends regardless, even if the GM forced yard work or a lay-up in it
    if held and ship.stay and place != "port":
        game.forbid(f"{ship.name} is in the yard. Leaving would abandon its {ship.stay.kind}.")
        ship.stay = None
    if held and ship.laid_up and place != ship.place:
        game.forbid(f"{ship.name} is laid up.")
        ship.laid_up = False
    _break_voyage(game, ship, place)
    refuelling.drop_skim(ship)
    if ship.place == "port" and place != "port":
        filling.on_leaving(game, ship)
    if place == "jump":
        ship.at = ""
    if place in ("port", "jump"):
        ship.astray = False
    was = ship.place
    ship.place = place
    ship.calling = False
    if port is not None:
        ship.port = port
    event = _ARRIVALS[place] if distress is None else distress
    is_there = not is_lining_up(game, ship)
    if is_there:
        game.tell(event(port=game.book.port_name(ship.port)), ship)
    if place == "jump" and not resumes:
        fuel.burn_for_jump(game, ship)
    fuel.take_stock_of(game, ship)
    if place == "space":
        fuel.warn_if_late(game, ship)
    if place in _DOWN:
        hold.deliver(game, ship)  # first, so that its pay can meet the port's bills
    if place in ("port", "jump") and is_there:
        _leave_the_scene(game, ship)
    if was in _DOWN or place in _DOWN:
        faults.occasion(game, ship, "flight")
    if place == "jump":
        faults.occasion(game, ship, "jump")
        breakdowns.under_strain(game, ship, "jump")
        if not resumes:
            regular.occasion(game, ship, "jump")
    elif place == "port" and was != "port":
        regular.occasion(game, ship, "port", earns=not distress)
    if place == "port":
        filling.on_arriving(game, ship)
    consumables.take_stock_of(game, ship)


def cannot_lay_up(ship: Ship) -> str:
    if ship.place == "jump":
        return "A ship cannot be laid up in jump."
    return "Something is about to fail, and that must be settled first." if ship.trouble else ""


def whereabouts(game: Game, ship: Ship) -> str:
    if ship.stay:
        return f"in the yard ({ship.stay.kind})"
    if ship.laid_up:
        return "laid up"
    places = {"port": f"{game.book.port_name(ship.port)} port", "ground": "on the ground"}
    where = places.get(ship.place, f"in {ship.place}")
    if ship.voyage and not ship.voyage.routine:
        destination = ship.voyage.bound_for
        return f"{where} to {destination}" if ship.place == "jump" else f"{where}, short of {destination}"
    if ship.astray:
        return f"the wrong system, {where}"
    return f"{ship.at}, {where}" if ship.at else where
