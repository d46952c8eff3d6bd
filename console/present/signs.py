"""The marks and roles that every screen gives to the same thing. A role, such as "warn", names a colour."""

from rules.model.events import Entry

Span = tuple[str, str]
"""Text, and the roles that a theme turns into its style, such as "dim" or "alarm cursor"."""
Line = list[Span]

MARKS = {
    "out": ("×", "alarm"),
    "weak": ("!", "warn"),
    "rigged": ("~", "cool"),
    "watch": ("?", "cool"),
    "sound": (" ", "dim"),
}
"""Each grade of condition has a mark and a role, as well as its word."""

_ENTRY_ROLES = {
    "potential_breakdown": "warn",
    "shortage": "warn",
    "failed": "warn",
    "strain": "warn",
    "reminder": "warn",
    "repaired": "good",
    "rigged": "good",
    "fixed": "good",
    "averted": "good",
    "note": "bright",
    "mark": "key",
    "quiet": "dim",
    "assigned": "dim",
}


def entry_role(entry: Entry) -> str:
    return "gm" if entry.secret else "alarm" if entry.alarm else _ENTRY_ROLES.get(entry.kind, "text")
