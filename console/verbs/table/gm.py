from console.verbs.verb import Verb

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
        "lot.faults.PlantFault",
        "fault…",
        "gravity --severity 4 --gm",
        suggests={"fault": "any fault"},
    ),
    Verb("fault edit", "lot.faults.EditFault", "fault…", "gravity --quote 9000 --gm"),
    Verb("fault reveal", "lot.faults.RevealFault", "fault…", "gravity --gm"),
    Verb("fault remove", "lot.faults.RemoveFault", "fault…", "gravity --gm"),
]
