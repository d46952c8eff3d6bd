"""The forecast: the choice in a sentence, and a table of the options."""

from contextlib import closing
from functools import partial

from console import forecasting
from console.present import prospects
from console.tui.desk import Desk
from console.tui.dialogs.time import forecast_table
from console.tui.kit.busy import progress_bar
from console.tui.kit.dialog import Dialog
from console.tui.kit.form import Prompt
from console.tui.kit.keys import Key
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from rules.model import calendar
from rules.quotes import forecast
from rules.quotes.forecast import Outlook, Prospect

_SPANS = ("1w", "2w", "4w", "6w", "12w", "26w", "1y")
_DRAWN_WITH_FIGURES = 100 * calendar.DAY
"""Over no more than this, a first run is quicker than drawing the dialog twice."""
_LEAD_ROWS = 3
"""Kept for the choice, so that the table stays still when it comes."""


class Forecast(Dialog):
    width = 110
    margin = 1
    stays_open = True

    def __init__(self, desk: Desk, span: str = "12w", runs: int | None = None) -> None:
        super().__init__(desk)
        self._minutes(span)
        self.span = span
        self.runs = runs
        self.index = 0
        self.outlook: Outlook | None = None
        self.shows_costs = False
        self._run: object = None
        self._first_row = 0

    @property
    def results(self) -> list[Prospect]:
        return self.outlook.prospects if self.outlook else []

    @property
    def _option_count(self) -> int:
        """With those that have no figures yet."""
        return len(self.results) + len(self.outlook.awaited) if self.outlook else 0

    def _minutes(self, text: str) -> int:
        campaign = self.desk.view.campaign
        return calendar.parse_until(text, campaign.clock, campaign.settings)

    def opened(self) -> None:
        view = self.desk.view
        span = self._minutes(self.span)
        self.title = f"Forecast: {calendar.span(span)}"
        self.outlook = None
        run = object()
        self._run = run

        def show(outlook: Outlook) -> None:
            if self._run is run:
                self.outlook = outlook
                self._select(self.index)

        coming = forecasting.results(view, span, self.runs, called_off=lambda: self._run is not run)
        if span <= _DRAWN_WITH_FIGURES and (first := next(coming, None)):
            show(first)

        def work() -> None:
            with closing(coming):
                for outlook in coming:
                    self.desk.host.soon(partial(show, outlook))

        self.desk.host.in_background(work)

    def closed(self) -> None:
        self._run = None

    def keys(self) -> list[Key]:
        watching = "This screen only watches." if self.desk.watching else ""
        return [
            Key("up", "option", partial(self._select, self.index - 1), "The option above"),
            Key("down", "option", partial(self._select, self.index + 1), "The option below"),
            Key(
                "tab",
                "outcomes" if self.shows_costs else "costs",
                self._turn_table,
                "Show the total costs that the choice rests on, or go back to the outcomes",
            ),
            Key("left", "span", partial(self._step_span, -1), "Look less far ahead"),
            Key("right", "span", partial(self._step_span, 1), "Look further ahead"),
            Key("t", "type span", self._ask_span, "Type how far ahead to look"),
            Key("h", "hour's price", self._ask_price, "Set what a crew hour is worth", watching),
            *(
                Key(str(place + 1), each.label, partial(self._select, place), hinted=False)
                for place, each in enumerate(self.results)
            ),
        ]

    def _select(self, place: int) -> None:
        self.index = max(0, min(place, self._option_count - 1))

    def _turn_table(self) -> None:
        self.shows_costs = not self.shows_costs

    def _step_span(self, by: int) -> None:
        place = _SPANS.index(self.span) if self.span in _SPANS else 3
        self.span = _SPANS[(place + by) % len(_SPANS)]
        self.opened()

    def _ask_span(self) -> Dialog:
        return Prompt(
            self.desk, "Forecast", Field("How long", about="such as 10d, 6mo or day 40"), self._typed_span
        )

    def _ask_price(self) -> Dialog:
        price = Field("Credits", str(self.desk.view.campaign.settings.crew_hour))
        return Prompt(self.desk, "What is a crew hour worth?", price, self._typed_price)

    def _typed_span(self, text: str) -> None:
        self._minutes(text)
        self.desk.close()
        self.span = text
        self.opened()

    def _typed_price(self, text: str) -> None:
        from rules.commands.setup import Configure  # the first figures do without the house rules

        self.desk.control.do(Configure("crew_hour", text), then=self.opened)

    def clicked(self, x: int, row: int) -> None:
        if 0 <= row - self._first_row < len(self.results):
            self.index = row - self._first_row

    def rows(self, width: int, height: int) -> list[Line]:
        outlook = self.outlook
        if not outlook:
            return [progress_bar(0, width)]
        draw = forecast_table.costs if self.shows_costs else forecast_table.outcomes
        table = draw(outlook, self.index, width)
        lead = paint.padded(self._lead(outlook, width), min(_LEAD_ROWS, height - len(table)))
        self._first_row = len(lead) + len(table) - self._option_count
        # As deep as the longest needs, so that the dialog keeps still while the cursor moves.
        notes = [self._notes(outlook, each, width) for each in self.results]
        about = paint.padded(notes[self.index] if self.index < len(notes) else [], max(map(len, notes)))
        return [*lead, *table, [], *about][:height]

    def _lead(self, outlook: Outlook, width: int) -> list[Line]:
        if outlook.progress < 1:
            return [progress_bar(outlook.progress, width)]
        role = "good" if outlook.choices else "warn"
        return paint.paragraph(forecast.verdict(outlook, self.desk.snapshot.words), width, role)

    def _notes(self, outlook: Outlook, result: Prospect, width: int) -> list[Line]:
        snapshot = self.desk.snapshot
        if self.shows_costs:
            meanings = prospects.cost_meanings(snapshot.now.settings.crew_hour, snapshot.words)
            return paint.paragraph(meanings, width, "dim")
        remark = f"{result.remark} {forecast.ending(result, snapshot.words)}".strip()
        if result.out_of_reach:
            rows = paint.paragraph(f"! {remark}", width, "warn")
        else:
            rows = paint.paragraph(remark, width)
        return rows + paint.paragraph(prospects.ranges(outlook, result), width, "dim")
