TOOLS = {"deadline list": [""]}


def words(game, chance):
    names = ["pursuers", "bomb", ""]
    return {"SetDeadline.label": names, "LiftDeadline.label": [*names, None], "RevealDeadline.label": names}
