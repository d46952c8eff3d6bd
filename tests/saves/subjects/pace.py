TOOLS = {"pace": ["hyperdrive", "hyperdrive careful"]}


def words(game, chance):
    return {"pace": ["careful", "rushed", "usual"]}
