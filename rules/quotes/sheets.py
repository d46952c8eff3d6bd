"""How sheets and typed figures stand in this campaign, before anything is changed."""

from rules import levelling
from rules.editable import Editable
from rules.mechanics.stat_lines import CrewSheet, ShipSheet
from rules.model.job import Job
from rules.model.ship import Ship, System
from rules.ship import figure_text, figures, from_sheet
from rules.view import View
from rules.work import modifiers


def edition_of(view: View | None, sheet: ShipSheet | CrewSheet) -> str:
    """A sheet knows only its family of editions, so one that suits this campaign goes by its name."""
    return view.book.name if view and view.book.suits(sheet.ruleset) else sheet.ruleset


def to_scale(view: View, sheet: ShipSheet) -> ShipSheet:
    """A ship's sheet as this campaign would take it."""
    return from_sheet.to_scale(view.game, sheet)


def is_an_update(view: View, sheet: CrewSheet) -> bool:
    """Whether a sheet is that of someone who is in the crew already."""
    return bool(levelling.namesake(view.game, sheet))


def counts_points(view: View) -> bool:
    """Whether people have Character Points and Force Points in this game."""
    return bool(view.game.mechanic.most_points)


def figure_labels(view: View) -> list[str]:
    """The name of each figure in the stat block of the ship in view."""
    game = view.game
    return [figures.label(game, game.ship, figure) for figure in game.ship.figures]


def check_figure(view: View, place: int, text: str) -> None:
    """Refuse text that is no value for the figure at this place in the stat block."""
    figure_text.parse(text, view.game.ship.figures[place].unit)


def value_of(view: View, figure: Editable, subject: Ship | System | Job) -> str:
    """A figure that the GM can set, as it would be typed."""
    return figure.show(view.game, subject)


def spelled_modifier(view: View, amount: int) -> str:
    return modifiers.spell(view.game, amount)
