"""The Parts pane: the cache, the shelf, and what each job holds."""

from console.tui.panes.canvas import Pane
from console.tui.text import paint
from console.tui.text.paint import Line
from rules.base.chance import percentage
from rules.model.ship import Part
from rules.snapshot.ship import ShipFacts, Stores
from rules.snapshot.work import JobFacts


class Parts(Pane):
    more = 0

    def rows(self, width: int, height: int) -> list[Line]:
        ship = self.snapshot.ship
        rows = [*self._cache(ship.stores), *self._lists(ship, width, roomy=height > 8)] if ship else []
        scroll = self.desk.cursor.scroll
        scroll["parts"] = min(scroll["parts"], max(len(rows) - height, 0))
        self.more = len(rows) - height - scroll["parts"]
        return rows[scroll["parts"] :]

    def footer(self, width: int) -> str:
        purse = f"purse {self.snapshot.money(self.snapshot.credits)}"
        return paint.first_fitting(
            width, f"+{self.more} · {purse}" if self.more > 0 else purse, purse, purse[6:]
        )

    def _cache(self, stores: Stores) -> list[Line]:
        chance, cache = stores.in_stock, self.snapshot.words.throw(stores.cache_dice)
        return [
            [(f" Cache {cache}", "bright"), (f" · {stores.cache_used} used", "text")],
            [(f" {percentage(chance)}", "good" if chance >= 0.75 else "warn"), (" in stock", "text")],
        ]

    def _lists(self, ship: ShipFacts, width: int, *, roomy: bool) -> list[Line]:
        stores, rows = ship.stores, []
        holding = sorted(
            (job for job in self.snapshot.jobs if job.parts and (job.parts_held or job.kind != "fault")),
            key=lambda job: not job.parts_missing,
        )
        sections = {
            "On jobs": [self._job(ship, job, width) for job in holding],
            "Aboard": [self._part(part, width) for part in stores.parts],
            "Wrecks": [
                paint.spread(
                    [(f" {wreck.name}", "text")],
                    [(f" {wreck.undamaged + wreck.damaged} to take ", "dim")],
                    width,
                )
                for wreck in stores.wrecks
            ],
        }
        if roomy:
            where = "" if stores.for_sale_here else ", in port"
            rows.append([(f" Restock {self.snapshot.money(stores.restock_price)}{where}", "dim")])
        for title, lines in sections.items():
            rows += ([[], [(f" {title}", "bright")]] if roomy and bool(lines) else []) + lines
        return (
            rows
            if any(sections.values())
            else [*rows, [], *self.advice("No named parts. {parts} gets some.", width)]
        )

    @staticmethod
    def _job(ship: ShipFacts, job: JobFacts, width: int) -> Line:
        system, held = ship.systems.get(job.system), job.parts - job.parts_missing
        name = system.name if system and job.kind != "fault" else job.title
        count = (f" {job.parts_missing} short ", "warn") if job.parts_missing else (f" holds {held} ", "dim")
        origins = ", ".join(dict.fromkeys(part.origin for part in job.parts_held)) if width > 44 else ""
        return paint.spread(
            [(f" {name}", "text"), ((f"  {origins}" if origins else ""), "dim")], [count], width
        )

    @staticmethod
    def _part(part: Part, width: int) -> Line:
        kind, quality = part.kind[:4], "substandard" if part.substandard else "sound"
        room = width - 3 - min(len(part.name), 14)
        short = f"{kind} {'poor' if part.substandard else part.origin}"
        about = paint.first_fitting(
            room, f"{part.kind}, {part.origin}, {quality}", short, paint.shorten(short, room)
        )
        return paint.spread(
            [(f" {part.name}", "text")], [(f" {about} ", "warn" if part.substandard else "dim")], width
        )
