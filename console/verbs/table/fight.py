from console.verbs.verb import Verb

TITLE = "In a fight"
VERBS = [
    Verb("hit", "ship.damage.TakeHit", "what…", "7 --dice 4"),
    Verb("fight over", "ship.damage.EndFight"),
]
