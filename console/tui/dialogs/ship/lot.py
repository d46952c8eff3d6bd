"""The used-ship lot, with its ships side by side. It is drawn from the snapshot alone."""

from console.present.lot import fault_in_full
from console.tui.desk import Desk
from console.tui.dialogs.general.reading import Page
from console.tui.dialogs.general.verb_form import VerbForm
from console.tui.dialogs.ship import dealing
from console.tui.dialogs.ship.gm import Faults
from console.tui.dialogs.ship.lot_card import card
from console.tui.kit.dialog import Dialog, Hint
from console.tui.text import paint
from console.tui.text.paint import Line
from rules.commands.inspection import Inspect
from rules.commands.offers import RemoveOffer
from rules.snapshot.lot import OfferFacts

_CARD = 24
_OWN_KEYS = tuple("widthbaexnpF")
_STILL_WORK = ("gm", "undo", "redo", "crew", "ledger", "command", "look", "quit")
_WHAT_IS_OFFERED = (
    "Merchant ships are sold at the two best classes of port, scouts at a scout base, and seekers where "
    "there is mining. Navy ships need a buyer of high standing, or the GM's word. To add a ship of your "
    "own, press escape and then a."
)


class Lot(Dialog):
    width = 160
    margin = 1
    is_scene = True

    def __init__(self, desk: Desk, before: list[OfferFacts] | None = None) -> None:
        """`before` is the lot as it was, for a watching screen to turn to what has changed."""
        super().__init__(desk)
        self.index = self._first = 0
        self._card = _CARD
        self._seen = self.lot if before is None else before
        self._fleet = len(desk.snapshot.berths)

    def outlasts_command(self) -> bool:
        """Until a ship is bought."""
        return len(self.desk.snapshot.berths) <= self._fleet

    @property
    def lot(self) -> list[OfferFacts]:
        return self.desk.snapshot.lot

    def _keep_place(self) -> None:
        """The cursor stays with its ship. On a watching screen it goes to where something has happened."""
        lot, seen = self.lot, self._seen
        wanted = [each.id for each in lot if self.desk.watching and each not in seen]
        wanted += [each.id for each in seen[self.index : self.index + 1]]
        ids = [each.id for each in lot]
        self.index = next((ids.index(id) for id in wanted if id in ids), 0)
        self._seen = lot

    def caught_up(self) -> None:
        self._keep_place()

    def opened(self) -> None:
        if not self.lot:
            self.take("n")

    # Keys

    def hints(self) -> list[Hint]:
        if self.desk.watching:
            return [("←→", "ship"), ("enter", "more"), ("esc", "back")]
        if not self.lot:
            return [("n", "draw a lot"), ("a", "add your own ship"), ("esc", "back")]
        faults = [("F", "faults")] * self.desk.gm
        keys = [("a", "add"), ("e", "edit"), ("x", "remove"), *faults, ("n", "new lot"), ("p", "handout")]
        return [*keys, ("esc", "back"), ("←→", "ship")]

    def _buyers_keys(self, offer: OfferFacts) -> list[Hint]:
        if self.desk.snapshot.roll or self.desk.snapshot.world_dice:
            return [(self.desk.keymap.key_for("run"), "answer the roll that is waiting")]
        looks = [("w", "walk"), ("i", "inspect"), ("d", "own dice")]
        if offer.bidding:
            return [*looks, ("b", "settle" if offer.bidding.won else "bid"), ("enter", "more")]
        return [*looks, ("t", "test flight"), ("h", "haggle"), ("b", "buy"), ("enter", "more")]

    def take(self, key: str) -> None:
        desk = self.desk
        self._keep_place()
        own, action = key in _OWN_KEYS, desk.keymap.action_on(key)
        if own and desk.watching:
            return
        if key == "n":
            port, base = desk.snapshot.port_of_sale, "no" if desk.snapshot.ship else "yes"
            desk.open(VerbForm(desk, "market", "Draw a lot", _WHAT_IS_OFFERED, port=port, scout_base=base))
        elif key == "a":
            desk.open(_OwnShip(desk, self))
        elif not own and action == "run":
            desk.control.show_roll()
        elif not own and action in _STILL_WORK:
            desk.control.run_key(key)
        elif self.lot:
            self._act_on(self.lot[self.index], key)

    def _act_on(self, offer: OfferFacts, key: str) -> None:
        desk = self.desk
        if key in ("left", "right", "tab", "up", "down"):
            self.index = (self.index + (-1 if key in ("left", "up") else 1)) % len(self.lot)
        elif key.isdecimal() and 0 < int(key) <= len(self.lot):
            self.index = int(key) - 1
        elif key in ("w", "i", "d"):
            desk.control.do(Inspect(offer.name, thorough=key != "w", own_dice=key == "d"))
        elif key == "x":
            desk.control.do(RemoveOffer(offer.name))
        elif dialog := self._dialog_for(offer, key):
            desk.open(dialog)

    def _dialog_for(self, offer: OfferFacts, key: str) -> Dialog | None:
        desk = self.desk
        match key:
            case "t":
                return dealing.flight(desk, offer)
            case "h":
                return dealing.haggle(desk, offer)
            case "b" if offer.bidding and not offer.bidding.won:
                return dealing.Auction(desk, offer)
            case "b":
                return dealing.Purchase(desk, offer)
            case "e":
                about = "Whatever you leave blank stays as it is."
                return VerbForm(desk, "offer edit", offer.name, about, ship=offer.name, fault=_secret(desk))
            case "p":
                about = "It is written to a new file, and never holds a secret."
                return VerbForm(desk, "export", "Handout", about, what="lot", to="lot.md", night=None)
            case "F" if desk.gm:
                return Faults(desk, offer.name)
            case "enter":
                return _particulars(desk, offer)
        return None

    def turn_to_last(self) -> None:
        self._seen, self.index = self.lot, len(self.lot) - 1

    def clicked(self, x: int, row: int) -> None:
        self.index = max(min(self._first + x // self._card, len(self.lot) - 1), 0)

    # Drawing

    def rows(self, width: int, height: int) -> list[Line]:
        lot, snapshot = self.lot, self.desk.snapshot
        self._keep_place()
        kind = "Auction" if lot and all(each.auction for each in lot) else "Used ships"
        self.title = f"{kind} · purse {snapshot.money(snapshot.credits)}"
        if not lot:
            return [[], [("Nothing is for sale. Draw a lot, at a better port if need be.", "dim")], []]
        across = max(min(width // _CARD, len(lot)), 1)
        self._card = min(width // across, 40)
        self._first = paint.window(self._first, self.index, len(lot), across)
        cards = [
            card(lot[place], place + 1, self._card - 2, selected=place == self.index)
            for place in range(self._first, self._first + across)
        ]
        foot = [self._legend(across, width), *([] if self.desk.watching else self._key_rows(width))]
        depth = min(max(*map(len, cards), 15), height - len(foot))
        rows = [
            [span for each in cards for span in paint.fit(each[y] if y < len(each) else [], self._card)]
            for y in range(depth)
        ]
        return rows + foot

    def _legend(self, across: int, width: int) -> Line:
        before, after = self._first, len(self.lot) - self._first - across
        legend = "(severity) fault, price of parts" * any(each.faults for each in self.lot)
        left, right = f"◂ {before} more  " * bool(before), f"{after} more ▸" * bool(after)
        return paint.spread([(left + legend, "dim")], [(right, "dim")], width)

    def _key_rows(self, width: int) -> list[Line]:
        rows: list[Line] = [[]]
        for key, label in self._buyers_keys(self.lot[self.index]):
            hint = [(key, "key"), (f" {label}  ", "text")]
            if paint.width_of(rows[-1] + hint) > width + 2:
                rows.append([])
            rows[-1] += hint
        return [[*row[:-1], (row[-1][0].rstrip(), "text")] for row in rows if row]


def _secret(desk: Desk) -> str | None:
    """A field that only the GM view has."""
    return "" if desk.gm else None


class _OwnShip(VerbForm):
    verb = "put it up"

    def __init__(self, desk: Desk, lot: Lot) -> None:
        about = "A preset, or a ship from a file." + " The GM view can choose its faults." * (not desk.gm)
        super().__init__(desk, "offer add", "A ship of your own", about, fault=_secret(desk))
        self._lot = lot

    def is_public(self) -> bool:
        return False

    def submit(self) -> None:
        self.desk.control.do(self.request(), then=self._lot.turn_to_last)


def _particulars(desk: Desk, offer: OfferFacts) -> Page:
    found = [fault_in_full(fault, desk.snapshot.words) for fault in offer.faults if fault.known]
    about = f"{offer.model}: {offer.reason}. Sold as seen, with its overhaul due."
    return Page(desk, offer.name, [about, *(found or ["No faults have been found, which proves nothing."])])
