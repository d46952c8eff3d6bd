from console.verbs.table.verb import Verb

TITLE = "The GM's word"
VERBS = [
    Verb("set", "gm.SetFigure", "figure value of…", "wear 6 hyperdrive"),
    Verb("figures", "tools.reports.ListFigures"),
    Verb("reroll", "tools.steps.Reroll"),
    Verb("finish", "gm.Finish", "job…", "hyperdrive"),
    Verb(
        "waive",
        "gm.Waive",
        "job what",
        "hyperdrive parts",
        suggests={"what": ("parts", "port", "time", "roll")},
    ),
    Verb("fail", "gm.Fail", "system severity", "thrusters major", suggests={"severity": ("minor", "major")}),
    Verb(
        "fault plant",
        "faults.PlantFault",
        "fault…",
        "gravity --severity 4 --gm",
        suggests={"fault": "any fault"},
    ),
    Verb("fault edit", "faults.EditFault", "fault…", "gravity --quote 9000 --gm"),
    Verb("fault reveal", "faults.RevealFault", "fault…", "gravity --gm"),
    Verb("fault remove", "faults.RemoveFault", "fault…", "gravity --gm"),
]
