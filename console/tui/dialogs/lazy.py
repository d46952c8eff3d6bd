"""The modules of dialogs that keys open, each imported on first use: `lazy.skip.SkipForm(desk)`.

The list is for the type checker. The program finds a module by its name, which no two folders share.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

FOLDERS = ("work", "time", "general", "ship", "books", "gm")

if TYPE_CHECKING:
    from console.tui.dialogs.books import adopt as adopt
    from console.tui.dialogs.books import campaigns as campaigns
    from console.tui.dialogs.books import correcting as correcting
    from console.tui.dialogs.books import exporting as exporting
    from console.tui.dialogs.books import house_rules as house_rules
    from console.tui.dialogs.books import importing as importing
    from console.tui.dialogs.books import note as note
    from console.tui.dialogs.books import recaps as recaps
    from console.tui.dialogs.books import search as search
    from console.tui.dialogs.books import sums_and_loans as sums_and_loans
    from console.tui.dialogs.general import command_line as command_line
    from console.tui.dialogs.general import everyday as everyday
    from console.tui.dialogs.general import look as look
    from console.tui.dialogs.general import price as price
    from console.tui.dialogs.general import reading as reading
    from console.tui.dialogs.general import stations as stations
    from console.tui.dialogs.general import verb_form as verb_form
    from console.tui.dialogs.gm import arm_form as arm_form
    from console.tui.dialogs.gm import faults as faults
    from console.tui.dialogs.gm import fiat as fiat
    from console.tui.dialogs.gm import prep as prep
    from console.tui.dialogs.gm import setting as setting
    from console.tui.dialogs.ship import figures as figures
    from console.tui.dialogs.ship import fleet as fleet
    from console.tui.dialogs.ship import hold as hold
    from console.tui.dialogs.ship import jump as jump
    from console.tui.dialogs.ship import refuel as refuel
    from console.tui.dialogs.ship import upgrades as upgrades
    from console.tui.dialogs.ship import used_ships as used_ships
    from console.tui.dialogs.ship import where as where
    from console.tui.dialogs.ship import yard as yard
    from console.tui.dialogs.time import countdown_form as countdown_form
    from console.tui.dialogs.time import forecast as forecast
    from console.tui.dialogs.time import skip as skip
    from console.tui.dialogs.time import upkeep as upkeep
    from console.tui.dialogs.work import crew as crew
    from console.tui.dialogs.work import damage as damage
    from console.tui.dialogs.work import fight as fight
    from console.tui.dialogs.work import modifier_menu as modifier_menu
    from console.tui.dialogs.work import person as person
    from console.tui.dialogs.work import plan as plan
    from console.tui.dialogs.work import quirk as quirk
    from console.tui.dialogs.work import roll as roll
    from console.tui.dialogs.work import ways_out as ways_out
else:

    def __getattr__(name):
        for folder in FOLDERS:
            path = f"console.tui.dialogs.{folder}.{name}"
            if find_spec(path):
                globals()[name] = import_module(path)  # so that it is looked for only once
                return globals()[name]
        raise AttributeError(name)
