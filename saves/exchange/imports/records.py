"""A Foundry VTT record, read without trusting its shape."""

import re

from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import quoted, slug

MOST_ITEMS = 5000


class FoundryRecord:
    """An actor or an item. Paths are dotted, such as `system.cost.value`."""

    def __init__(self, fields: dict[str, object]) -> None:
        # Older records say `data` for `system`.
        self._fields = fields | {"system": fields.get("system") or fields.get("data")}

    def has(self, path: str) -> bool:
        return self._at(path) is not None

    def text(self, path: str) -> str:
        """Empty where the field is missing. Foundry keeps numbers as text or not, as the sheet has it."""
        value = self._at(path)
        if isinstance(value, dict | list):
            raise Refusal(f"The field {path} should hold one value, not a list or an object.")
        return "" if value is None else str(value).strip()

    def keyword(self, path: str) -> str:
        """One of the system's own words, such as a type, however a hand has edited it."""
        return slug(self.text(path))

    def number(self, path: str) -> int:
        """Nought where the field is missing."""
        written = self.text(path) or "0"
        if not (whole := re.fullmatch(r"([+-]?[0-9]{1,18})(?:\.0+)?", written)):
            raise Refusal(f"The field {path} should be a whole number, not {quoted(written)}.")
        return int(whole[1])

    def amount(self, path: str) -> float:
        """A number that need not be whole. Nought where the field is missing."""
        written = self.text(path) or "0"
        if not re.fullmatch(r"[+-]?[0-9]{1,15}(?:\.[0-9]{1,20})?(?:e-[0-9]{1,3})?", written):
            raise Refusal(f"The field {path} should be a number, not {quoted(written)}.")
        return float(written)

    def items(self, kind: str | None = None) -> list["FoundryRecord"]:
        items = self._at("items") or []
        if not isinstance(items, list):
            raise Refusal("The field items should be a list.")
        limits.room_for("items on an actor", len(items), MOST_ITEMS)
        records = (FoundryRecord(item) for item in items if isinstance(item, dict))
        return [record for record in records if kind in (None, record.keyword("type"))]

    def _at(self, path: str) -> object:
        value: object = self._fields
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return value
