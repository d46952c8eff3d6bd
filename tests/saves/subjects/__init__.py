"""What the state machine and the twin campaigns need to know of each subject's commands.

A module here may define any of these:

    words(game, chance)   values for its commands' fields, by "field" or "Command.field"
    lacks(game)           its commands that this edition always refuses
    TOOLS                 arguments to try, for each of its verbs that is a tool
    MAY_SHOW_A_FAULT      its verbs that can bring a hidden fault to light
"""

import pkgutil
from functools import cache
from importlib import import_module


@cache
def each(name):
    modules = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return [getattr(module, name) for module in modules if hasattr(module, name)]
