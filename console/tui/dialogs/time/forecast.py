"""The forecast: a table of options, their wear over time, and the best buy."""

from contextlib import closing
from functools import partial
from time import monotonic

from console import forecasting
from console.tui.desk import Desk
from console.tui.kit.busy import progress_bar
from console.tui.kit.dialog import STEPS, Dialog, Hint
from console.tui.kit.form import Prompt
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from rules.base.chance import percentage
from rules.commands.setup import Configure
from rules.model import calendar
from rules.predict import forecast
from rules.predict.forecast import Prospect

_SPANS = ("1w", "2w", "4w", "6w", "12w", "26w", "1y")
_HEADINGS = (
    ("none", "break-", "end", "parts", "credits", "crew", "all"),
    ("fail", "downs", "wear", "used", "spent", "hours", "told"),
)
_BLOCKS = " ▁▂▃▄▅▆▇█"
_REPAINT_SECONDS = 0.25


class Forecast(Dialog):
    width = 110
    margin = 1
    stays_open = True

    def __init__(self, desk: Desk, span: str = "12w", runs: int = forecast.RUNS) -> None:
        super().__init__(desk)
        calendar.parse_span(span, desk.view.campaign.settings)
        self.span, self.runs, self.index = span, runs, 0
        self.results: list[Prospect] = []
        self._run: object = None

    def opened(self) -> None:
        view, span = self.desk.view, calendar.parse_span(self.span, self.desk.view.campaign.settings)
        self.title, self.results = f"Forecast: {calendar.span(span)}", []
        run = self._run = object()

        def show(results: list[Prospect]) -> None:
            if self._run is run:
                self.results, self.index = results, min(self.index, len(results) - 1)

        def work() -> None:
            shown = 0.0
            with closing(
                forecasting.results(view, span, self.runs, called_off=lambda: self._run is not run)
            ) as coming:
                for results in coming:
                    if monotonic() - shown > _REPAINT_SECONDS or _share(results, self.runs) == 1:
                        shown = monotonic()
                        self.desk.host.soon(partial(show, results))

        self.desk.host.in_background(work)

    def closed(self) -> None:
        self._run = None

    def hints(self) -> list[Hint]:
        price = [] if self.desk.watching else [("h", "price of a crew hour")]
        return [("↑↓", "option"), ("←→", "span"), ("t", "type one"), *price, ("esc", "back")]

    def take(self, key: str) -> None:
        desk = self.desk
        if key in STEPS and self.results:
            self.index = max(0, min(self.index + STEPS[key], len(self.results) - 1))
        elif key in ("left", "right"):
            place = _SPANS.index(self.span) if self.span in _SPANS else 3
            self.span = _SPANS[(place + (1 if key == "right" else -1)) % len(_SPANS)]
            self.opened()
        elif key == "t":
            desk.open(
                Prompt(desk, "Forecast", Field("How long", about="such as 10d or 6mo"), self._typed_span)
            )
        elif key == "h":
            price = Field("Credits", str(desk.view.campaign.settings.crew_hour))
            desk.open(Prompt(desk, "What is a crew hour worth?", price, self._typed_price))

    def _typed_span(self, text: str) -> None:
        calendar.parse_span(text, self.desk.view.campaign.settings)
        self.desk.close()
        self.span = text
        self.opened()

    def _typed_price(self, text: str) -> None:
        self.desk.control.do(Configure("crew_hour", text), then=self.opened)

    def rows(self, width: int, height: int) -> list[Line]:
        if not self.results:
            return [progress_bar(0, width)]
        chosen, share = self.results[self.index], _share(self.results, self.runs)
        snapshot = self.desk.snapshot
        verdict = forecast.verdict(self.results, snapshot.now.settings.crew_hour, snapshot.words)
        spread = ", ".join(
            f"{name} {each.low:,}{f'–{each.high:,}' * (each.low != each.high)}"
            for name, each in _spreads(chosen).items()
        )
        about = (
            paint.paragraph(forecast.ending(chosen, snapshot.words), width, "text")
            + paint.paragraph(
                f"{'! ' * chosen.out_of_reach}{chosen.remark} 8 runs in 10: {spread}.".strip(), width, "dim"
            )
            + [[]] * 3
        )[: (4 if width < 100 else 3) + bool(chosen.arrival)]
        ending = (
            [progress_bar(share, width), []]
            if share < 1
            else [*paint.paragraph(verdict, width, "good"), []][: 2 + (width < 70)]
        )
        table = self._table(width)
        room = min(height - len(table) - len(about) - len(ending) - 1, 11)
        return [
            *table,
            [],
            *(_plot(chosen, self.results[0], width, room - 1) if room >= 4 else []),
            *about,
            *ending,
        ]

    def _table(self, width: int) -> list[Line]:
        sizes = [5, 7, 5, 6, 10, 7, 10] if width >= 72 else [5, 7, 5, 0, 0, 7, 10]
        label = min(width - 2 - sum(sizes), 34)

        def row(name: str, texts: list[str], role: str) -> Line:
            return [
                paint.cell(name, label, role),
                *(paint.cell(text, size, role, right=True) for text, size in zip(texts, sizes, strict=True)),
            ]

        rows: list[Line] = [[("  ", "dim"), *row("", list(words), "dim")] for words in _HEADINGS]
        for place, result in enumerate(self.results):
            means = [
                f"{each.mean:,.{int(name in ('breakdowns', 'wear'))}f}"
                for name, each in _spreads(result).items()
            ]
            name = f"{'! ' * result.out_of_reach}{result.label}"
            line = [
                paint.pointer(place == self.index),
                *row(
                    name,
                    [percentage(result.no_breakdown), *means, f"{result.all_told:,}"],
                    "warn" if result.out_of_reach else "text",
                ),
            ]
            rows.append(paint.with_role(paint.fit(line, width), "cursor") if place == self.index else line)
        return rows


def _spreads(result: Prospect) -> dict[str, forecast.Spread]:
    return {name: getattr(result, name) for name in forecast.SPREADS}


def _share(results: list[Prospect], runs: int) -> float:
    return sum(result.runs for result in results) / (runs * len(results))


def _plot(chosen: Prospect, present: Prospect, width: int, height: int) -> list[Line]:
    """Mean wear over time, with the present course dotted in behind."""
    if not chosen.wear_by_day:
        return []
    columns = range(width - 4)

    def levels(result: Prospect) -> list[float]:
        days = result.wear_by_day
        return [days[column * len(days) // len(columns)] * height / 10 for column in columns]

    rows: list[Line] = []
    pairs = list(zip(levels(chosen), levels(present), strict=True))
    for floor in reversed(range(height)):
        line: Line = [("10 │" if floor == height - 1 else " 0 │" if not floor else "   │", "dim")]
        for level, behind in pairs:
            block = _BLOCKS[max(0, min(round((level - floor) * 8), 8))]
            dotted = block == " " and floor < behind <= floor + 1 and chosen is not present
            line.append(("·", "bright") if dotted else (block, "dim"))
        rows.append(line)
    dotted_key = "; dots are the present course" if chosen is not present else ""
    key = paint.first_fitting(
        width, f"    Wear{dotted_key}. All told adds hours, wear and repairs owed.", f"    Wear{dotted_key}."
    )
    return [*rows, [(key, "dim")]]
