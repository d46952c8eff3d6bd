"""The one table of actions. Keys, the hint line, help, the palette and the key reference all come from it."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from console.tui.desk import Desk
from rules.base.refusal import Refusal

Guard = Callable[[Desk], str]


def _needs_ship(desk: Desk) -> str:
    key = desk.keymap.key_for
    return (
        ""
        if desk.view.ship
        else f"There is no ship yet. {key('lot')} opens the lot, and {key('ships')} adds one."
    )


def _needs_ship_or_roll(desk: Desk) -> str:
    return "" if desk.view.campaign.world_rolls else _needs_ship(desk)


def _needs_job(desk: Desk) -> str:
    if desk.cursor.selected_job(desk.view):
        return ""
    if desk.view.jobs:
        return "Upkeep falls to whoever is free. Select a job in the Schedule."
    return f"There are no jobs. Damage makes its own: {desk.keymap.key_for('damage')} records a hit."


def _needs_fleet(desk: Desk) -> str:
    return (
        ""
        if len(desk.view.campaign.ships) > 1
        else f"There is no other ship. {desk.keymap.key_for('ships')} adds one."
    )


def _needs_gm(desk: Desk) -> str:
    return "" if desk.gm else f"That is for the GM view, which {desk.keymap.key_for('gm')} opens."


class Action(NamedTuple):
    id: str
    keys: str
    label: str
    help: str
    target: str
    """A function of the desk or a dialog, under `console.tui`. It is imported on use, to keep start-up short."""
    why_not: Guard = lambda desk: ""
    pane: str = ""
    """The pane whose help lists it first."""
    looks_only: bool = False

    def obstacle(self, desk: Desk) -> str:
        if desk.watching and not self.looks_only:
            return "This screen only watches. The GM's console runs the ship."
        return self.why_not(desk)

    def check(self, desk: Desk) -> None:
        if reason := self.obstacle(desk):
            raise Refusal(reason)

    def run(self, desk: Desk) -> None:
        self.check(desk)
        module, _, name = self.target.rpartition(".")
        if dialog := getattr(import_module(f"console.tui.{module}"), name)(desk):
            desk.open(dialog)


# fmt: off
GROUPS = {
    "The clock": [
        Action("run", "space", "run", "Run to the next event, answer a roll, or go on with a skip", "moves.run", _needs_ship_or_roll),
        Action("time", "t", "time", "Skip time, until something needs a person", "dialogs.time.skip.Skip"),
        Action("downtime", "T", "downtime", "Skip time under standing orders, and get one digest", "dialogs.time.skip.Downtime"),
        Action("deadline", "D", "deadline", "Set or lift a deadline, such as pursuers in 3h", "dialogs.time.skip.deadline"),
        Action("undo", "u", "undo", "Take back the last step, dice and all", "moves.undo"),
        Action("redo", "U", "redo", "Put back what was undone", "moves.redo"),
    ],
    "Work": [
        Action("assign", "0", "pick crew", "Pick the selected job's crew from a list (1–9 put one person on or off)", "dialogs.work.crew.Assignment", _needs_job, "schedule"),
        Action("plan", "a", "plan", "Plan all open work, and show the plan", "dialogs.work.plan.propose", _needs_ship, "schedule"),
        Action("mend", "r", "rig/repair", "Compare jury-rig and repair for the selected system or job", "dialogs.work.damage.mending", _needs_ship, "systems"),
        Action("earlier", "K", "earlier", "Move the selected job, or upkeep, up the order", "moves.earlier", _needs_ship, "schedule"),
        Action("later", "J", "later", "Move it down the order", "moves.later", _needs_ship, "schedule"),
        Action("cancel", "x", "cancel", "Cancel the selected job", "moves.cancel", _needs_job, "schedule"),
        Action("damage", "d", "damage", "Record a hit, or an extra result", "dialogs.work.damage.Hit", _needs_ship, "systems"),
        Action("ease", "e", "ease load", "Reduce the load on a system that is about to fail", "moves.ease", _needs_ship, "systems"),
        Action("parts", "p", "parts", "Get parts: strip, salvage, make, buy or restock", "dialogs.work.parts.WaysOut", _needs_ship, "parts"),
        Action("upkeep", "m", "upkeep", "Set the standing order for upkeep", "dialogs.time.upkeep.Orders", _needs_ship, "wear"),
        Action("forecast", "f", "forecast", "Compare courses for a trip or a season", "dialogs.time.forecast.Forecast", _needs_ship, "wear", True),
    ],
    "The ship and its people": [
        Action("where", "w", "where", "Put in at a port, lift off, jump, dock, or declare combat", "dialogs.ship.fleet.Whereabouts", _needs_ship),
        Action("yard", "y", "yard", "Quote overhauls, rebuilds and restoration", "dialogs.ship.yard.Yard", _needs_ship, "wear"),
        Action("lot", "b", "buy a ship", "Open the used-ship lot", "dialogs.ship.lot.Lot"),
        Action("crew", "c", "crew", "Add or edit people", "dialogs.work.crew.Roster"),
        Action("ships", "s", "ships", "Choose, add or edit ships, systems and upgrades", "dialogs.ship.fleet.Fleet"),
        Action("next_ship", "]", "next ship", "Go to the next ship", "moves.next_ship", _needs_fleet),
        Action("previous_ship", "[", "previous ship", "Go to the previous ship", "moves.previous_ship", _needs_fleet),
        Action("reminders", "i", "reminders", "List extra results and known faults", "dialogs.general.reading.reminders", _needs_ship, "systems", True),
    ],
    "The books": [
        Action("note", "n", "note", "Write a note, private if in the GM view", "dialogs.books.between_games.note", pane="log"),
        Action("ledger", "l", "ledger", "Read the ledger, earn or pay", "dialogs.books.search.Ledger", pane="parts", looks_only=True),
        Action("search", "/", "search", "Search and filter the log", "dialogs.books.search.Search", pane="log", looks_only=True),
        Action("books", "o", "between games", "Mark a game night, correct, export, import or archive", "dialogs.books.between_games.BetweenGames"),
        Action("house", "h", "house rules", "Change the house rules", "dialogs.books.between_games.HouseRules"),
        Action("campaigns", "O", "campaigns", "Open another campaign, or start one", "dialogs.books.campaigns.Campaigns"),
    ],
    "The GM": [
        Action("gm", "g", "GM view", "Open or close the GM view, which shows secrets", "moves.toggle_gm"),
        Action("set", "=", "set", "Set the selected number, or any other", "dialogs.ship.gm.set_selected", _needs_ship),
        Action("fiat", "!", "force", "Force a refusal or a roll, reroll, or finish or waive a job", "dialogs.ship.gm.Fiat"),
        Action("faults", "F", "faults", "Plant, edit, reveal or remove hidden faults", "dialogs.ship.gm.Faults", _needs_gm),
    ],
    "Getting about": [
        Action("up", "up k", "up", "Move up", "moves.up", looks_only=True),
        Action("down", "down j", "down", "Move down", "moves.down", looks_only=True),
        Action("page_up", "pageup", "page up", "Move up a page; in the Schedule, through the crew", "moves.page_up", looks_only=True),
        Action("page_down", "pagedown", "page down", "Move down a page; in the Schedule, through the crew", "moves.page_down", looks_only=True),
        Action("next_pane", "tab right", "next pane", "Go to the next pane", "moves.next_pane", looks_only=True),
        Action("previous_pane", "shift+tab left", "previous pane", "Go to the previous pane", "moves.previous_pane", looks_only=True),
        Action("zoom", "z", "zoom", "Fill the screen with this pane, or go back", "moves.zoom", looks_only=True),
        Action("explain", "enter", "explain", "Say how the selected figure comes about", "dialogs.general.reading.explanation", looks_only=True),
        Action("back", "escape", "back", "Back out: leave the zoom, or drop the rest of a skip", "moves.back", looks_only=True),
        Action("command", ":", "command", "Type any shell command", "dialogs.general.command_line.CommandLine"),
        Action("palette", ". ctrl+p", "palette", "Find any action or command by name", "dialogs.general.palette.Palette", looks_only=True),
        Action("look", "v", "look", "Choose a theme, or plain ASCII", "dialogs.general.look.Looks", looks_only=True),
        Action("help", "? f1", "help", "Show help for this pane, and every key", "dialogs.general.help.Help", looks_only=True),
        Action("quit", "q ctrl+c", "quit", "Quit. Everything is already saved", "moves.leave", looks_only=True),
    ],
}
# fmt: on
ACTIONS = {action.id: action for actions in GROUPS.values() for action in actions}

PANE_HELP = {
    "systems": "Each system's state: × stopped, ! damaged or failing, ~ jury-rigged, ? being nursed or faulty. "
    "The deck plan shows the same, with the digits of whoever is at work there.",
    "wear": "■ is wear, + a rig or other modifier, and a dimmed ■ is wear that upkeep is holding off. "
    "The title gives effective wear and the next check's chance.",
    "parts": "The spares cache and its chance of having what a job needs, the named parts aboard, and what jobs hold.",
    "schedule": "Jobs in priority order, and who does what when: ━ done, ░ planned, ┈ upkeep, · rest, ◆ a roll, ┃ the deadline. "
    "A person's digit puts them on or off the selected job.",
    "log": "What has happened, with its dice.",
}
