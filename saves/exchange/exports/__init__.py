"""What leaves the campaign as text. Each export sees only a snapshot, and the log as that viewer has it."""

from collections.abc import Callable, Iterable

from rules.model.events import Entry
from rules.snapshot import Viewer
from saves.exchange.exports.handout import handout
from saves.exchange.exports.ledger import ledger
from saves.exchange.exports.log import log_line, whole_log
from saves.exchange.exports.recap import recap
from saves.exchange.exports.sheet import sheet

__all__ = ["EXPORTS", "ledger", "log_line", "recap", "sheet", "whole_log"]

EXPORTS: dict[str, Callable[[Viewer, Iterable[Entry]], str]] = {
    "recap": recap,
    "ledger": ledger,
    "sheet": sheet,
    "log": whole_log,
    "lot": handout,
}
