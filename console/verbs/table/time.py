from console.verbs.verb import Verb

TITLE = "Time"
VERBS = [
    Verb("advance", "time.Advance", "span…", "9d"),
    Verb("resume", "time.Resume"),
    Verb("halt", "time.Halt"),
    Verb("roll", "rolls.Roll", "total…", "17"),
    Verb("before", "rolls.DeclareRoll"),
    Verb("cp", "rolls.SpendPoint", "total…", "4"),
    Verb("aid", "rolls.HelpRoll", "person total…", "2 9"),
    Verb("reduce", "time.ReduceLoad"),
    Verb("deadline", "countdowns.SetDeadline", "span label…", "3h pursuers"),
    Verb("deadline list", "tools.countdowns.ListDeadlines"),
    Verb("deadline lift", "countdowns.LiftDeadline", "label…", "pursuers"),
    Verb("deadline reveal", "countdowns.RevealDeadline", "label…", "bomb --gm"),
    Verb("orders", "time.SetOrders", "", "--port-every 21 --budget 3000"),
    Verb("upkeep", "ship.ships.SetUpkeep", "order", "foolproof"),
    Verb("undo", "tools.steps.Undo"),
    Verb("redo", "tools.steps.Redo"),
]
