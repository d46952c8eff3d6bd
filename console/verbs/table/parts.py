from console.verbs.verb import Verb

TITLE = "Parts"
VERBS = [
    Verb("parts", "tools.reports.ShowParts"),
    Verb("restock", "parts.Restock"),
    Verb("salvage", "parts.Salvage", "wreck…", "--count 2"),
    Verb("strip", "parts.Strip", "donor…", "weapons"),
    Verb("request strip", "parts.AskToStrip", "donor job person", "weapons hyperdrive 1"),
    Verb("request accept", "parts.AcceptRequest", "job…"),
    Verb("request decline", "parts.DeclineRequest", "job…"),
    Verb("fabricate", "parts.Fabricate", "", "--job hyperdrive"),
    Verb("remanufacture", "parts.Remanufacture", "", "--count 1"),
    Verb("part buy", "parts.BuyParts", "", "--kind electronic --count 3"),
    Verb("part add", "parts.AddPart", "name…", "Spare motivator --origin gift"),
    Verb("part fit", "parts.FitScrap", "job…", "hyperdrive"),
    Verb("part drop", "parts.DropPart", "name…", "Spare motivator", suggests={"name": "part"}),
    Verb("wreck add", "parts.AddWreck", "name…", "Ore barge --undamaged 2 --damaged 5"),
    Verb("wreck leave", "parts.LeaveWreck", "name…", "Ore barge", suggests={"name": "wreck"}),
]
