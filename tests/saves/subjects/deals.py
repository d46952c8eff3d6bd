def words(game, chance):
    return {
        "Haggle.who": [person.name for person in game.campaign.people] or ["Nobody"],
        "SetLimit.rival": ["1", "2", "3"],
        "SetLimit.limit": ["0", "90,000", "MCr40"],
        "Bid.sum": ["200,000", "MCr200"],
        **{f"{command}.ship": ["1", "2"] for command in ("Haggle", "Bid", "SetLimit")},
    }
