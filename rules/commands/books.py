"""Bookkeeping: notes, money, corrections, imports and house rules."""

from typing import Any

from rules import calendar, house, limits, names, parts, purse, upkeep
from rules.commands import Command
from rules.commands.crew import enlist
from rules.commands.ships import AddShip
from rules.game import Game
from rules.money import parse_credits
from rules.refusal import Refusal
from rules.sheets import CrewSheet, ShipSheet
from rules.text import choose, counted, parse_note, parse_whole


def _words(text: str, missing: str) -> str:
    if not (words := parse_note(text)):
        raise Refusal(missing)
    return words


def _sum(text: str) -> int:
    return limits.within("A sum", parse_credits(text), 1, limits.CREDITS)


class Note(Command):
    """Write a line in the log. One written in the GM view, or with --gm, is private unless it is --public."""

    text: str
    public: bool = False

    def run(self, game: Game) -> None:
        tell = game.confide if game.gm and not self.public else game.tell
        tell("note", text=_words(self.text, "The note is blank."))


class Earn(Command):
    """Put money in the purse."""

    sum: str
    reason: str = ""

    def run(self, game: Game) -> None:
        purse.enter(game, _sum(self.sum), parse_note(self.reason) or "Income")


class Pay(Command):
    """Pay money out of the purse."""

    sum: str
    reason: str = ""

    def run(self, game: Game) -> None:
        purse.spend(game, _sum(self.sum), parse_note(self.reason) or "Expense")


class Mark(Command):
    """Mark the start of a game night. The recap covers what has happened since."""

    title: str = ""

    def run(self, game: Game) -> None:
        game.tell("mark", title=parse_note(self.title) or "Game night")


class Adjust(Command):
    """Correct money, parts, wear, strain or the date by so much, with a reason. History is not replayed.

    Parts are spares in the cache, and the date moves by whole days. Wear and strain take a --system.
    """

    what: str
    by: str
    reason: str
    system: str | None = None

    def run(self, game: Game) -> None:
        what = choose("thing to adjust", self.what, ["money", "parts", "wear", "strain", "date"])
        reason, amount = (
            _words(self.reason, "A correction needs its reason."),
            self.by.strip().replace("−", "-"),
        )
        if what == "money":
            sign = -1 if amount.startswith("-") else 1
            purse.enter(game, sign * _sum(amount[amount[:1] in "+-" :]), f"Correction: {reason}")
            return
        if what == "date":
            by, reason = self._days(game, amount, reason)
        else:
            by = limits.within("A correction", parse_whole(amount), -limits.HOURS, limits.HOURS)
        if not by:
            raise Refusal("A correction of 0 changes nothing.")
        result = self._date(game, by) if what == "date" else self._ship(game, what, by)
        game.tell("correction", what=what, by=f"{by:+}", result=result, why=reason)

    @staticmethod
    def _days(game: Game, amount: str, reason: str) -> tuple[int, str]:
        """Read `3`, `-2w`, or `2` followed by a reason such as "weeks lost"."""
        span, (word, _, rest) = amount.lstrip("+-"), reason.partition(" ")
        if span.isdecimal():
            if len(word) == 1 and rest and calendar.is_unit(word):  # as in "3 Y wing repairs"
                raise Refusal(f"“{span} {word}” can be read two ways. Join the unit to it, as in {span}d.")
            span, reason = (span + word, rest or reason) if calendar.is_unit(word) else (f"{span}d", reason)
        days, odd = divmod(calendar.parse_span(span, game.settings) if span.strip("0d") else 0, calendar.DAY)
        if odd:
            raise Refusal("The date is corrected in whole days.")
        return -days if amount.startswith("-") else days, reason

    @staticmethod
    def _date(game: Game, by: int) -> str:
        if (
            game.settings.dates == "day"
            and calendar.day_of(game.campaign.clock) + game.settings.first_day + by < 1
        ):
            raise Refusal("That would be before day 1.")
        house.configure(game, {"first_day": game.settings.first_day + by})
        return calendar.date(game.campaign.clock, game.settings)

    def _ship(self, game: Game, what: str, by: int) -> str:
        ship = game.ship
        systems = (
            [names.system(game, self.system)]
            if self.system
            else [each for each in ship.systems if not each.room]
        )
        if what == "parts":
            if by > ship.cache_used:
                raise Refusal(
                    f"The cache lacks only {counted(ship.cache_used, 'part')}. `part add` stows a named one."
                )
            ship.cache_used -= by
            parts.supply(game, ship)
            return f"{ship.cache_used} used"
        if what == "strain":
            counter = systems[0] if self.system else ship
            counter.strain = limits.within("Strain", counter.strain + by, 0, limits.HOURS)
            return str(counter.strain)
        for system in systems:
            system.wear = max(0, min(system.wear + by, upkeep.MAX_WEAR))
        return f"{systems[0].name} {systems[0].wear}" if self.system else str(upkeep.wear(ship))


class Import(Command):
    """Bring in ships and people that have been read from a file or a paste."""

    ships: tuple[ShipSheet, ...] = ()
    crew: tuple[CrewSheet, ...] = ()
    wear: int = 1
    upkeep: str = "steady"

    def run(self, game: Game) -> None:
        sheets: list[ShipSheet | CrewSheet] = [*self.ships, *self.crew]
        for sheet in sheets:
            if sheet.ruleset != game.campaign.ruleset:
                raise Refusal(
                    f"{sheet.name} is for {sheet.ruleset}, and this campaign is {game.campaign.ruleset}."
                )
        for ship in self.ships:
            if ship.price is None:
                raise Refusal(f"No new price is given for {ship.name}. Supply one with --price.")
            preset = ship.preset if ship.preset in game.book.presets else None
            AddShip(
                preset,
                ship.name,
                self.wear,
                str(ship.price),
                upkeep=self.upkeep,
                without=ship.without,
                hull=ship.ship_class,
            ).run(game)
        for each in self.crew:
            person = enlist(game, each, game.campaign.current)
            game.tell("joined", name=person.name, digit=person.id, daily=person.daily)


class Configure(Command):
    """Change a house-rule setting. `rules show` lists them."""

    setting: str
    value: str

    def run(self, game: Game) -> None:
        name, value = house.parse_setting(self.setting, self.value)
        house.configure(game, {name: value})
        game.tell("house", setting=name.replace("_", " "), value=house.spelled(getattr(game.settings, name)))


class AdoptHouseRules(Command):
    """Copy a house-rules file into the campaign. Its tables take the place of those of any earlier file."""

    document: dict[str, Any]

    def run(self, game: Game) -> None:
        house.adopt(game, self.document)
        game.tell("house.file")
