TOOLS = {"odds": ["5D+2 difficult", "5D 20 --cp 2", "4D 20 --force-point", "DM+1 8+ --boon"]}


def words(game, chance):
    return {"dm": ["+2", "-1", "DM+1"], "cp": ["0", "3", "none"], "fp": ["0", "1", "none"]}
