"""A commented house-rules file to start from."""

import msgspec

from rules import house_rules
from rules.model.settings import Settings
from rules.model.tables.rulebook import rulebook

_TABLES = """
# A row with a stock name amends that row, a new name adds one, and `name = false` removes one.

# [edition]                 # with this, `new --rules FILE` starts a campaign from the file
# name = "Our table"
# based_on = "{ruleset}"

# [presets.tug]
# name = "yard tug"
# ruleset = "{ruleset}"
# price = 40000
# rma = 15                  # hours of routine upkeep a week
# sold_as = "merchant"      # scout, merchant, seeker or navy
# without = ["weapons"]
# rooms = ["machine-shop"]

# [systems.tractor-beam]    # fitted to ships that are adopted from now on
# name = "Tractor beam"
# trade = "electronic"      # drive, mechanical, electronic or weapon
# weight = 1                # in the draw for a breakdown
# share = 2                 # percent of the ship's price

# [repairs.heavy-rig]       # or light-rig, light-repair, heavy-repair
# step = 4                  # on the ladder, 1 to 6
# time_dice = 2
# time_unit = 60            # person-minutes for each pip of those dice

# [faults.61]               # by its D66 roll
# name = "Haunting"
# symptoms = ["A knock in the night.", "Knocking, in rhythm.", "It knows our names."]

# [symptoms] and [voice] replace lists of lines; these two add to them.
# [more_symptoms]
# hyperdrive = ["The drive is humming a tune that I do not know."]

# [more_voice]
# repaired = ["{{system}} works. Nobody breathe."]
"""


def starter(ruleset: str, settings: Settings) -> str:
    """Every setting at its present value, commented out."""
    lines = [
        "# House rules for Engine Room. Uncomment what you want, then: engineroom rules load FILE",
        "",
        "[settings]",
    ]
    for name, description in house_rules.offered(rulebook(ruleset)).items():
        value = getattr(settings, name)
        choices = "" if isinstance(value, bool) else ", ".join(house_rules.choices(name))
        lines += [
            f"# {description}{f' ({choices})' if choices else ''}.",
            f"# {name} = {msgspec.json.encode(value).decode()}",
            "",
        ]
    return "\n".join(lines) + _TABLES.format(ruleset=ruleset)
