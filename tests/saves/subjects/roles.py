def words(game, chance):
    return {"AddSystem.role": ["weapons", "hyperdrive", "power", "machine-shop", "nav-computer"]}
