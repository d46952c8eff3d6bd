"""The console's way to the dispatcher: what it asks first, how it waits, and how it shows what comes back."""

from collections.abc import Callable
from typing import NoReturn

from msgspec import Struct

from console.present import phrases
from console.tui.desk import Desk
from console.tui.dialogs import lazy
from console.tui.following import Follower
from console.tui.kit.busy import Busy
from console.tui.kit.page import Page
from console.verbs.dispatch import dispatch
from console.verbs.seat import Report, Ruin, Seat, Work
from console.verbs.tools.steps import Redo, Reroll, Undo
from console.verbs.words import Flags
from rules.base.refusal import Forbidden, Refusal
from rules.commands import Command
from rules.commands.rolls import waiting_id
from saves.session import Taken

Ending = Report | Refusal | None


class _MustWait(Exception):
    """Another seat has the campaign, and the screen's thread cannot wait for it."""


def _give_up(_: str) -> NoReturn:
    raise _MustWait


class ConsoleSeat(Seat):
    """It carries one request."""

    draws_steps = True

    def __init__(
        self,
        desk: Desk,
        follower: Follower,
        request: Struct,
        *,
        forced: bool,
        title: str,
        then: Callable[[], object] | None,
    ) -> None:
        super().__init__(desk.campaign_open, Flags(gm=desk.gm, force=forced))
        self.desk, self._follower = desk, follower
        self._request, self._title, self._then = request, title, then
        self._busy: Busy[Ending] | None = None
        self._handed_on = False

    def send(self, *, warned: bool) -> None:
        request = self._request
        self._follower.check_seen(
            answers_roll=isinstance(request, Command) and request.answers_roll,
            takes_back=isinstance(request, Undo | Redo | Reroll),
        )
        self.session.on_wait = _give_up
        try:
            ending = _ending_of(lambda: dispatch(self, request, warned=warned))
        except _MustWait:
            self.at_length("Waiting", lambda _: dispatch(self, request, warned=True))
        else:
            if not self._handed_on:
                self._finish(ending)

    def asks_first(self, ruin: Ruin) -> bool:
        self.desk.open(lazy.skip.second_thoughts(self.desk, ruin))
        self._handed_on = True
        return True

    def shows_forecast(self, span: str, runs: int) -> bool:
        if not self.view.ship:
            return False
        forecast = lazy.forecast.Forecast(self.desk, span, runs)
        self.desk.close_finished()
        self.desk.open(forecast)
        self._handed_on = True
        return True

    def at_length(self, title: str, work: Work) -> Report | None:
        if self._busy:  # it is off the screen's thread already
            return work(self._busy.report)

        def in_background(busy: Busy[Ending]) -> Ending:
            self.session.on_wait = busy.wait
            return _ending_of(lambda: work(busy.report))

        self._busy, self._handed_on = Busy(self.desk, title, in_background, self._finish, saves=True), True
        self.desk.open(self._busy)
        return None

    def _finish(self, ending: Ending) -> None:
        desk, request = self.desk, self._request
        if isinstance(ending, Refusal):
            if self._busy:  # a script's earlier lines stand
                desk.refresh(stay=True)
            if isinstance(ending, Forbidden):
                desk.forbidden = (request, str(ending)) if isinstance(request, Command | Reroll) else None
            raise ending
        self._follower.all_seen()
        if isinstance(request, Undo | Redo) and ending:
            desk.back_to_scene()
            desk.refresh()
            desk.close_finished()
            desk.control.show_roll()
            desk.say(ending.text)
        else:
            show_step(desk, (ending and ending.taken) or Taken())
            if not (ending and (ending.only_log or (ending.taken and desk.dialog))):
                self._show_text(ending.text if ending else "")
        if self._then:
            self._then()

    def _show_text(self, text: str) -> None:
        desk, lines = self.desk, text.lstrip("\ufeff").splitlines()
        if (desk.dialog and not self._busy) or (len(lines) == 1 and len(lines[0]) < 150):
            desk.say(lines[0] if lines else "Done.")
        else:
            title = self._title.capitalize()
            desk.open(Page(desk, title, lines or ["Nothing to show."], gaps=False, width=110))


def _ending_of(work: Callable[[], Report | None]) -> Ending:
    try:
        return work()
    except Refusal as refusal:
        return refusal


def show_step(desk: Desk, taken: Taken) -> None:
    """Show what this seat's own step did. It is already saved."""
    was_waiting = waiting_id(desk.view.game)
    desk.refresh()
    desk.close_finished()
    if summary := phrases.digest(taken.entries):
        desk.open(Page(desk, "Downtime", [entry.text for entry in summary], gaps=False))
    elif alarms := [entry for entry in taken.entries if entry.alarm]:
        desk.sound_alarm(alarms[-1].text)
    elif taken.entries and (desk.cursor.zoomed or desk.dialog):
        desk.say(taken.entries[0].text)
    if taken.stopped or waiting_id(desk.view.game) != was_waiting:
        desk.control.show_roll()
