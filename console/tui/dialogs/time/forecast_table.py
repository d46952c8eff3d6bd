"""The forecast's two tables, each with a row for every option."""

from console.present import prospects
from console.present.prospects import Heading
from console.tui.text import paint
from console.tui.text.paint import Line
from rules.quotes.forecast import Outlook, Prospect

_MARGIN = 4
"""For the pointer and the option's number."""
_LEAST_LABEL = 10
_LEAST_BAR = 12
_BAR_GAP = 2
_WIDTH_FOR_BARS = 66


def outcomes(outlook: Outlook, selected: int, width: int) -> list[Line]:
    cells = [prospects.outcome_cells(outlook, each) for each in outlook.prospects]
    headings = prospects.outcome_headings(outlook)
    has_bars = width >= _WIDTH_FOR_BARS
    table_width = width - _BAR_GAP - _LEAST_BAR if has_bars else width
    upper, lower, *rows = _table(outlook, headings, cells, selected, table_width)
    if has_bars:
        room = width - paint.width_of(lower) - _BAR_GAP
        gap = (" " * _BAR_GAP, "text")
        upper += [gap, ("breakdowns".center(room), "dim")]
        lower += [gap, (prospects.bar_scale(outlook, room), "dim")]
        for row, result in zip(rows, outlook.prospects, strict=False):
            row += [gap, *prospects.bar(outlook, result, room)]
    rows[selected] = paint.highlighted(rows[selected], width)
    return [upper, lower, *rows]


def costs(outlook: Outlook, selected: int, width: int) -> list[Line]:
    cells = [prospects.cost_cells(each) for each in outlook.prospects]
    upper, lower, *rows = _table(outlook, prospects.COST_HEADINGS, cells, selected, width)
    rows[selected] = paint.highlighted(rows[selected], width)
    return [upper, lower, *rows]


def _table(
    outlook: Outlook, headings: list[Heading], cells: list[list[str]], selected: int, width: int
) -> list[Line]:
    upper, lower = zip(*headings, strict=True)
    sizes = _column_sizes([list(upper), list(lower), *cells], width)
    labels = [f"! {each.label}" if each.out_of_reach else each.label for each in outlook.prospects]
    label_size = min(width - _MARGIN - sum(sizes), max(map(len, labels + outlook.awaited)))

    def figures(texts: list[str], role: str) -> Line:
        return [paint.cell(text, size, role, right=True) for text, size in zip(texts, sizes, strict=True)]

    indent = paint.cell("", _MARGIN + label_size)
    rows = [[indent, *figures(list(heading), "dim")] for heading in (upper, lower)]
    for place, result in enumerate(outlook.prospects):
        role = _role(outlook, result)
        label = paint.first_fitting(label_size, labels[place], labels[place].partition(" (")[0])
        start = [paint.pointer(place == selected), (f"{place + 1} ", "key")]
        rows.append([*start, paint.cell(label, label_size, role), *figures(cells[place], role)])
    return rows + [
        [paint.cell("", _MARGIN), paint.cell(label, label_size, "dim")] for label in outlook.awaited
    ]


def _column_sizes(rows: list[list[str]], width: int) -> list[int]:
    """On a narrow screen columns give way from the right, but never the last."""
    gap = 1 if width < 100 else 2
    sizes = [max(map(len, column)) + gap for column in zip(*rows, strict=True)]
    for column in reversed(range(len(sizes) - 1)):
        if width - _MARGIN - sum(sizes) < _LEAST_LABEL:
            sizes[column] = 0
    return sizes


def _role(outlook: Outlook, result: Prospect) -> str:
    if result.out_of_reach:
        return "warn"
    if outlook.progress == 1 and result in outlook.choices:
        return "good"
    return "text"
