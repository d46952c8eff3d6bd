"""What every piece of saved state has in common.

Times are clock minutes, and work is in person-minutes. Saves leave out fields that hold their default, so
changing a default, or renaming a field, needs a migration. msgspec knows a default by identity, which for a
whole number above 256 depends on the version of Python, so such a default must come from a factory.
"""

from msgspec import Struct


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A piece of saved state."""
