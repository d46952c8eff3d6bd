"""The plot of a jump, which is asked only of someone aboard who has the skill."""

from msgspec.structs import replace

from rules.combat import hits
from rules.events.voyages import BadPlot, Plotted, PlottedAgain
from rules.game import Game
from rules.mechanics.checks import Check, Modifier
from rules.model.events import DiceNote
from rules.model.person import DROID_DAY, Person
from rules.model.ship import Ship
from rules.model.voyage import Voyage
from rules.port import jump_mishaps, travel, voyages
from rules.ship import condition
from rules.work import effects, skills

CRAFT = "plot"


def plotter(game: Game, ship: Ship) -> Person | None:
    able = [each for each in game.aboard(ship) if skills.skill_for(game, each, CRAFT, ship).trained]
    return skills.best_at(game, able, CRAFT, ship)


def check_for(game: Game, ship: Ship, voyage: Voyage, person: Person) -> Check:
    rules = voyages.rules_of(game)
    target = game.target(rules.plot_step) + sum(_hindrances(game, ship, voyage).values())
    check = skills.check_for(game, person, CRAFT, ship, target)
    if dm := rules.plot_per_parsec * voyage.parsecs:
        check = replace(check, modifiers=(*check.modifiers, Modifier("distance", dm)))
    return check


def title(game: Game, ship: Ship, voyage: Voyage) -> str:
    """The roll's name, with all that makes it harder or slower."""
    notes = hindrances_in_words(game, ship, voyage)
    slower = hits.astrogation(game, ship, ship.system(voyage.drive)).slower
    if slower != 1:
        notes.append(f"×{slower:g} time")
    name = f"Plot the jump to {voyage.destination}"
    return f"{name} ({', '.join(notes)})" if notes else name


def hindrances_in_words(game: Game, ship: Ship, voyage: Voyage) -> list[str]:
    return [f"{cause} {amount:+}" for cause, amount in _hindrances(game, ship, voyage).items()]


def _hindrances(game: Game, ship: Ship, voyage: Voyage) -> dict[str, int]:
    """What the state of the ship adds to the plot's difficulty, by cause."""
    harder = voyages.rules_of(game).plot_harder
    by_level = {"none": 0, "light": harder.light, "heavy": harder.heavy, "severe": harder.heavy}
    from_hits = hits.astrogation(game, ship, ship.system(voyage.drive))
    causes = {
        "damage": by_level[hits.ship_level(ship)],
        "drive": from_hits.harder,
        "ionized": harder.ionized * from_hits.ionizations,
        "no computer": harder.no_computer if _is_by_hand(game, ship) else 0,
    }
    return {cause: amount for cause, amount in causes.items() if amount}


def _is_by_hand(game: Game, ship: Ship) -> bool:
    """A ship that lists no nav computer is taken to have one. A droid is known by its working day."""
    roles = ("computer", "nav-computer")
    is_out = any(ship.with_role(role) and condition.is_out(ship, role) for role in roles)
    return is_out and not any(person.daily >= DROID_DAY for person in game.aboard(ship))


def take_stock_of(game: Game, ship: Ship) -> None:
    """A plot is no longer asked for once the last who could make it has gone."""
    voyage = ship.voyage
    if voyage and voyage.awaits_plot and not plotter(game, ship):
        if travel.is_lining_up(game, ship):
            travel.get_away(game, ship)
        _close(game, voyage)


def settle(game: Game, ship: Ship, voyage: Voyage, effect: int, dice: str | DiceNote) -> None:
    rules = voyages.rules_of(game)
    voyage.plots += 1
    if effect < 0 and not rules.mishaps and voyage.plots < rules.most_plots:
        _plot_again(game, ship, voyage, dice)
        return
    was_lining_up = travel.is_lining_up(game, ship)
    _close(game, voyage)
    if rules.by_effect:
        voyage.plot_dm = effects.help_dm(game, effect)
    if effect >= 0:
        game.tell(Plotted(destination=voyage.destination), ship, dice=dice)
        if was_lining_up:
            travel.get_away(game, ship)
    elif rules.mishaps:
        jump_mishaps.suffer(game, ship, voyage, -effect, dice)
    else:
        voyage.bad_plot = True
        game.tell(BadPlot(), ship, dice=dice)


def _plot_again(game: Game, ship: Ship, voyage: Voyage, dice: str | DiceNote) -> None:
    die = game.roll(("plot-time", ship.id, ship.occasions, voyage.plots), ask="Time to plot again")
    time = die * voyages.rules_of(game).plot_minutes
    voyages.delay(voyage, time)
    game.tell(PlottedAgain(time=time), ship, dice=dice)


def _close(game: Game, voyage: Voyage) -> None:
    """The engineer's check is next, if the edition has one."""
    voyage.awaits_plot = False
    voyage.awaits_check = voyage.awaits_check and bool(voyages.rules_of(game).check)
