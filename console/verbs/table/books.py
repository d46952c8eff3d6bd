from console.verbs.table.verb import Verb

TITLE = "Books"
VERBS = [
    Verb("note", "notes.Note", "text…", "Left the customs cutter behind"),
    Verb("earn", "money.Earn", "sum reason…", "12,000 cargo run"),
    Verb("pay", "money.Pay", "sum reason…", "500 docking fees"),
    Verb(
        "adjust",
        "corrections.Adjust",
        "what by reason…",
        "money -250 forgot the fuel",
        suggests={"what": ("money", "parts", "wear", "strain", "date")},
    ),
    Verb("mark", "notes.Mark", "title…", "Session 12"),
    Verb(
        "export",
        "tools.files.Export",
        "what",
        "recap",
        suggests={"what": ("recap", "ledger", "sheet", "log")},
    ),
]
