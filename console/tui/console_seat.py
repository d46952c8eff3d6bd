"""The console's way to the dispatcher: what it asks first, how it waits, and how it shows what comes back."""

from collections.abc import Callable
from functools import partial
from typing import NoReturn

from msgspec import Struct

from console.present import phrases
from console.tui.desk import Desk
from console.tui.dialogs import lazy
from console.tui.following import Follower
from console.tui.kit.busy import Busy
from console.tui.kit.dialog import Dialog
from console.tui.kit.page import Page
from console.verbs import bill
from console.verbs.dispatch import dispatch
from console.verbs.seat import Report, Ruin, Seat, Work
from console.verbs.tools.scripts import RunScript
from console.verbs.tools.steps import Redo, Reroll, Undo
from console.verbs.words import Flags
from rules.base.refusal import Forbidden, Refusal
from rules.commands import Command
from rules.engine import Outcome
from rules.events.prep import Foreboding, Narrated
from rules.model.campaign import Campaign
from rules.quotes import countdowns
from saves.session import Taken

Ending = Report | Refusal | None


class _MustWait(Exception):
    """Another seat has the campaign, and the screen's thread cannot wait for it."""


class _PriceUnseen(Refusal):
    """The command would spend a sum that the GM has not been shown."""

    def __init__(self, unseen: bill.Bill) -> None:
        super().__init__("Its price is yet to be agreed.")
        self.bill = unseen


def _give_up(_: str) -> NoReturn:
    raise _MustWait


class ConsoleSeat(Seat):
    """The console's seat, made afresh for each request."""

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
        self.desk = desk
        self._follower = follower
        self._request = request
        self._title = title
        self._then = then
        self._busy: Busy[Ending] | None = None
        self._handed_on = False
        self._warned = False

    def send(self, *, warned: bool) -> None:
        request = self._request
        self._follower.check_seen(
            answers_roll=isinstance(request, Command) and request.answers_roll,
            takes_back=isinstance(request, Undo | Redo | Reroll),
        )
        self._warned = warned
        self.session.on_wait = _give_up
        self.session.before_saving = self._check_price
        try:
            ending = _ending_of(lambda: dispatch(self, request, warned=warned))
        except _MustWait:
            self.at_length("Waiting", lambda _: dispatch(self, request, warned=True))
        else:
            if not self._handed_on:
                self._finish(ending)

    def _check_price(self, before: Campaign, command: Command, outcome: Outcome) -> None:
        """This is the outcome that would be saved, so the price that is agreed is the one that is paid."""
        if isinstance(self._request, RunScript):  # it cannot stop to ask
            return
        if not (due := bill.unnamed(before, command, outcome.entries)):
            return
        price = self.desk.snapshot.money(due.total)
        if not any(isinstance(each, Dialog) and each.shows_price(price) for each in self.desk.dialogs):
            raise _PriceUnseen(due)

    def _ask_price(self, due: bill.Bill) -> None:
        desk = self.desk
        pay = partial(
            desk.control.do,
            self._request,
            forced=self.flags.force,
            warned=self._warned,
            title=self._title,
            then=self._then,
        )
        if isinstance(desk.dialog, lazy.price.Price):  # another seat has changed the price since
            desk.close()
        desk.open(lazy.price.Price(desk, due, pay))

    def asks_first(self, ruin: Ruin) -> bool:
        self.desk.open(lazy.skip.second_thoughts(self.desk, ruin))
        self._handed_on = True
        return True

    def shows_forecast(self, span: str, runs: int | None) -> bool:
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

        self._busy = Busy(self.desk, title, in_background, self._finish, saves=True)
        self._handed_on = True
        self.desk.open(self._busy)
        return None

    def _finish(self, ending: Ending) -> None:
        desk = self.desk
        request = self._request
        if isinstance(ending, _PriceUnseen):
            self._ask_price(ending.bill)
            return
        if isinstance(ending, Refusal):
            if self._busy:  # a script's earlier lines stand
                desk.refresh(stay=True)
            if isinstance(ending, Forbidden) and isinstance(request, RunScript):
                desk.forbidden = None  # to force the script would repeat its earlier lines
                raise Refusal(f"{ending} The GM can force it with --force on that line.")
            if isinstance(ending, Forbidden):
                desk.forbidden = request, str(ending)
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
        desk = self.desk
        lines = text.lstrip("\ufeff").splitlines()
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
    was_waiting = desk.view.waiting_id
    was_offered = desk.snapshot.quirks_on_offer
    desk.refresh()
    desk.close_finished()
    is_veiled = not desk.gm and any(entry.tells_of(Foreboding) for entry in taken.entries)
    hint = [f"GM: {desk.keymap.key_for('gm')} tells more."] if is_veiled else []
    if summary := phrases.digest(taken.entries):
        desk.open(Page(desk, "Downtime", [*(entry.text for entry in summary), *hint], gaps=False))
    elif words := [entry.text for entry in taken.entries if entry.tells_of(Narrated)]:
        desk.sound_alarm(" ".join(words))
    elif alarms := [entry for entry in taken.entries if entry.alarm]:
        desk.sound_alarm(" ".join([alarms[-1].text, *hint]))
    elif taken.entries and (desk.cursor.zoomed or desk.dialog):
        desk.say(taken.entries[0].text)
    if offers := [each for each in desk.snapshot.quirks_on_offer if each not in was_offered]:
        desk.open(lazy.quirk.QuirkPrompt(desk, offers[0]))
    elif label := countdowns.escape_from(desk.view, taken.entries):
        desk.open(lazy.countdown_form.escape(desk, label))
    elif taken.stopped or desk.view.waiting_id != was_waiting:
        desk.control.show_roll()
