from console.verbs.verb import Verb

TITLE = "Looking"
VERBS = [
    Verb("status", "tools.reports.Status"),
    Verb(
        "log",
        "tools.reports.ShowLog",
        "",
        "--search hyperdrive --last 20",
        suggests={"kind": "kind of entry"},
    ),
    Verb(
        "explain",
        "tools.reports.Explain",
        "topic of…",
        "wear hyperdrive",
        suggests={"topic": ("wear", "system", "parts", "job", "upkeep", "figure")},
    ),
    Verb("odds", "tools.odds.Odds", "skill difficulty…", "5D+2 difficult"),
    Verb("forecast", "tools.reports.RunForecast", "span…", "12w"),
]
