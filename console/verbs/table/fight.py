from console.verbs.table.verb import Verb

TITLE = "In a fight"
VERBS = [
    Verb("hit", "damage.TakeHit", "what…", "7 --dice 4"),
    Verb("fight over", "damage.EndFight"),
]
