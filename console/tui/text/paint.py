"""Lines of text with roles. No string here is ever read as markup, so users' text stays text."""

from rich.cells import cached_cell_len as cell_len
from rich.cells import chop_cells, set_cell_size

from console.present.signs import Line as Line
from console.present.signs import Span as Span


def width_of(line: Line) -> int:
    return sum([cell_len(text) for text, _ in line])


def shorten(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return f"{set_cell_size(text, width - 1).rstrip()}…" if width > 0 else ""


def cell(text: str, width: int, role: str = "text", *, right: bool = False) -> Span:
    text = shorten(text, width)
    padding = " " * (width - cell_len(text))
    return (padding + text if right else text + padding), role


def fit(line: Line, width: int, role: str = "text") -> Line:
    """Cut or pad a line to exactly this width."""
    if (spare := width - width_of(line)) >= 0:
        return [*line, (" " * spare, role)] if spare else [*line]
    fitted: Line = []
    for text, style in line:
        if cell_len(text) >= width:
            return [*fitted, cell(f"{text}  ", width, style)]
        fitted.append((text, style))
        width -= cell_len(text)
    return fitted


def spread(left: Line, right: Line, width: int) -> Line:
    """One part at each end. The left gives way."""
    return fit([*fit(left, max(width - width_of(right), 0)), *right], width)


def first_fitting(width: int, *texts: str) -> str:
    return next((text for text in texts if cell_len(text) <= width), texts[-1])


def highlighted(line: Line, width: int) -> Line:
    """The row that the cursor is on."""
    return [(text, f"{role} cursor") for text, role in fit(line, width)]


def padded(rows: list[Line], height: int) -> list[Line]:
    """The rows with blank ones below, so that a dialog keeps still while its text changes."""
    return rows + [[]] * (height - len(rows))


def wrap(text: str, width: int) -> list[str]:
    width = max(width, 2)
    if cell_len(text) <= width:
        return [text]
    rows: list[str] = []
    for word in text.split():
        if rows and cell_len(rows[-1]) + 1 + cell_len(word) <= width:
            rows[-1] += f" {word}"
        else:
            rows += chop_cells(word, width)
    return rows or [""]


def paragraph(text: str, width: int, role: str = "text") -> list[Line]:
    return [[(row, role)] for row in wrap(text, width)]


def pointer(selected: bool) -> Span:
    return ("▸ " if selected else "  "), "key"


def window(top: int, cursor: int, count: int, height: int) -> int:
    """The first row to show, moved no further than it takes to keep the cursor in sight."""
    return max(0, min(max(top, cursor - height + 1), cursor, count - height))


def framed(
    rows: list[Line], width: int, height: int, title: Line, footer: Line, box: str, role: str
) -> list[Line]:
    """`box` is the four corners, then the horizontal and the vertical."""
    top_left, top_right, bottom_left, bottom_right, across, down = tuple(box)
    inner = width - 2

    def edge(label: Line) -> tuple[Line, Span]:
        label = [(" ", role), *fit(label, min(width_of(label), inner - 4)), (" ", role)] if label else []
        return label, (across * (inner - 1 - width_of(label)), role)

    title, after = edge(title)
    footer, before = edge(footer)
    body = [*rows[: height - 2], *[[]] * (height - 2 - len(rows))]
    return [
        [(top_left + across, role), *title, after, (top_right, role)],
        *([(down, role), *fit(row, inner), (down, role)] for row in body),
        [(bottom_left, role), before, *footer, (across + bottom_right, role)],
    ]
