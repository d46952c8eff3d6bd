"""The one grammar: every verb of the shell, of scripts and of the `:` line.

A verb's options are the fields of its struct, and its help is that struct's docstring.
"""

from importlib import import_module
from typing import NamedTuple

from msgspec import Struct


class Verb(NamedTuple):
    name: str
    target: str
    """`topic.Class` in rules.commands, or `cli.module.Class` for a tool. It is imported on use."""
    arguments: str = ""
    """The fields that are given by position. One that ends in … takes all the words that are left."""
    example: str = ""

    @property
    def struct(self) -> type[Struct]:
        module, _, name = self.target.rpartition(".")
        package = "console" if module.startswith(("cli.", "verbs.")) else "rules.commands"
        return getattr(import_module(f"{package}.{module}"), name)  # type: ignore[no-any-return]

    @property
    def positions(self) -> list[str]:
        return [name.rstrip("…") for name in self.arguments.split()]

    @property
    def help(self) -> str:
        paragraphs = (self.struct.__doc__ or "").split("\n\n")
        return "\n\n".join(" ".join(each.split()) for each in paragraphs).strip()

    @property
    def summary(self) -> str:
        return self.help.partition("\n")[0].partition(". ")[0].rstrip(".") + "."


SECTIONS: dict[str, list[Verb]] = {
    "Starting": [
        Verb("demo", "cli.screens.Demo"),
        Verb(
            "new",
            "verbs.tools.campaigns.New",
            "",
            '--rules d6 --ship light-freighter --name "Bad Penny" --wear 3',
        ),
        Verb("watch", "cli.screens.Watch"),
        Verb("campaigns", "verbs.tools.campaigns.Campaigns"),
        Verb("import", "verbs.tools.files.ImportFile", "file", "ship.txt --dry-run"),
    ],
    "Looking": [
        Verb("status", "verbs.tools.reports.Status"),
        Verb("log", "verbs.tools.reports.Log", "", "--search hyperdrive --last 20"),
        Verb("explain", "verbs.tools.reports.Explain", "topic of…", "wear hyperdrive"),
        Verb("odds", "verbs.tools.odds.Odds", "skill difficulty…", "5D+2 difficult"),
        Verb("forecast", "verbs.tools.reports.Forecast", "span…", "12w"),
    ],
    "Time": [
        Verb("advance", "time.Advance", "span…", "9d"),
        Verb("resume", "time.Resume"),
        Verb("halt", "time.Halt"),
        Verb("roll", "time.Roll", "total…", "17"),
        Verb("reduce", "time.ReduceLoad"),
        Verb("deadline", "time.SetDeadline", "span label…", "3h pursuers"),
        Verb("orders", "time.SetOrders", "", "--port-every 21 --budget 3000"),
        Verb("upkeep", "ships.SetUpkeep", "order", "foolproof"),
        Verb("undo", "verbs.tools.steps.Undo"),
        Verb("redo", "verbs.tools.steps.Redo"),
    ],
    "Damage and work": [
        Verb("damage", "damage.Damage", "system level", "hyperdrive heavy"),
        Verb("extra", "damage.ExtraResult", "result system", "light"),
        Verb("mend", "work.Mend", "system how", "hyperdrive rig"),
        Verb("assign", "work.Assign", "person job…", "Vessa hyperdrive"),
        Verb("plan", "verbs.tools.steps.MakePlan", "", "--preview"),
        Verb("move", "work.Move", "job where", "hyperdrive first"),
        Verb("cancel", "work.Cancel", "job…", "hyperdrive"),
        Verb("upgrade add", "work.Upgrade", "name…", "Hot injectors --difficulty 15 --hours 20 --cost 2500"),
        Verb("upgrade remove", "work.RemoveUpgrade", "name…", "Hot injectors"),
    ],
    "Parts": [
        Verb("parts", "verbs.tools.reports.Parts"),
        Verb("restock", "parts.Restock"),
        Verb("salvage", "parts.Salvage", "wreck…", "--count 2"),
        Verb("strip", "parts.Strip", "donor…", "weapons"),
        Verb("fabricate", "parts.Fabricate", "", "--job hyperdrive"),
        Verb("remanufacture", "parts.Remanufacture", "", "--count 1"),
        Verb("part buy", "parts.BuyParts", "", "--kind electronic --count 3"),
        Verb("part add", "parts.AddPart", "name…", "Spare motivator --origin gift"),
        Verb("part fit", "parts.FitScrap", "job…", "hyperdrive"),
        Verb("part drop", "parts.DropPart", "name…", "Spare motivator"),
        Verb("wreck add", "parts.AddWreck", "name…", "Ore barge --undamaged 2 --damaged 5"),
        Verb("wreck leave", "parts.LeaveWreck", "name…", "Ore barge"),
    ],
    "Places and the yard": [
        Verb("port", "ships.PutIn", "grade…", "standard"),
        Verb("go", "ships.Go", "place", "jump"),
        Verb("declare", "ships.Declare", "occasion", "combat"),
        Verb("yard", "verbs.tools.reports.Yard"),
        Verb("overhaul", "yard.Overhaul", "", "--crew"),
        Verb("rebuild", "yard.Rebuild", "wear", "2 --system hyperdrive"),
        Verb("restore", "yard.Restore", "worth…", "40,000"),
        Verb("layup", "ships.LayUp", "", "--off"),
    ],
    "Ships and people": [
        Verb("ship", "ships.ChooseShip", "name…", "Bad Penny"),
        Verb("ship list", "verbs.tools.reports.Fleet"),
        Verb("ship add", "ships.AddShip", "preset", 'starfighter --name "Red Two" --wear 2'),
        Verb("ship remove", "ships.RemoveShip", "name…", "Red Two"),
        Verb("system add", "ships.AddSystem", "name…", "machine-shop"),
        Verb("system remove", "ships.RemoveSystem", "system…", "shields"),
        Verb("crew add", "crew.AddCrew", "line…", '"Vessa 5D+2"'),
        Verb("crew list", "verbs.tools.reports.Crew"),
        Verb("crew edit", "crew.EditCrew", "person…", "Vessa --hours 6 --auto-roll on"),
        Verb("crew remove", "crew.RemoveCrew", "person…", "Vessa"),
        Verb("crew hangar", "crew.HireHangarCrew"),
    ],
    "The used-ship lot": [
        Verb("market", "verbs.tools.lot.Market", "", "--port A --count 4 --scout-base"),
        Verb("inspect", "market.Inspect", "ship…", "2 --thorough"),
        Verb("buy", "market.Buy", "ship…", "2 --shares MCr1"),
        Verb("payoff", "market.PayOff"),
        Verb("sell", "market.Sell", "sum…", "MCr12"),
        Verb("fault list", "verbs.tools.lot.Faults"),
        Verb("fix", "faults.Fix", "fault…", "corrosion --hire"),
    ],
    "Books": [
        Verb("note", "notes.Note", "text…", "Left the customs cutter behind"),
        Verb("earn", "money.Earn", "sum reason…", "12,000 cargo run"),
        Verb("pay", "money.Pay", "sum reason…", "500 docking fees"),
        Verb("adjust", "corrections.Adjust", "what by reason…", "money -250 forgot the fuel"),
        Verb("mark", "notes.Mark", "title…", "Session 12"),
        Verb("export", "verbs.tools.files.Export", "what", "recap"),
    ],
    "The GM's word": [
        Verb("set", "gm.SetFigure", "figure value of…", "wear 6 hyperdrive"),
        Verb("figures", "verbs.tools.reports.Figures"),
        Verb("reroll", "verbs.tools.steps.Reroll"),
        Verb("finish", "gm.Finish", "job…", "hyperdrive"),
        Verb("waive", "gm.Waive", "job what", "hyperdrive parts"),
        Verb("fail", "gm.Fail", "system severity", "thrusters major"),
        Verb("fault plant", "faults.PlantFault", "fault…", "gravity --severity 4 --gm"),
        Verb("fault edit", "faults.EditFault", "fault…", "gravity --quote 9000 --gm"),
        Verb("fault reveal", "faults.RevealFault", "fault…", "gravity --gm"),
        Verb("fault remove", "faults.RemoveFault", "fault…", "gravity --gm"),
    ],
    "House rules and files": [
        Verb("rules show", "verbs.tools.files.ShowRules"),
        Verb("rules set", "setup.Configure", "setting value…", "pace weekly"),
        Verb("rules starter", "verbs.tools.files.WriteStarter", "file", "house.toml"),
        Verb("rules load", "verbs.tools.files.LoadRules", "file", "house.toml"),
        Verb("run", "cli.scripts.Run", "file", "week.txt"),
        Verb("check", "verbs.tools.campaigns.Check"),
        Verb("backup list", "verbs.tools.campaigns.Backups"),
        Verb("backup restore", "verbs.tools.campaigns.RestoreBackup", "name", "latest"),
        Verb("archive", "verbs.tools.campaigns.Archive", "file", "handover.zip"),
        Verb("unpack", "verbs.tools.campaigns.Unpack", "file", "handover.zip"),
        Verb("completion", "cli.completion.Completion", "shell", "bash"),
    ],
}
VERBS = {verb.name: verb for verbs in SECTIONS.values() for verb in verbs}


def second_words(first: str) -> list[str]:
    return [name.removeprefix(f"{first} ") for name in VERBS if name.startswith(f"{first} ")]
