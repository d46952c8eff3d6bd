"""Verifying a campaign's files from end to end."""

from pathlib import Path

from saves.storage import database, forks, format, patch, volumes
from saves.storage.format import Damaged
from saves.storage.store import Store
from saves.undo import journal


def problems(folder: Path) -> list[str]:
    try:
        store = Store.open(folder)
        listed = store.volumes
    except Damaged as damage:
        return [str(damage)]
    found = []
    for volume in listed:
        try:
            volumes.verified(folder, volume)
        except Damaged as damage:
            found.append(f"{damage} Play can go on, but the log has a gap there and undo stops at it.")
    missing = [fork.warning for fork in forks.find(folder)]
    return missing + found if found else _unwind(store) + missing


def _unwind(store: Store) -> list[str]:
    """Undo every step in memory, and add up the ledger on the way."""
    state = database.plain(store.campaign)
    ledger = 0
    try:
        for step in journal.audited(store):
            patch.take_back(state, format.last_first(step))
            for entry in step.entries:
                ledger += entry.amount or 0
    except Damaged as damage:
        return [str(damage)]
    except patch.Conflict:
        return ["The log does not lead to the present state, so undo may stop early."]
    if ledger != store.campaign.credits:
        return [f"The ledger adds up to {ledger:,}, but the purse holds {store.campaign.credits:,}."]
    return []
