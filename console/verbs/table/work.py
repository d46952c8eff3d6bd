from console.verbs.verb import Verb

TITLE = "Damage and work"
VERBS = [
    Verb("damage", "ship.damage.Damage", "system level", "hyperdrive heavy"),
    Verb("extra", "ship.damage.ExtraResult", "result system", "light"),
    Verb("mend", "work.Mend", "system how", "hyperdrive rig", suggests={"how": ("rig", "repair")}),
    Verb(
        "pace",
        "tools.steps.ChoosePace",
        "job pace",
        "hyperdrive careful",
        suggests={"pace": ("careful", "rushed", "usual")},
    ),
    Verb("assign", "work.Assign", "person job…", "Vessa hyperdrive"),
    Verb("plan", "tools.steps.MakePlan", "", "--preview"),
    Verb(
        "move",
        "work.Move",
        "job where",
        "hyperdrive first",
        suggests={"where": ("up", "down", "first", "last")},
    ),
    Verb("cancel", "work.Cancel", "job…", "hyperdrive"),
    Verb("figure list", "tools.reports.ListShipFigures"),
    Verb("figure add", "ship.figures.AddShipFigure", "name value", "Escape-pods 2"),
    Verb("figure set", "ship.figures.SetShipFigure", "name value", "Escape-pods 3"),
    Verb("figure remove", "ship.figures.RemoveShipFigure", "name…", "Escape-pods"),
    Verb("upgrade add", "work.Upgrade", "name…", "Hot injectors --difficulty 15 --hours 20 --cost 2500"),
    Verb("upgrade remove", "work.RemoveUpgrade", "name…", "Hot injectors", suggests={"name": "upgrade"}),
]
