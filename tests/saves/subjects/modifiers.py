TOOLS = {"modifier list": [""]}


def words(game, chance):
    campaign = game.campaign
    names = [each.name for each in (*campaign.people, *campaign.ships)]
    return {
        "AddModifier.who": names + [f"job:{job.id}" for job in campaign.jobs],
        "AddModifier.amount": ["-1D", "+2", "-1"],
        "AddModifier.for_": ["20m", "5h", "3d"],
        "RemoveModifier.which": ["1", "2"],
    }
