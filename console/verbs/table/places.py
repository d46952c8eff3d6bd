from console.verbs.table.verb import Verb

TITLE = "Places and the yard"
VERBS = [
    Verb("jump", "voyages.Jump", "destination…", "Tessaly --takes 7d"),
    Verb("port", "ships.PutIn", "grade…", "standard"),
    Verb("go", "ships.Go", "place", "jump", suggests={"place": ("space", "jump", "ground")}),
    Verb(
        "declare", "ships.Declare", "occasion", "combat", suggests={"occasion": ("docking", "combat", "burn")}
    ),
    Verb("yard", "tools.reports.QuoteYard"),
    Verb("overhaul", "yard.Overhaul", "", "--crew"),
    Verb("rebuild", "yard.Rebuild", "wear", "2 --system hyperdrive"),
    Verb("mend everything", "yard.MendEverything", "", "--used"),
    Verb("replace", "yard.Replace", "system…", "comms --source used", {"source": ("new", "used", "wreck")}),
    Verb("restore", "yard.Restore", "worth…", "40,000"),
    Verb("layup", "ships.LayUp", "", "--off"),
]
