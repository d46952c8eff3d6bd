MAY_SHOW_A_FAULT = ["jump"]


def words(game, chance):
    return {"Jump.destination": ["Tessaly", "Orrin", ""], "Jump.takes": ["5h", "2d"], "Jump.port": ["A", "C"]}
