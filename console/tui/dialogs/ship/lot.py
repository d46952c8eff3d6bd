"""The used-ship lot, with its ships side by side."""

from console.tui.desk import Desk
from console.tui.dialogs.general.reading import Page
from console.tui.dialogs.general.verb_form import VerbForm
from console.tui.dialogs.ship.gm import Faults
from console.tui.kit.dialog import Dialog, Hint
from console.tui.text import paint
from console.tui.text.paint import Line
from rules.base.text import counted
from rules.commands.market import Inspect
from rules.hazards import faults
from rules.model.offer import Offer
from rules.model.ship import IMPERIAL, Fault
from rules.snapshot.lot import OfferFacts

_CARD = 24
_OWN_KEYS = ("w", "i", "b", "F")


class Lot(Dialog):
    width = 160
    margin = 1

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.index = self._first = 0
        self._card = _CARD
        self._selected: int | None = None
        self._fleet = len(desk.view.campaign.ships)

    def outlasts_command(self) -> bool:
        """Until a ship is bought."""
        return len(self.desk.view.campaign.ships) <= self._fleet

    @property
    def lot(self) -> list[Offer]:
        return self.desk.view.campaign.lot

    def caught_up(self) -> None:
        ids = [offer.id for offer in self.lot]
        self.index = ids.index(self._selected) if self._selected in ids else 0

    def opened(self) -> None:
        if not self.lot:
            self.take("n")

    def hints(self) -> list[Hint]:
        if not self.lot:
            return [("n", "draw a lot"), ("esc", "back")]
        gm = [("F", "faults")] if self.desk.gm else []
        return [
            ("w", "walk through"),
            ("i", "inspect"),
            ("b", "buy"),
            ("enter", "more"),
            *gm,
            ("n", "new lot"),
            ("←→", "ship"),
            ("esc", "back"),
        ]

    def take(self, key: str) -> None:
        desk, view = self.desk, self.desk.view
        if key == "n":
            port = view.ship.port if view.ship and view.ship.in_port() else IMPERIAL
            desk.open(
                VerbForm(
                    desk,
                    "market",
                    "Draw a lot",
                    _WHAT_IS_OFFERED,
                    port=view.game.book.ports[port],
                    scout_base="no" if view.ship else "yes",
                )
            )
        elif key not in _OWN_KEYS and desk.keymap.action_on(key) in ("gm", "undo", "crew", "ledger"):
            desk.control.run_key(key)
        elif self.lot:
            self._act_on(self.lot[self.index], key)

    def _act_on(self, offer: Offer, key: str) -> None:
        desk = self.desk
        if key in ("left", "right", "tab", "up", "down"):
            self.index = (self.index + (-1 if key in ("left", "up") else 1)) % len(self.lot)
        elif key.isdecimal() and 0 < int(key) <= len(self.lot):
            self.index = int(key) - 1
        elif key in ("w", "i"):
            desk.control.do(Inspect(offer.name, thorough=key == "i"))
        elif key == "b":
            desk.open(Purchase(desk, desk.snapshot.lot[self.index]))
        elif key == "F" and desk.gm:
            desk.open(Faults(desk, offer.name))
        elif key == "enter":
            found = [self._fault_in_full(fault) for fault in offer.faults] or [
                "No faults have been found, which proves nothing."
            ]
            desk.open(
                Page(
                    desk,
                    offer.name,
                    [f"{offer.model}: {offer.reason}. Sold as seen, with its overhaul due.", *found],
                )
            )

    def _fault_in_full(self, fault: Fault) -> str:
        money = self.desk.snapshot.money
        minutes, labour = faults.minutes_to_fix(fault), faults.hire_cost(self.desk.view.game, fault)
        return (
            f"{fault.name}, severity {fault.severity}. {fault.symptom} {fault.effect}. "
            f"Parts {money(fault.quote)}, and {minutes // 60} h of work, "
            f"or {money(labour)} more to hire it done."
        )

    def clicked(self, x: int, row: int) -> None:
        self.index = max(min(self._first + x // self._card, len(self.lot) - 1), 0)

    def rows(self, width: int, height: int) -> list[Line]:
        lot, campaign, money = self.lot, self.desk.view.campaign, self.desk.snapshot.money
        self.title = (
            f"{'Auction' if lot and lot[0].auction else 'Used ships'} · purse {money(campaign.credits)}"
        )
        if not lot:
            return [[], [("Nothing is for sale. Draw a lot, at a better port if need be.", "dim")], []]
        across = max(min(width // _CARD, len(lot)), 1)
        self.index, self._card = min(self.index, len(lot) - 1), min(width // across, 40)
        self._selected = lot[self.index].id
        self._first = paint.window(self._first, self.index, len(lot), across)
        cards = [self._card_rows(place, self._card - 2) for place in range(self._first, self._first + across)]
        depth = min(max(*map(len, cards), 15), height - 1)
        rows = [
            [span for card in cards for span in paint.fit(card[y] if y < len(card) else [], self._card)]
            for y in range(depth)
        ]
        before, after = self._first, len(lot) - self._first - across
        return [
            *rows,
            paint.spread(
                [
                    (
                        (f"◂ {before} more  " if before else "")
                        + ("(severity) fault, price of parts" if any(each.faults for each in lot) else ""),
                        "dim",
                    )
                ],
                [((f"{after} more ▸" if after else ""), "dim")],
                width,
            ),
        ]

    def _card_rows(self, place: int, width: int) -> list[Line]:
        offer, selected = self.lot[place], place == self.index

        def pair(label: str, value: str, role: str = "text", label_role: str = "dim") -> Line:
            return paint.spread([(label, label_role)], [(f" {value}", role)], width)

        facts = self.desk.snapshot.lot[place]
        hidden = [fault for fault in facts.faults if not fault.known]
        looked = {"none": "not inspected", "walk-through": "walked through", "thorough": "inspected"}[
            offer.inspection
        ]
        return [
            [
                paint.cell(
                    f"{'▸' if selected else place + 1} {offer.name}", width, "key flag" if selected else "key"
                )
            ],
            [(paint.shorten(offer.model, width), "text")],
            [(f"wear {offer.wear} · {'armed' if offer.armed else 'unarmed'}", "text")],
            *[*paint.paragraph(offer.reason, width, "dim"), []][:2],
            pair("Book", f"{offer.book_price:,}"),
            pair(f"{'From' if offer.auction else 'Asks'} −{offer.discount}%", f"{offer.price:,}", "key"),
            pair("Deposit", f"{facts.deposit:,}"),
            pair("A month", f"{facts.monthly:,}"),
            [],
            pair(
                counted(len(offer.faults), "fault") if offer.faults else looked,
                (f"{sum(each.quote for each in offer.faults):,}" if offer.faults else ""),
                "key",
            ),
            *(
                pair(f"({each.severity}) {each.name}", f"{each.quote:,}", "text", "warn")
                for each in offer.faults
            ),
            *(pair(f"({each.severity}) {each.name}", "hidden", "gm", "gm") for each in hidden),
        ]


_WHAT_IS_OFFERED = (
    "Merchant ships are sold at the two best classes of port, scouts at a scout base, "
    "and seekers where there is "
    "mining. Navy ships need a buyer of high standing, or the GM's word."
)


class Purchase(VerbForm):
    verb = "buy"

    def __init__(self, desk: Desk, offer: OfferFacts) -> None:
        money = desk.snapshot.money
        terms = (
            f"{money(offer.deposit)} down and "
            f"{money(offer.monthly)} a month, or "
            f"{money(offer.price)} cash. Shares and a trade-in count toward the deposit. "
            f"The purse holds "
            f"{money(desk.view.campaign.credits)}.{' Price is the hammer price.' * offer.auction}"
        )
        super().__init__(
            desk,
            "buy",
            f"Buy {offer.name}",
            terms,
            ship=offer.name,
            price=f"{offer.price:,}",
            name=offer.name,
        )
        self.index = 1
