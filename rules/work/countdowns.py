"""Countdowns. While any public one runs, repairs come before upkeep. A secret one alters nothing."""

from rules.events.prep import Foreboding
from rules.events.time import CountdownRanOut
from rules.game import Game
from rules.model.campaign import Deadline
from rules.model.ship import Ship
from rules.work import jobs

MOST = 20
"""People may set so many public countdowns, and so many secret ones."""
GM_MOMENT = "a word from the GM"
"""Why time stopped, where the cause is a secret."""


def name_of(countdown: Deadline) -> str:
    return countdown.label.casefold()


def true_moment(game: Game, countdown: Deadline) -> int:
    """When it really runs out. For a range, only the clock and the GM may go by this."""
    if countdown.earliest is None:
        return countdown.at
    key = ("countdown", name_of(countdown), countdown.earliest, countdown.at)
    [minute] = game.dice.lasting().faces(key, 1, countdown.at - countdown.earliest + 1)
    return countdown.earliest + minute - 1


def _others(game: Game, label: str, ship: int | None) -> list[Deadline]:
    return [
        each for each in game.campaign.countdowns if (name_of(each), each.ship) != (label.casefold(), ship)
    ]


def start(game: Game, countdown: Deadline) -> None:
    """Start a public countdown. It takes the place of any with the same name and ship."""
    game.campaign.set_countdowns([*_others(game, countdown.label, countdown.ship), countdown])
    jobs.put_upkeep(game, last=True)


def lift(game: Game, countdown: Deadline) -> None:
    game.campaign.set_countdowns(_others(game, countdown.label, countdown.ship))
    if not game.campaign.deadline:
        jobs.put_upkeep(game, last=False)


def of_ship(game: Game, ship: Ship, label: str) -> Deadline | None:
    """The countdown that a rule runs for this ship under this name."""
    return next(
        (each for each in game.campaign.countdowns if (each.ship, each.label) == (ship.id, label)), None
    )


def drop_orphans(game: Game) -> None:
    ships = {None, *(ship.id for ship in game.campaign.ships)}
    for countdown in game.campaign.countdowns:
        if countdown.ship not in ships:
            lift(game, countdown)


def secret(game: Game) -> list[Deadline]:
    return sorted(game.campaign.secrets.countdowns.values(), key=lambda each: (each.at, each.label))


def start_in_secret(game: Game, countdown: Deadline) -> None:
    game.campaign.secrets.countdowns[name_of(countdown)] = countdown


def lift_in_secret(game: Game, countdown: Deadline) -> None:
    game.campaign.secrets.countdowns.pop(name_of(countdown), None)


def run_out(game: Game, countdown: Deadline) -> None:
    lift(game, countdown)
    ship = next((each for each in game.campaign.ships if each.id == countdown.ship), None)
    game.tell(CountdownRanOut(label=countdown.label), ship)
    game.stopped = f"the deadline: {countdown.label}"


def run_out_after_rolls(game: Game, countdown: Deadline, moment: int) -> None:
    """For a true moment before the range's end. Work that ends on it is in time, and gains a minute."""
    is_dead_heat = game.campaign.clock == moment and any(not job.left for job in game.campaign.jobs)
    if not is_dead_heat and countdown in game.campaign.countdowns:  # its end may have come meanwhile
        run_out(game, countdown)


def run_out_in_secret(game: Game, countdown: Deadline) -> None:
    """The clock stops for all, but only the GM is told what for."""
    lift_in_secret(game, countdown)
    game.tell(Foreboding())
    game.tell_gm(CountdownRanOut(label=countdown.label))
    game.stopped = GM_MOMENT
