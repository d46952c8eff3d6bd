"""What the console says once a campaign has its first ship."""

from console.tui.desk import Desk


def next_steps(desk: Desk) -> str:
    """What a group that has just got its ship will want first."""
    key = desk.keymap.key_for
    crew = "" if desk.snapshot.people else f"{key('crew')} adds the crew, "
    return (
        f"Next: {crew}{key('jump')} jumps, {key('hit')} records a hit, {key('deadline')} sets a deadline, "
        f"and {key('books')} then r copies a recap."
    )
