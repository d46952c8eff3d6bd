"""Following what other seats do, without disturbing this one or letting it act on what it has not seen."""

from time import monotonic

from console.present.phrases import last_result
from console.tui.desk import Desk
from console.tui.dialogs import lazy
from console.tui.fork_watch import ForkWatch
from console.tui.station_watch import StationWatch
from rules.base.refusal import Refusal
from rules.view import View
from saves.session import Taken, Unseen

REACTION_SECONDS = 0.4
"""A key that comes sooner than this after a change was meant for the screen as it was."""


class Follower:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._last_read: View | None = None
        """The view from before a change that came too late, or behind a dialog, to be sure it was seen."""
        self._changed_at = 0.0
        self._notice: tuple[str, str] | None = None
        self._forks = ForkWatch(desk)
        self._stations = StationWatch(desk)

    def catch_up(self) -> bool:
        """Returns whether there is anything new to draw."""
        if not self.desk.session or self.desk.saving:
            return False
        followed = self._follow_seats()
        looked = self._stations.look()
        return self._forks.look() or followed or looked

    def _follow_seats(self) -> bool:
        desk = self.desk
        before = self.desk.view
        try:
            if not desk.campaign_open.catch_up():
                return False
        except Refusal:  # a damaged file is tried again, and the next step says what is wrong with it
            return False
        self.before_key()
        self._last_read = self._last_read or before
        self._changed_at = monotonic()
        desk.refresh(stay=not desk.watching)
        self._update_dialogs(before)
        if desk.watching:
            self._go_along_to_lot(before)
        self._tell(desk.campaign_open.news, before)
        return True

    def before_key(self) -> None:
        if not self.desk.dialog and monotonic() - self._changed_at >= REACTION_SECONDS:
            self.all_seen()

    def all_seen(self) -> None:
        self._last_read = None

    def check_seen(
        self, *, answers_roll: bool = False, takes_back: bool = False, answers_request: bool = False
    ) -> None:
        """Refuse, once, a request that has come to mean something else since the user began it."""
        if answers_request and monotonic() - self._stations.asked_at < REACTION_SECONDS:
            raise Unseen("The request that is waiting has just changed, so nothing was done. Look again.")
        before = self._last_read
        now = self.desk.view
        if not before:
            return
        if before.ship and not any(ship.id == before.ship.id for ship in now.campaign.ships):
            change = f"taken {before.ship.name} out of the campaign"
        elif answers_roll and before.waiting_id != now.waiting_id:
            change = "changed which roll is waiting"
        elif answers_request and before.campaign.requests[:1] != now.campaign.requests[:1]:
            change = "changed which request is waiting"
        elif takes_back:
            change = "changed the last step"
        else:
            return
        self.all_seen()
        raise Unseen(f"Another seat has just {change}, so nothing was done. Look again.")

    def _update_dialogs(self, before: View) -> None:
        """Only a dialog that has lost its subject goes, and never one that takes typing."""
        desk = self.desk
        other_ship = before.ship and before.ship.id != (desk.view.ship and desk.view.ship.id)
        for dialog in list(desk.dialogs):
            try:
                if other_ship and not dialog.field:
                    raise Refusal("Its ship has gone.")
                dialog.caught_up()
            except Refusal:
                desk.dialogs.remove(dialog)
                dialog.closed()
                desk.say(f"{dialog.title}: closed, since another seat has changed what it was about.")

    def _go_along_to_lot(self, before: View) -> None:
        """A watching screen shows the lot while something happens there, until time moves on."""
        desk = self.desk
        was = before.snapshot
        now = self.desk.snapshot
        old = before.campaign
        new = desk.view.campaign
        busy = (new.lot, new.deals) != (old.lot, old.deals)
        moved_on = now.ship and now.now.clock > was.now.clock and not busy
        if len(now.berths) > len(was.berths) or moved_on or not now.lot:
            desk.close_scene()
        elif busy:
            if not any(dialog.is_scene for dialog in desk.dialogs):
                desk.close_all()
                desk.open(lazy.used_ships.Lot(desk, was.lot))
            # The lot hides the log.
            told = [entry for step in desk.campaign_open.news if not step.undone for entry in step.entries]
            desk.notice = (told[-1].text, "bright") if told else None

    def _post(self, text: str, role: str) -> None:
        """Show a notice, and remember it so that later news can take it down."""
        self._notice = text, role
        self.desk.notice = self._notice

    def _tell(self, news: list[Taken], before: View) -> None:
        desk = self.desk
        new_roll = desk.view.waiting_id not in (None, before.waiting_id)
        if new_roll and desk.watching:
            desk.control.show_roll()
        if desk.notice and desk.notice[1] == "warn":  # it says why a key was refused
            return
        alarms = [entry.text for step in news if not step.undone for entry in step.entries if entry.alarm]
        result = "" if desk.watching else last_result(news)
        if new_roll and not desk.watching:
            # The prompt would take the keys that are on their way.
            world = desk.snapshot.world_dice
            what = world.what if world else desk.view.question
            key = desk.keymap.key_for("run")
            self._post(f"{result} {what}. {key.capitalize()} brings it up.".lstrip(), "cool flag")
        elif desk.escape_waits and not desk.watching:
            key = desk.keymap.key_for("run").capitalize()
            self._post(f"{result} She has jumped. {key} asks if it is an escape.".lstrip(), "cool flag")
        elif alarms:
            desk.sound_alarm(alarms[-1])
        elif result:
            self._post(result, "bright")
        elif news and news[-1].undone and not desk.watching:
            label = news[-1].label or "a step of the GM's."
            self._post(f"Another seat has undone: {label}", "bright")
        elif desk.notice is self._notice and not desk.view.waiting_id:
            desk.notice = None
