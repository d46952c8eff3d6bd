"""Work in the yard. Each is paid for at once, and is done when its weeks have passed."""

from rules import lookup
from rules.base import limits
from rules.base.money import parse_credits
from rules.base.refusal import Refusal
from rules.commands import Command
from rules.game import Game
from rules.ship import upkeep
from rules.work import yard


class Overhaul(Command):
    """Begin the annual overhaul, by the yard or by the --crew."""

    crew: bool = False

    def run(self, game: Game) -> None:
        yard.begin_overhaul(game, game.ship, by_crew=self.crew)


class Rebuild(Command):
    """Bring the whole ship, or each --system named, down to this wear; by the yard or by the --crew."""

    wear: int
    system: tuple[str, ...] = ()
    crew: bool = False

    def run(self, game: Game) -> None:
        systems = [lookup.system(game, word) for word in self.system] or game.ship.systems
        wears = yard.rebuild_wears(systems, limits.within("Wear", self.wear, 0, upkeep.MAX_WEAR))
        yard.begin_rebuild(game, game.ship, wears, by_crew=self.crew)


class Restore(Command):
    """Restore a severely damaged ship, for 75% of what the GM says it was worth."""

    worth: str | None = None

    def run(self, game: Game) -> None:
        if self.worth is None:
            guess = game.book.money(yard.likely_worth(game.ship))
            raise Refusal(f"Say what the ship was worth, as in `restore 40,000`. Its wear suggests {guess}.")
        yard.begin_restoration(game, game.ship, parse_credits(self.worth))
