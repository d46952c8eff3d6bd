"""The wear of every option over time, on one plot. Each line is drawn with its option's number."""

from math import ceil, floor

from console.tui.text import paint
from console.tui.text.paint import Line

_AXIS = 6
_STRIDE = 2
"""Columns to a mark, so that neighbours do not read as one long number."""


def wear_plot(series: list[list[float]], chosen: int, span: str, width: int, height: int) -> list[Line]:
    """Lines that run together take turns, so that none is hidden. The chosen one is joined up."""
    levels, marks = height - 1, (width - _AXIS) // _STRIDE
    low = floor(min(map(min, series)))
    high = max(ceil(max(map(max, series))), low + 1)

    def level(days: list[float], mark: int) -> int:
        wear = days[round(mark * (len(days) - 1) / (marks - 1))]
        return round((wear - low) * (levels - 1) / (high - low))

    rows: list[Line] = []
    for row in reversed(range(levels)):
        line: Line = [(f"{low + row * (high - low) / (levels - 1):4.1f} │", "dim")]
        for mark in range(marks):
            here = [place for place, days in enumerate(series) if level(days, mark) == row]
            shown = here[mark % len(here)] if here else None
            line += [
                (" " if shown is None else str(shown + 1), "key" if shown == chosen else "dim"),
                ("─" if chosen in here else " ", "key"),
            ]
        rows.append(line)
    title = "wear of each option, by its number".center(width - _AXIS - 2 * len(span))
    foot = f"{'':{_AXIS}}{'now':{len(span)}}{title}"
    return [*rows, paint.spread([(foot, "dim")], [(span, "dim")], width)]
