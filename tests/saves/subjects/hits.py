from rules.combat import strike

TOLD = {
    "margin": (["2", "light", "10", "severe"], ["", "1", "6"]),
    "count": (["1", "3"], ["", "4", "9"]),
    "place": (["sensors 2", "weapon 5", "hull 1", "fuel 3", "crew 1"], [""]),
}


def words(game, chance):
    what, dice = TOLD[strike.table(game).told_by]
    return {"TakeHit.what": what, "TakeHit.dice": dice}
