from console.verbs.verb import Verb

TITLE = "Places and the yard"
VERBS = [
    Verb("jump", "ship.voyages.Jump", "destination…", "Tessaly --takes 7d"),
    Verb("port", "ship.ships.PutIn", "grade…", "standard"),
    Verb("go", "ship.ships.Go", "place", "jump", suggests={"place": ("space", "jump", "ground")}),
    Verb(
        "declare",
        "ship.ships.Declare",
        "occasion",
        "combat",
        suggests={"occasion": ("docking", "combat", "burn")},
    ),
    Verb("yard", "tools.reports.QuoteYard"),
    Verb("overhaul", "ship.yard.Overhaul", "", "--crew"),
    Verb("rebuild", "ship.yard.Rebuild", "wear", "2 --system hyperdrive"),
    Verb("mend everything", "ship.yard.MendEverything", "", "--used"),
    Verb(
        "replace", "ship.yard.Replace", "system…", "comms --source used", {"source": ("new", "used", "wreck")}
    ),
    Verb("restore", "ship.yard.Restore", "worth…", "40,000"),
    Verb("layup", "ship.ships.LayUp", "", "--off"),
]
