from console.verbs.table.verb import Verb

TITLE = "Time"
VERBS = [
    Verb("advance", "time.Advance", "span…", "9d"),
    Verb("resume", "time.Resume"),
    Verb("halt", "time.Halt"),
    Verb("roll", "time.Roll", "total…", "17"),
    Verb("before", "rolls.DeclareRoll"),
    Verb("cp", "rolls.SpendPoint", "total…", "4"),
    Verb("aid", "rolls.HelpRoll", "person total…", "2 9"),
    Verb("reduce", "time.ReduceLoad"),
    Verb("deadline", "time.SetDeadline", "span label…", "3h pursuers"),
    Verb("deadline list", "tools.countdowns.ListDeadlines"),
    Verb("deadline lift", "time.LiftDeadline", "label…", "pursuers"),
    Verb("deadline reveal", "time.RevealDeadline", "label…", "bomb --gm"),
    Verb("orders", "time.SetOrders", "", "--port-every 21 --budget 3000"),
    Verb("upkeep", "ships.SetUpkeep", "order", "foolproof"),
    Verb("undo", "tools.steps.Undo"),
    Verb("redo", "tools.steps.Redo"),
]
