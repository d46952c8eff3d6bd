"""Hiring a hangar crew, which several dialogs offer to those who fly starfighters."""

from console.tui.desk import Desk
from console.tui.kit.dialog import Dialog
from console.tui.kit.menu import Option, ShortMenu
from rules.commands.crew import HireHangarCrew
from rules.model.ship import Ship
from rules.view import View

_HIRE = Option("h", "Hire a hangar crew", HireHangarCrew())


def has_starfighters(view: View) -> bool:
    return any(ship.ship_class == "starfighter" for ship in view.campaign.ships)


def options(view: View) -> list[Option]:
    return [_HIRE] if has_starfighters(view) else []


def offer(desk: Desk, ship: Ship) -> Dialog:
    choices = [_HIRE._replace(key="y"), Option("n", "Manage without", desk.close)]
    about = f"{ship.name} needs {ship.rma} hours of upkeep a week."
    return ShortMenu(desk, "Too much for one pilot", choices, about)
