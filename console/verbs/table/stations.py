from console.verbs.verb import Verb

TITLE = "Crew stations"
VERBS = [
    Verb("seats", "tools.seats.ListSeats"),
    Verb("seats remove", "tools.seats.Unseat", "person…", "2"),
    Verb("seats relink", "tools.seats.Relink"),
    Verb("seats stop", "tools.seats.StopServing"),
]
