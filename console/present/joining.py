"""What adding a person to a job would change."""

from rules.base.chance import percentage
from rules.snapshot import Snapshot


def terms(snapshot: Snapshot, job: int, person: int, *, quiet: bool = False) -> str:
    """With `quiet`, nothing is said where nothing would be gained."""
    if not (joined := snapshot.if_joined(job, person)):
        return ""
    if joined.ready == snapshot.outlook.ready.get(job) and not joined.leads:
        return "" if quiet else "would add nothing"
    offer = f"join: {snapshot.now.roughly_when(joined.ready)}"
    return f"{offer} {percentage(joined.chance)}" if joined.leads or snapshot.deadline else offer
