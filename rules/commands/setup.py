"""What is brought in from files, and house rules."""

from typing import Any

from rules import house_rules
from rules.base.refusal import Refusal
from rules.commands import Command
from rules.commands.crew import enlist
from rules.commands.ships import AddShip
from rules.game import Game
from rules.mechanics.stat_lines import CrewSheet, ShipSheet


class Import(Command):
    """Bring in ships and people that have been read from a file or a paste."""

    ships: tuple[ShipSheet, ...] = ()
    crew: tuple[CrewSheet, ...] = ()
    wear: int = 1
    upkeep: str = "steady"

    def run(self, game: Game) -> None:
        sheets: list[ShipSheet | CrewSheet] = [*self.ships, *self.crew]
        for sheet in sheets:
            if not game.book.suits(sheet.ruleset):
                raise Refusal(f"{sheet.name} is for {sheet.ruleset}, and this campaign is {game.book.name}.")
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
            game.tell("joined", name=person.name, digit=person.digit, daily=person.daily)


class Configure(Command):
    """Change a house-rule setting. `rules show` lists them."""

    setting: str
    value: str

    def run(self, game: Game) -> None:
        name, value = house_rules.parse_setting(game.book, self.setting, self.value)
        house_rules.configure(game, {name: value})
        game.tell(
            "house", setting=name.replace("_", " "), value=house_rules.spelled(getattr(game.settings, name))
        )


class AdoptHouseRules(Command):
    """Copy a house-rules file into the campaign. Its tables take the place of those of any earlier file."""

    document: dict[str, Any]

    def run(self, game: Game) -> None:
        house_rules.adopt(game, self.document)
        game.tell("house.file")
