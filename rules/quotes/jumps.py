"""What a jump from here would ask of the crew."""

from rules.base.chance import percentage
from rules.model.voyage import Voyage
from rules.port import jump_plot, voyages
from rules.ship import condition
from rules.view import View


def plot_warning(view: View) -> str:
    """The chance of plotting a jump, where the state of the ship makes that harder."""
    game = view.game
    ship = view.the_ship
    person = jump_plot.plotter(game, ship)
    drive = condition.drive_in_use(ship)
    if not (person and drive and game.settings.jump_rolls and voyages.rules_of(game).plot_step):
        return ""
    voyage = Voyage(destination="", port=None, origin=ship.at, route=1, left=1, drive=drive.id)
    if not (causes := jump_plot.hindrances_in_words(game, ship, voyage)):
        return ""
    chance = percentage(game.chance(jump_plot.check_for(game, ship, voyage, person)))
    return f"{person.name} has {chance} to plot the jump ({', '.join(causes)})."
