"""The rolls that a jump calls for, the engineer's check, and where and when the ship comes out."""

from typing import Literal

from msgspec.structs import replace

from rules.events.voyages import AccurateJump, InaccurateJump, JumpChecked, JumpedWide, JumpRolled, Misjump
from rules.game import Game
from rules.mechanics.checks import Check, Modifier
from rules.model.calendar import DAY, HOUR
from rules.model.events import DiceNote
from rules.model.person import Person
from rules.model.ship import Ship
from rules.model.voyage import Voyage
from rules.port import jump_plot, voyages
from rules.ship import figures
from rules.work import skills

_Outcome = Literal["accurate", "late", "wide", "misjump"]
_BY_EFFECT: dict[int, _Outcome] = {-1: "late", -2: "wide"}


def call_for(game: Game, ship: Ship, voyage: Voyage) -> None:
    """Ask for the rolls of a jump that is about to be made."""
    if not game.settings.jump_rolls:
        return
    rules = voyages.rules_of(game)
    voyage.awaits_plot = bool(rules.plot_step and jump_plot.plotter(game, ship))
    voyage.awaits_check = voyage.awaits_plot or bool(rules.check)
    if voyage.awaits_plot:  # a new plot takes the place of any that was flown before dropping out
        voyage.plots = 0
        voyage.misjump = 0


def engineers_check(game: Game, ship: Ship) -> tuple[Person | None, Check]:
    assert ship.voyage is not None
    drive = ship.voyage.drive
    target = voyages.rules_of(game).check
    person = skills.best_at(game, game.aboard(ship), "drive", ship, drive)
    check = (
        skills.check_for(game, person, "drive", ship, target, system=drive)
        if person
        else skills.hired_check(game, target, ship)
    )
    return person, replace(check, modifiers=(*check.modifiers, *_modifiers(game, ship, ship.voyage)))


def _modifiers(game: Game, ship: Ship, voyage: Voyage) -> list[Modifier]:
    rules = voyages.rules_of(game)
    modifiers = [
        Modifier("the plot", voyage.plot_dm),
        *_drive_modifiers(game, ship, voyage.drive),
        Modifier("unrefined fuel", rules.unrefined if voyage.unrefined else 0),
        Modifier("missed maintenance", rules.missed_maintenance * ship.months_missed),
    ]
    return [each for each in modifiers if each.amount]


def _drive_modifiers(game: Game, ship: Ship, id: str) -> list[Modifier]:
    """Where the ship's Jump DM is only part of it, that part is shown as the ship's figures show it."""
    whole = _drive_dm(game, ship, id)
    shown = round(figures.now(game, ship, "jump-checks") or 0)
    if shown in (0, whole):
        return [Modifier("state of the drive", whole)]
    return [Modifier("Jump DM", shown), Modifier("other damage and faults", whole - shown)]


def _drive_dm(game: Game, ship: Ship, id: str) -> int:
    """The ship's Jump DM may already count the same damage and faults, so only the worse is taken."""
    rules = voyages.rules_of(game)
    drive = ship.system(id)
    is_bad = not drive or drive.damage != "none" or drive.light_rig or drive.heavy_rig
    faults = sum(each.system == id or each.occasion == "jump" for each in ship.faults if not each.quirk)
    normal = figures.normal(ship, "jump-checks") or 0
    now = figures.now(game, ship, "jump-checks")
    by_table = normal + rules.known_fault * faults
    if is_bad:
        by_table += rules.bad_drive
    return round(by_table if now is None else min(now, by_table))


def settle(game: Game, ship: Ship, total: int, check: str | DiceNote) -> None:
    rules = voyages.rules_of(game)
    voyage = ship.voyage
    assert voyage is not None
    voyage.awaits_check = False
    effect = total - rules.check
    game.tell(JumpChecked(effect=f"{effect:+}"), ship, ship.system(voyage.drive), dice=check)
    outcome, dice = _outcome(game, ship, voyage, effect)
    voyage.ends_hard = rules.failure_hits and outcome != "accurate"
    game.tell(_come_out(game, ship, voyage, outcome), ship, dice=dice)


def _outcome(game: Game, ship: Ship, voyage: Voyage, effect: int) -> tuple[_Outcome, str]:
    """How the jump goes, and the dice that said so in words."""
    rules = voyages.rules_of(game)
    if rules.by_effect:
        return "accurate" if effect >= 0 else _BY_EFFECT.get(effect, "misjump"), ""
    if voyage.bad_plot:
        return "misjump", ""
    roll = game.roll(("jump", ship.id, ship.occasions), 2, ask="The jump roll")
    dice = f"2D6 {roll}{effect:+} vs {rules.accurate}"
    if roll + effect >= rules.accurate:
        return "accurate", dice
    return "late" if roll + effect > 0 else "misjump", dice


def _come_out(game: Game, ship: Ship, voyage: Voyage, outcome: _Outcome) -> JumpRolled:
    """Settle where and when the ship will come out."""
    turn = (ship.id, ship.occasions)
    match outcome:
        case "accurate":
            return AccurateJump()
        case "late":
            days = game.roll(("jump-days", *turn), ask="Days that the jump adds")
            return InaccurateJump(days=days, due=voyages.delay(voyage, days * DAY))
        case "wide":
            hundreds = game.roll(("jump-wide", *turn), ask="Hundreds of diameters off")
            time = hundreds * voyages.rules_of(game).hours_off * HOUR
            return JumpedWide(diameters=hundreds * 100, due=voyages.delay(voyage, time))
        case "misjump":
            first = game.roll(("misjump", *turn, 1), ask="Misjump, die 1 of 2")
            second = game.roll(("misjump", *turn, 2), ask="Misjump, die 2 of 2")
            voyage.misjump = first * second
            return Misjump(destination=voyage.destination, origin=voyage.origin, parsecs=voyage.misjump)
